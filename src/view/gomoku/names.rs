//! What players, opponents and games are called.

use crate::model::gomoku::engine::Level;
use crate::model::gomoku::rules::{Board, Rule, Stone};
use crate::model::gomoku::{Contest, Opening, Outcome, Phase, Seat};
pub use crate::view::names::size;
use crate::view::names::{in_play, in_review};

pub fn colour(stone: Stone) -> String {
    match stone {
        Stone::Black => tr!("Black"),
        Stone::White => tr!("White"),
    }
}

pub fn opponent(level: Option<Level>) -> String {
    level.map_or_else(|| tr!("Two Players"), Level::name)
}

pub fn kind_of_game(rule: Rule, level: Option<Level>) -> String {
    tr!("{rule} · {opponent}", rule = rule.name(), opponent = opponent(level))
}

pub fn contest(contest: &Contest) -> String {
    let level = contest.computer.map(|computer| computer.level);
    let kind = kind_of_game(contest.game.board().rule(), level);
    let kind = match contest.game.opening() {
        Opening::Swap2 => tr!("Swap2 · {game}", game = kind),
        Opening::Free => kind,
    };
    in_play(kind, contest.assisted && level.is_some())
}

pub fn move_number(number: usize) -> String {
    tr!("Move {number}", number = number)
}

/// Who is to act, or who won.
pub fn turn(contest: &Contest) -> String {
    let game = &contest.game;
    let (seat, stone) = match game.phase() {
        Phase::Laying { seat, .. } | Phase::Choosing(seat) => (Some(seat), None),
        Phase::Playing => (game.turn(), Some(game.to_move())),
        Phase::Over(Outcome::Draw) => return tr!("Draw"),
        Phase::Over(outcome) => (outcome.winner().and_then(|won| game.seat(won)), outcome.winner()),
    };
    match (contest.computer, stone) {
        (Some(computer), _) if seat == Some(computer.seat) => tr!("Computer"),
        (Some(_), _) => tr!("You"),
        (None, Some(stone)) => colour(stone),
        (None, None) if seat == Some(Seat::First) => tr!("Player 1"),
        (None, None) => tr!("Player 2"),
    }
}

/// What wins under a rule.
pub fn aim(rule: Rule) -> String {
    match rule {
        Rule::Freestyle => tr!("Five or more in a row win: across, down or diagonally."),
        Rule::Standard => tr!("Exactly five in a row win. Six or more do not."),
        Rule::Renju => tr!("Five in a row win. Black may not play on a crossed point."),
    }
}

pub fn kind_of_review(board: &Board) -> String {
    in_review(board.rule().name())
}
