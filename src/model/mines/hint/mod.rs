//! Hints: the simplest next step, the cells it rests on, and the reason in words.
//!
//! A reason may lean on a flag only when the solver has proven a mine under it, so a hint is true
//! whatever the player has flagged. Playing a hint opens a cell, flags a proven mine or removes a
//! flag from a proven safe cell, so following hints always ends the game.

mod proof;
mod words;

use super::guess::Guess;
use super::solver::{self, Best, SolveError};
use super::{Mark, Move, Position};
use crate::model::cancel::Cancel;
use crate::model::grid::Pos;
use proof::Prover;
pub use words::{guess_reason, percent};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub target: Pos,
    pub advice: Advice,
    /// The numbers that the reason rests on, which its words call outlined.
    pub numbers: Vec<Pos>,
    /// The covered cells that its words call dotted. The target is never one of them.
    pub dotted: Vec<Pos>,
    grounds: Grounds,
}

/// What to do with the target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// It is safe. The words call it ticked.
    Open,
    /// It is a mine. The words call it marked.
    Flag,
    /// It is flagged, but safe. The words call it ticked.
    Unflag,
    /// Nothing is certain. The words call it ringed.
    Guess(Guess),
}

/// The kinds of deduction, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deduction {
    OneNumber,
    TwoNumbers,
    Chain,
    MineCount,
}

/// The figures that the words quote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grounds {
    OneNumber {
        number: u8,
        need: u8,
    },
    /// `source` puts `mines` in the dotted cells, which settles the other cells of `settled`.
    TwoNumbers {
        source: u8,
        settled: u8,
        mines: u8,
        source_has_others: bool,
    },
    Chain,
    MineCount {
        left: usize,
        covered: usize,
        touches_number: bool,
    },
    Odds,
}

impl Hint {
    /// How the target is proven, unless it is a guess.
    pub fn deduction(&self) -> Option<Deduction> {
        match self.grounds {
            Grounds::OneNumber { .. } => Some(Deduction::OneNumber),
            Grounds::TwoNumbers { .. } => Some(Deduction::TwoNumbers),
            Grounds::Chain => Some(Deduction::Chain),
            Grounds::MineCount { .. } => Some(Deduction::MineCount),
            Grounds::Odds => None,
        }
    }

    /// The moves that play the hint. A guess may fall on a cell flagged without proof, which
    /// takes two.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let (open, unflag) = (Move::Open(self.target), Move::Mark(self.target, Mark::None));
        match self.advice {
            Advice::Flag => vec![Move::Mark(self.target, Mark::Flag)],
            Advice::Unflag => vec![unflag],
            _ if position.cells[self.target] == super::Seen::Flagged => vec![unflag, open],
            _ => vec![open],
        }
    }
}

/// The simplest next step, as close to `near` as it can be. `None` once only mines are left.
///
/// A position past the solver's budget still gets a hint if one or two numbers give one.
pub fn hint(
    position: &Position,
    near: Option<Pos>,
    cancel: &Cancel,
) -> Result<Option<Hint>, SolveError> {
    let analysis = solver::analyze(position, cancel);
    let mut prover = Prover::new(position, &analysis, cancel)?;
    if prover.only_mines_are_left() {
        return Ok(None);
    }
    let mut targets = prover.wrong_flags();
    if targets.is_empty() {
        targets = prover.unmarked_certain_cells();
    }
    targets.sort_by_key(|&pos| (near.map(|near| near.distance(pos)), prover.is_mine(pos)));
    if let Some(hint) = prover.simplest(&targets)? {
        return Ok(Some(hint));
    }
    Ok(analysis?.best(cancel)?.and_then(Best::guess).map(|guess| Hint {
        target: guess.pos,
        advice: Advice::Guess(guess),
        numbers: Vec::new(),
        dotted: Vec::new(),
        grounds: Grounds::Odds,
    }))
}

/// Why a covered or flagged cell is certain. `None` if it is not.
pub fn explain(position: &Position, pos: Pos, cancel: &Cancel) -> Result<Option<Hint>, SolveError> {
    let analysis = solver::analyze(position, cancel);
    let mut prover = Prover::new(position, &analysis, cancel)?;
    if !prover.is_certain(pos) {
        return analysis.map(|_| None);
    }
    prover.distrust(pos);
    prover.simplest(&[pos])
}
