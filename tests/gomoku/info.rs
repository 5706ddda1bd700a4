//! `flagstone gomoku info`.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};

/// What it printed, or the line that it failed with.
fn info(arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flagstone"));
    let output = command.args(["gomoku", "info"]).args(arguments).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        other => panic!("{other:?}"),
    }
}

fn report(arguments: &[&str]) -> Value {
    serde_json::from_str(&info(&[arguments, &["--json"]].concat()).unwrap()).unwrap()
}

fn sample(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("FLAGSTONE_SAMPLES").unwrap()).join("gomoku").join(name)
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().map(|row| row.split('\t').collect())
}

#[test]
fn it_reports_and_draws_a_game() {
    let wanted = json!({"size": 15, "rule": "freestyle", "moves": ["h8", "i9"], "winner": null, "forbidden": []});
    assert_eq!(report(&["H8, I9"]), wanted);
    let drawn = " 5  .  .  .  .  .\n 4  .  .  .  .  .\n 3  .  .  X  .  .\n 2  . [O] .  .  .\n \
        1  .  .  .  .  .\n    a  b  c  d  e\n\nRule: Freestyle\nMoves: c3 b2\nBlack (X) to move\n";
    assert_eq!(info(&["c3b2", "--size", "5"]).unwrap(), drawn);
}

#[test]
fn forbidden_points_are_given_only_on_blacks_turn_in_renju() {
    let forbidden = |moves, rule| report(&[moves, "--rule", rule])["forbidden"].clone();
    assert_eq!(forbidden("f8a1g8a3h9a5h10a7", "renju"), json!(["h8"]));
    assert_eq!(forbidden("f8a1g8a3h9a5h10", "renju"), json!([]));
    assert_eq!(forbidden("f8a1g8a3h9a5h10a7", "standard"), json!([]));
}

#[test]
fn a_missing_file_is_not_taken_for_moves() {
    assert!(info(&["a1.sgf"]).unwrap_err().starts_with("flagstone: a1.sgf: No such file"));
    assert_eq!(info(&["h8h8"]).unwrap_err(), "flagstone: move 2, h8: the point is already taken\n");
}

#[test]
#[ignore = "needs FLAGSTONE_SAMPLES"]
fn real_records_give_their_published_results() {
    let table = std::fs::read_to_string(sample("records/records.tsv")).unwrap();
    for row in rows(&table).skip(1) {
        let found = report(&[sample("records").join(row[0]).to_str().unwrap()]);
        let moves = found["moves"].as_array().unwrap().len().to_string();
        let winner = found["winner"].as_str().unwrap_or("none");
        assert_eq!([found["size"].to_string().as_str(), &moves, winner], row[1..4], "{}", row[0]);
    }
}

#[test]
#[ignore = "needs FLAGSTONE_SAMPLES"]
fn every_published_renju_position_gives_its_forbidden_points() {
    let table = std::fs::read_to_string(sample("renju-forbidden.tsv")).unwrap();
    let mut rows = rows(&table);
    let heading = rows.next().unwrap();
    let [moves, forbidden] = ["moves", "forbidden"]
        .map(|name| heading.iter().position(|&column| column == name).unwrap());
    for row in rows {
        let found = report(&[row[moves], "--rule", "renju"]);
        let found = found["forbidden"].as_array().unwrap().iter().filter_map(Value::as_str);
        let wanted = row[forbidden].split([' ', ',']).filter(|&point| point != "-");
        assert_eq!(BTreeSet::from_iter(found), BTreeSet::from_iter(wanted), "{}", row[moves]);
    }
}
