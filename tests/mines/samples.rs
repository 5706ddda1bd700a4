//! `flagstone mines info`, on a file made here and on players' own.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use flagstone::model::mines::Metrics;
use flagstone::model::mines::formats::{self, Opened, rawvf};
use serde_json::{Value, json};

fn info(path: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flagstone"));
    command.args(["mines", "info", "--json"]).arg(path).output().unwrap()
}

fn figures(path: &Path) -> Value {
    serde_json::from_slice(&info(path).stdout).unwrap()
}

#[test]
fn info_measures_a_layout_and_refuses_a_bad_one_in_a_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.txt");
    std::fs::write(&path, "3x3/1\n...\n.*.\n...").unwrap();
    assert_eq!(figures(&path), json!({"width": 3, "height": 3, "mines": 1, "3bv": 8, "zini": 5}));
    std::fs::write(&path, "3x3/1\n...").unwrap();
    let Output { status, stderr, .. } = info(&path);
    let refusal =
        format!("flagstone: {}: line 2: the board ends after 1 row of 3\n", path.display());
    assert_eq!((status.code(), String::from_utf8(stderr).unwrap()), (Some(1), refusal));
}

#[test]
#[ignore = "needs FLAGSTONE_SAMPLES"]
fn real_replays_give_their_published_figures_and_keep_them_as_rawvf() {
    let folder = PathBuf::from(std::env::var_os("FLAGSTONE_SAMPLES").unwrap()).join("mines");
    let table = std::fs::read_to_string(folder.join("replays.tsv")).unwrap();
    let mut rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let columns = rows.next().unwrap();
    for row in rows {
        let (name, path) = (row[0], folder.join(row[0]));
        let found = figures(&path);
        for (&column, &wanted) in columns.iter().zip(&row) {
            let slack = match column {
                "clicks" => 1.0,
                "time_s" => 0.0101,
                _ => 0.0,
            };
            if column == "won" {
                assert_eq!(found[column], wanted == "yes", "{name}");
            } else if let Ok(wanted) = wanted.parse::<f64>() {
                let found = found[column].as_f64().unwrap();
                assert!(
                    (found - wanted).abs() <= slack,
                    "{name}: {column} is {found}, not {wanted}"
                );
            }
        }
        let replay = |bytes: &[u8]| match formats::read(bytes, "") {
            Ok(Opened::Replay(replay)) => replay,
            other => panic!("{name}: {other:?}"),
        };
        let original = replay(&std::fs::read(&path).unwrap());
        let copy = replay(rawvf::write(&original).as_bytes());
        assert_eq!(Metrics::of(&copy.end()), Metrics::of(&original.end()), "{name}");
    }
}
