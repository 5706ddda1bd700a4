//! Gomoku's rules, engine, coach and protocol.

mod coach;
mod levels;
mod protocol;
mod rules;
mod search;
mod threats;

use std::path::PathBuf;

use flagstone::model::Random;
use flagstone::model::gomoku::engine::Situation;
use flagstone::model::gomoku::rules::{Board, Rule, Stone};
use flagstone::model::grid::Pos;
use rand::seq::IndexedRandom;

fn empty(rule: Rule) -> Board {
    Board::new(Board::DEFAULT_SIZE, rule).unwrap()
}

/// Points of the default board, named with spaces or commas between them.
fn points(names: &str) -> Vec<Pos> {
    let board = empty(Rule::Freestyle);
    let names = names.split([' ', ',']).filter(|name| !name.is_empty());
    names.map(|name| board.point(name).unwrap()).collect()
}

fn game(rule: Rule, moves: &str) -> Situation {
    Situation::new(Board::DEFAULT_SIZE, rule, &points(moves)).unwrap()
}

/// The points where `stone` would win at once, by the rules alone.
fn fives(board: &Board, stone: Stone) -> Vec<Pos> {
    let mut trial = board.clone();
    let empty = board.points().iter().filter(|(_, stone)| stone.is_none()).map(|(pos, _)| pos);
    let wins = empty.filter(|&pos| {
        trial.place(pos, stone);
        let wins = trial.winning_line(pos).is_some();
        trial.remove(pos);
        wins
    });
    wins.collect()
}

/// Up to `stones` legal moves at random, none of which makes a four.
fn random_game(size: u8, rule: Rule, stones: usize, random: &mut Random) -> Situation {
    let mut game = Situation::new(size, rule, &[]).unwrap();
    for _ in 0..stones {
        let legal: Vec<_> = game.board().legal_points(game.to_move()).collect();
        game.play(*legal.choose(random).unwrap());
        if !fives(game.board(), !game.to_move()).is_empty() {
            game.undo();
        }
    }
    game
}

/// The rows of a table of samples, without its heading.
fn samples(name: &str) -> Vec<Vec<String>> {
    let folder = PathBuf::from(std::env::var_os("FLAGSTONE_SAMPLES").unwrap());
    let table = std::fs::read_to_string(folder.join("gomoku").join(name)).unwrap();
    table.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}
