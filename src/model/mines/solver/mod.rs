//! The exact solver: every certain cell of a [`Position`], and each cell's chance of a mine.
//!
//! Quick rules on one and two numbers settle most certain cells (`knowledge`). The ways to satisfy
//! the remaining numbers form a graph (`graph`), whose paths are counted together with the mines
//! left over (`counter`). Flags are never trusted, and no answer is an estimate.
//!
//! ```
//! use flagstone::model::cancel::Cancel;
//! use flagstone::model::grid::{Grid, Pos};
//! use flagstone::model::mines::{Board, Position, Seen, solver};
//!
//! let board: Board = "4x1/1".parse()?;
//! let mut cells = Grid::filled(board.size(), Seen::Covered);
//! cells[Pos::new(1, 0)] = Seen::Open(1);
//! let analysis = solver::analyze(&Position { board, cells }, &Cancel::default())?;
//! assert_eq!(analysis.probability(Pos::new(0, 0)), Some(0.5));
//! assert!(analysis.is_safe(Pos::new(3, 0)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod counter;
mod graph;
mod knowledge;
pub(super) mod lattice;
mod playout;
mod weight;

pub(super) use counter::Counter;
pub(super) use knowledge::{Knowledge, Overlap, State};
pub(super) use playout::Minefield;
pub(super) use weight::{Chance, Weight};

use super::Position;
use super::guess::{Guess, Guesser};
use crate::model::cancel::Cancel;
use crate::model::grid::{Grid, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    #[error("{}", tr!("no arrangement of the mines fits this position"))]
    Impossible,
    #[error("{}", tr!("this position is too tangled to work out exactly within the limits of {counts} partial counts and {numbers} numbers at once",
        counts = graph::MOST_COUNTS, numbers = graph::SLOTS))]
    OverBudget,
    #[error("{}", tr!("the analysis was cancelled"))]
    Cancelled,
}

/// The exact odds of a position.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// `None` on open cells.
    chances: Grid<Option<Chance>>,
    /// Has every certain cell settled.
    knowledge: Knowledge,
}

pub fn analyze(position: &Position, cancel: &Cancel) -> Result<Analysis, SolveError> {
    let mut knowledge = Knowledge::of(position);
    knowledge.apply_rules();
    let mut counter = Counter::new(cancel);
    counter.count(&knowledge)?;
    let chances = Grid::from_fn(position.size(), |pos| {
        let cell = knowledge.lattice().cell(pos);
        match knowledge[cell].state {
            State::Unknown => Some(counter.chance(cell)),
            State::Mine => Some(Chance::MINE),
            State::Safe => Some(Chance::SAFE),
            State::Open | State::Border => None,
        }
    });
    counter.settle_certain(&mut knowledge);
    Ok(Analysis { chances, knowledge })
}

impl Analysis {
    pub(super) fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    /// The chance of a mine under a covered or flagged cell. It is 0 or 1 only when proven.
    pub fn probability(&self, pos: Pos) -> Option<f64> {
        self.chances[pos].map(Chance::of_mine)
    }

    /// Whether a cell is covered or flagged, and certainly safe.
    pub fn is_safe(&self, pos: Pos) -> bool {
        self.chances[pos] == Some(Chance::SAFE)
    }

    pub fn is_mine(&self, pos: Pos) -> bool {
        self.chances[pos] == Some(Chance::MINE)
    }

    /// The certainly safe cells that are not yet open, in reading order.
    pub fn safe(&self) -> impl Iterator<Item = Pos> {
        self.chances.size().positions().filter(|&pos| self.is_safe(pos))
    }

    /// The certain mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.chances.size().positions().filter(|&pos| self.is_mine(pos))
    }

    /// The cell to open next. `None` once only mines are left. Choosing a guess takes far longer
    /// than the analysis did.
    pub fn best(&self, cancel: &Cancel) -> Result<Option<Best>, SolveError> {
        if self.knowledge.has_safe() || self.knowledge.unknown() == 0 {
            return Ok(self.safe().next().map(Best::Safe));
        }
        Ok(Some(Best::Guess(Guesser::new(cancel).guess(&self.knowledge)?)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Best {
    Safe(Pos),
    Guess(Guess),
}

impl Best {
    pub fn pos(self) -> Pos {
        match self {
            Self::Safe(pos) | Self::Guess(Guess { pos, .. }) => pos,
        }
    }

    pub fn guess(self) -> Option<Guess> {
        match self {
            Self::Safe(_) => None,
            Self::Guess(guess) => Some(guess),
        }
    }
}
