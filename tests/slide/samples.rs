//! Published positions, through the command.

use std::path::PathBuf;

use crate::command::run;
use crate::referee::replay;

/// For each position in a file, the length found and the published optimal length.
fn lengths(file: &str, arguments: &[&str]) -> Vec<(usize, usize)> {
    let folder = PathBuf::from(std::env::var_os("FLAGSTONE_SAMPLES").unwrap());
    let table = std::fs::read_to_string(folder.join("slide").join(file)).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let input: String = rows.iter().map(|row| format!("{}\n", row[1])).collect();
    let output = String::from_utf8(run(arguments, &input).stdout).unwrap();
    assert_eq!(output.lines().count(), rows.len());
    let check = |(row, line): (&Vec<&str>, &str)| {
        let answer: serde_json::Value = serde_json::from_str(line).unwrap();
        let length = replay(row[1], answer["moves"].as_str().unwrap());
        let optimal = row[2].parse().unwrap();
        assert!(answer["optimal"] == false || length == optimal);
        (length, optimal)
    };
    rows.iter().zip(output.lines()).map(check).collect()
}

#[test]
#[ignore = "needs FLAGSTONE_SAMPLES"]
fn korfs_hundred_are_solved_optimally() {
    for (length, optimal) in lengths("korf100.tsv", &["--json", "--optimal"]) {
        assert_eq!(length, optimal);
    }
}

#[test]
#[ignore = "needs FLAGSTONE_SAMPLES"]
fn quick_solutions_are_short() {
    for (file, mean) in [("korf-felner-50.tsv", 118), ("hard-4x4.tsv", 85)] {
        let lengths = lengths(file, &["--json"]);
        assert!(lengths.iter().map(|(length, _)| length).sum::<usize>() <= mean * lengths.len());
    }
}
