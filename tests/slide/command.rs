use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use flagstone::model::cancel::Cancel;
use flagstone::store::slide_tables;
use serde_json::{Value, json};

use crate::referee::{TABLES, replay};

fn start(cache: &Path, arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flagstone"));
    command.args(["slide", "solve"]).args(arguments).env("XDG_CACHE_HOME", cache);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn run(arguments: &[&str], input: &str) -> Output {
    let cache = tempfile::tempdir().unwrap();
    let mut child = start(cache.path(), arguments);
    // A refusal may close the pipe early.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    child.wait_with_output().unwrap()
}

#[test]
fn answers_for_people() {
    let said = |arguments| String::from_utf8(run(arguments, "").stdout).unwrap();
    assert_eq!(said(&["1 2 3/4 5 6/0 7 8"]), "2 moves, optimal: L2\n");
    assert_eq!(said(&["1", "0/3", "2", "--optimal"]), "1 move, optimal: U\n");
    assert_eq!(said(&["1 2/3 0"]), "Already solved\n");
}

#[test]
fn each_position_is_answered_before_the_next_arrives() {
    let cache = tempfile::tempdir().unwrap();
    let mut child = start(cache.path(), &["--json"]);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |position: &str| {
        write!(input, "\r\n{position}\r\n").unwrap();
        serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()
    };
    assert_eq!(ask("0 1/3 2"), json!({"moves": "LU", "length": 2, "optimal": true}));
    let hard = "0 11 9 13/12 15 10 14/3 7 6 2/4 8 5 1";
    let answer = ask(hard);
    assert_eq!(answer["length"], replay(hard, answer["moves"].as_str().unwrap()));
    assert_eq!(answer["optimal"], false);
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn bad_input_is_one_line_that_names_the_cause() {
    for (input, cause) in [
        ("1 2/3 0\n\n2 1/3 0\n", "line 3: this position is unsolvable"),
        (&"1 ".repeat(40_000), "line 1: a line can be at most 64 KiB"),
    ] {
        let output = run(&[], input);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(cause), "{message}");
        assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1));
    }
}

#[test]
fn a_sound_cache_is_used_and_a_damaged_one_is_rebuilt() {
    let cache = tempfile::tempdir().unwrap();
    let path = cache.path().join("slide-4x4-v1.tables");
    // The checksum is spelt out: tables that differ need a new file name.
    let sound = [TABLES.bytes(), &2_483_033_242_u32.to_le_bytes()].concat();
    let no_building = Cancel::default();
    no_building.cancel();
    let is_used = |bytes: &[u8]| {
        std::fs::write(&path, bytes).unwrap();
        slide_tables::load(cache.path(), &no_building).is_some()
    };
    let mut flipped = sound.clone();
    flipped[1_000_000] ^= 4;
    assert!(is_used(&sound));
    for damaged in [&[][..], &[0; 4], &sound[..sound.len() - 1], &flipped] {
        assert!(!is_used(damaged));
    }
    assert!(slide_tables::load(cache.path(), &Cancel::default()).is_some());
    assert!(std::fs::read(&path).unwrap() == sound);
}
