//! `pbrain-flagstone`, as a manager runs it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use flagstone::model::grid::Pos;

fn brain() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-flagstone"));
    command.env_remove("DISPLAY").stdin(Stdio::piped()).stdout(Stdio::piped());
    command
}

/// Sends requests, written with `;` between lines, closes the input, and returns the answers.
fn converse(requests: impl AsRef<[u8]>) -> Vec<String> {
    let mut child = brain().spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let requests = [b"INFO timeout_turn 0;", requests.as_ref()].concat();
    let lines: Vec<_> = requests.split(|&byte| byte == b';').collect();
    input.write_all(&lines.join(&b"\r\n"[..])).unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    output.stdout.lines().map(Result::unwrap).collect()
}

/// The first word of each answer, or `move` for a point.
fn kinds(requests: impl AsRef<[u8]>) -> String {
    let kind = |answer: &String| match answer.parse::<Pos>() {
        Ok(_) => "move".to_owned(),
        Err(_) => answer.split(' ').next().unwrap().to_owned(),
    };
    converse(requests).iter().map(kind).collect::<Vec<_>>().join(" ")
}

#[test]
fn it_answers_each_command_as_it_arrives_and_quits_on_end() {
    let mut child = brain().spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut ask = |request| {
        writeln!(input, "{request}").unwrap();
        answers.next()
    };
    assert!(ask("ABOUT").unwrap().starts_with(r#"name="Flagstone", version=""#));
    assert_eq!(ask("START 20").unwrap(), "OK");
    assert_eq!(ask("BEGIN").unwrap(), "10,10");
    assert_eq!(ask("END"), None);
    assert!(child.wait().unwrap().success());
}

#[test]
fn it_stops_a_long_search_when_its_input_closes() {
    assert_eq!(kinds("INFO timeout_turn 99999999;START 15;TURN 2,2"), "OK move");
}

#[test]
fn the_rule_decides_whether_six_win() {
    let board = "START 15;BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;9,3,2;DONE";
    for (rule, answer) in [(0, "3,0"), (1, "4,9"), (4, "4,9")] {
        assert_eq!(converse(format!("INFO rule {rule};{board}")), ["OK", answer]);
    }
    // With a stone fewer the engine is white, whose six wins in renju.
    let board = board.replace("DONE", "14,14,2;DONE");
    assert_eq!(converse(format!("INFO rule 4;{board}")), ["OK", "3,0"]);
}

#[test]
fn takeback_and_restart_free_points() {
    let requests = "START 5;TURN 0,0;TURN 0,0;TAKEBACK 0,0;TAKEBACK 0,0;TURN 0,0;RESTART;TURN 0,0";
    assert_eq!(kinds(requests), "OK move ERROR OK ERROR move OK move");
}

#[test]
fn case_spaces_and_blank_lines_change_nothing() {
    let requests =
        "\u{feff}start\t9 ;;info RULE 1;board; 0, 0, 2;;1,0,2;2,0,2;3,0,2 ;done;end;about";
    assert_eq!(converse(requests), ["OK", "4,0"]);
}

#[test]
fn a_bad_line_is_answered_once_and_the_game_goes_on() {
    assert_eq!(kinds("BEGIN;RESTART;START 4;START 23;START;RECTSTART 9,8"), ["ERROR"; 6].join(" "));
    for (bad, answer) in [
        (&b"YXSTOP"[..], "UNKNOWN"),
        (b"\xff\xfe", "UNKNOWN"),
        (b"TURN 15,0", "ERROR"),
        (b"TURN -1,999", "ERROR"),
        (b"BOARD;1,1,1;nonsense;2,2,2;DONE", "ERROR"),
        (b"BOARD;1,1,1;1,1,2;DONE", "ERROR"),
        (b"BOARD;1,1,3;DONE", "ERROR"),
        (b"SWAP2BOARD;1,1;DONE", "ERROR"),
        (b"INFO rule 8;INFO folder /tmp;BEGIN", "ERROR"),
        (b"INFO time_left soon;BEGIN", "ERROR"),
    ] {
        let requests = [b"START 15;", bad, b";TURN 1,1"].concat();
        assert_eq!(kinds(requests), format!("OK {answer} move"));
    }
}

#[test]
fn it_moves_with_no_time_or_memory_left() {
    let settings = "INFO timeout_turn 99999;INFO time_left -5;INFO max_memory 1;INFO thread_num 2";
    assert_eq!(kinds(format!("START 22;{settings};TURN 21,21")), "OK move");
}

#[test]
fn it_plays_each_step_of_swap2() {
    let answers = converse(
        "START 15;SWAP2BOARD;DONE;SWAP2BOARD;7,7;0,0;7,8;DONE;\
         SWAP2BOARD;0,0;7,7;14,14;7,8;0,14;DONE",
    );
    let points = |answer: &str| answer.split(' ').filter(|p| p.parse::<Pos>().is_ok()).count();
    assert_eq!((points(&answers[1]), answers[2].as_str(), points(&answers[3])), (3, "SWAP", 1));
}
