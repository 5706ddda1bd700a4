//! A game as one line of text.
//!
//! Each move is a word: `h8` in the opening, and after it `h8:i9:-35`, which gives the move played,
//! the move that the search preferred, and that move's score.

use anyhow::{Result, bail};
use flagstone::model::gomoku::engine::{Score, Situation};
use flagstone::model::gomoku::rules::{Board, Rule};
use flagstone::model::grid::Pos;

/// Every game starts here.
pub fn start() -> Situation {
    Situation::new(Board::DEFAULT_SIZE, Rule::Freestyle, &[]).expect("the default size is allowed")
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub played: Pos,
    pub searched: Option<(Pos, Score)>,
}

pub fn write(turns: &[Turn], board: &Board) -> String {
    let words = turns.iter().map(|turn| match turn.searched {
        Some((best, score)) => {
            format!("{}:{}:{}", board.name(turn.played), board.name(best), score.0)
        }
        None => board.name(turn.played),
    });
    words.collect::<Vec<_>>().join(" ")
}

pub fn read(line: &str, board: &Board) -> Result<Vec<Turn>> {
    let turn = |word: &str| {
        let (played, searched) = match word.split(':').collect::<Vec<_>>()[..] {
            [played] => (played, None),
            [played, best, score] => (played, Some((board.point(best)?, Score(score.parse()?)))),
            _ => bail!("“{word}” is not a move"),
        };
        Ok(Turn { played: board.point(played)?, searched })
    };
    line.split_whitespace().map(turn).collect()
}
