//! Games of Gomoku and their files, with no window.

mod contest;
mod formats;
mod game;
mod info;

use flagstone::model::Random;
use flagstone::model::gomoku::formats::{Assume, read};
use flagstone::model::gomoku::rules::{Board, Rule};
use flagstone::model::gomoku::{Game, Move, Opening};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

/// Moves such as `h8i9` on the default board.
fn played(rule: Rule, moves: &str) -> Game {
    read(moves.as_bytes(), Assume { rule: Some(rule), ..Assume::default() }).unwrap().game
}

/// Legal moves at random on any board, to the end or not.
fn random_game(seed: u64) -> Game {
    let random = &mut Random::seed_from_u64(seed);
    let board = Board::new(random.random_range(Board::SIZES), Rule::ALL[seed as usize % 3]);
    let mut game = Game::new(board.unwrap(), Opening::Free);
    for _ in 0..random.random_range(1..60) {
        if game.outcome().is_none() {
            let pos = game.board().legal_points(game.to_move()).choose(random).unwrap();
            game.apply(Move::Place(pos)).unwrap();
        }
    }
    game
}
