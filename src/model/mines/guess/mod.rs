//! Choosing a guess when no cell is certainly safe.

use super::solver::{Counter, Knowledge, SolveError};
use crate::model::cancel::Cancel;
use crate::model::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub pos: Pos,
    /// The chance that the cell holds no mine.
    pub safety: f64,
    /// The same for the safest cell on the board.
    pub best_safety: f64,
    pub merit: Merit,
    /// The chance of winning the game with perfect play, when the endgame search knows it.
    pub win_chance: Option<f64>,
}

/// Why a guess is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// No cell is safer.
    Safest,
    /// It is one side of an even chance that nothing can ever settle.
    FiftyFifty,
    /// Its risk cannot be avoided by playing elsewhere first.
    Unavoidable,
    /// The safer cells would tell nothing new.
    Informative,
    /// It leads on to safe cells, or to a better next guess, more often than the safer cells.
    Progress,
    /// It heads off a 50/50 that might otherwise be left for the end.
    Forestalls,
    /// It wins most often when every way to finish is searched.
    Searched,
}

#[derive(Debug)]
pub(super) struct Guesser {
    counter: Counter,
}

impl Guesser {
    pub fn new(cancel: &Cancel) -> Self {
        Self { counter: Counter::new(cancel) }
    }

    /// Takes knowledge in which every certain cell is settled and some cell is not.
    pub fn guess(&mut self, knowledge: &mut Knowledge) -> Result<Guess, SolveError> {
        knowledge.sort_frontier();
        self.counter.count(knowledge)?;
        let rank =
            |&cell: &usize| (self.counter.chance(cell).of_mine() as f32, knowledge[cell].room());
        let cell = knowledge
            .unknown_cells()
            .min_by(|a, b| rank(a).partial_cmp(&rank(b)).expect("chances are numbers"))
            .expect("some cell is unknown");
        let (pos, safety) = (knowledge.lattice().pos(cell), self.counter.chance(cell).safety());
        Ok(Guess { pos, safety, best_safety: safety, merit: Merit::Safest, win_chance: None })
    }
}
