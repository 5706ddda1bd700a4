use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Output, Stdio};

use flagstone::model::mines::Layout;
use serde_json::{Value, json};

fn mines(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flagstone"));
    command.arg("mines").args(arguments.split(' ')).env("LC_ALL", "C");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(arguments: &str, input: &str) -> Output {
    let mut child = mines(arguments).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn printed(arguments: &str, input: &str) -> String {
    String::from_utf8(run(arguments, input).stdout).unwrap()
}

#[test]
fn analyze_answers_each_position_before_the_next_is_sent() {
    let mut child = mines("analyze --json").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |position: &str| {
        input.write_all(position.as_bytes()).unwrap();
        serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()
    };
    let answer = ask("4x1/1\n.1.F\n");
    assert_eq!(answer["mine_probability"], json!([[0.5, null, 0.5, 0.0]]));
    assert_eq!((&answer["safe"], &answer["best"]), (&json!([[3, 0]]), &json!([3, 0])));
    let answer = ask("\n2x1/1\n1.\n");
    assert_eq!((&answer["mines"], &answer["best"]), (&json!([[1, 0]]), &Value::Null));
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn analyze_draws_the_odds() {
    let lines =
        ["4x1/1", "     0:  1:  2:  3:", " 0: 50%   1 50%  0%", "Best: 3,0, which is safe."];
    assert_eq!(printed("analyze", "4x1/1\n.1..\n").lines().collect::<Vec<_>>(), lines);
}

#[test]
fn generate_prints_layouts_that_read_back() {
    let arguments = "generate --board 9x9/10 --start 3,3 --no-guess --count 3 --seed 1";
    let text = printed(arguments, "");
    let layouts: Vec<Layout> = text.split("\n\n").map(|text| text.parse().unwrap()).collect();
    assert_eq!(layouts.len(), 3);
    assert!(layouts.iter().all(|layout| layout.start() == Some((3, 3).into())));
    assert_eq!(printed(arguments, ""), text);
}

#[test]
fn simulate_gives_the_same_wins_on_any_number_of_threads() {
    let wins = |threads: u8| {
        let options = "--board 9x9/20 --first-click safe --games 300 --seed 3 --json";
        let text = printed(&format!("simulate {options} --threads {threads}"), "");
        serde_json::from_str::<Value>(&text).unwrap()["wins"].as_u64().unwrap()
    };
    assert_eq!(wins(1), wins(3));
}

#[test]
fn refusals_are_one_line_that_names_the_cause() {
    for (arguments, input, cause) in [
        ("analyze /dev/null", "", "/dev/null: there is no position in it"),
        ("analyze", "2x1/1\n2.\n", "position 1: no arrangement of the mines fits this position"),
        (
            "generate --board 9x9/10 --start 9,0",
            "",
            "cell 9,0 is outside a 9x9 board, counting from 0",
        ),
        (
            "generate --board 9x9/40 --no-guess",
            "",
            "a no-guess board of this size has at most 28 mines",
        ),
    ] {
        let output = run(arguments, input);
        assert_eq!(String::from_utf8(output.stderr).unwrap(), format!("flagstone: {cause}\n"));
        assert_eq!(output.status.code(), Some(1));
    }
}
