//! Gomoku's rules, engine, coach and protocol.

mod rules;

use std::path::PathBuf;

use flagstone::model::gomoku::rules::{Board, Rule};
use flagstone::model::grid::Pos;

fn empty(rule: Rule) -> Board {
    Board::new(Board::DEFAULT_SIZE, rule).unwrap()
}

/// Points of the default board, named with spaces or commas between them.
fn points(names: &str) -> Vec<Pos> {
    let board = empty(Rule::Freestyle);
    let names = names.split([' ', ',']).filter(|name| !name.is_empty());
    names.map(|name| board.point(name).unwrap()).collect()
}

/// The rows of a table of samples, without its heading.
fn samples(name: &str) -> Vec<Vec<String>> {
    let folder = PathBuf::from(std::env::var_os("FLAGSTONE_SAMPLES").unwrap());
    let table = std::fs::read_to_string(folder.join("gomoku").join(name)).unwrap();
    table.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}
