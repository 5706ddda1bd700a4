//! What boards, modes and results are called.

use crate::model::clock;
use crate::model::mines::{Board, Metrics, Origin, Outcome};
use crate::store::table::Value;
pub use crate::view::names::{in_play, in_review};

fn level_name(board: Board) -> Option<String> {
    match board {
        Board::BEGINNER => Some(tr!("Beginner")),
        Board::SMALL => Some(tr!("Small")),
        Board::INTERMEDIATE => Some(tr!("Intermediate")),
        Board::EXPERT => Some(tr!("Expert")),
        _ => None,
    }
}

fn dimensions(board: Board) -> String {
    let size = board.size();
    trn!(
        "{width}×{height}, {n} mine",
        "{width}×{height}, {n} mines",
        board.mines(),
        width = size.width,
        height = size.height
    )
}

pub fn board(board: Board) -> String {
    level_name(board).unwrap_or_else(|| dimensions(board))
}

/// For the New menu.
pub fn level(level: Board) -> String {
    tr!("{level} ({dimensions})", level = board(level), dimensions = dimensions(level))
}

pub fn origin(origin: Origin) -> String {
    match origin {
        Origin::NoGuess => tr!("No Guessing"),
        Origin::Classic => tr!("Classic"),
        Origin::Prepared => tr!("Prepared Board"),
        Origin::GnomeMines => tr!("From GNOME Mines"),
    }
}

pub fn kind_of_game(level: Board, from: Origin) -> String {
    tr!("{board} · {mode}", board = board(level), mode = origin(from))
}

pub fn ending(outcome: Option<Outcome>, ms: u32) -> String {
    let time = clock::with_hundredths(ms);
    match outcome {
        Some(Outcome::Won) => tr!("Won in {time}", time = time),
        Some(Outcome::Lost) => tr!("Lost after {time}", time = time),
        None => tr!("Unfinished after {time}", time = time),
    }
}

/// Every figure of one game.
pub fn figures(metrics: Metrics) -> Vec<String> {
    let ratio = |value| Value::or_missing(value, Value::Ratio).shown();
    let unfinished = metrics.solved_bbbv < metrics.bbbv;
    let mut figures = vec![
        match unfinished {
            true => {
                tr!("3BV {solved} of {total}", solved = metrics.solved_bbbv, total = metrics.bbbv)
            }
            false => format!("3BV {}", metrics.bbbv),
        },
        format!("{} 3BV/s", ratio(metrics.bbbv_per_second())),
        trn!("{n} click", "{n} clicks", metrics.clicks),
        format!("IOE {}", ratio(metrics.efficiency())),
        tr!("greedy ZiNi {clicks}", clicks = metrics.zini),
    ];
    let estimate = metrics.estimated_ms().filter(|_| unfinished);
    figures
        .extend(estimate.map(|ms| tr!("estimated time {time}", time = clock::with_hundredths(ms))));
    figures
}
