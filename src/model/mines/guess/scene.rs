//! A position with its odds, and the positions that a move could lead to.

use crate::model::cancel::Cancel;
use crate::model::mines::Board;
use crate::model::mines::solver::lattice::{CENTRE, Cell, bits, window, window_at};
use crate::model::mines::solver::{Counter, Knowledge, SolveError, Weight};

/// Once the numbers left to try have this share of a cell's chances, they count as average.
const NEGLIGIBLE_SHARE: f64 = 0.012;

/// Whether two chances differ by no more than rounding.
pub fn is_level(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * a.max(b)
}

#[derive(Debug)]
pub struct Scene {
    pub knowledge: Knowledge,
    pub odds: Counter,
}

/// When to give up on a move: once it could not pass `floor` even if every number not yet tried
/// were worth `hope`.
#[derive(Clone, Copy, Default)]
pub struct Cutoff {
    pub floor: f64,
    pub hope: f64,
}

impl Scene {
    pub fn new(cancel: &Cancel) -> Self {
        Self { knowledge: Knowledge::new(Board::default()), odds: Counter::new(cancel) }
    }

    /// Becomes `from` with one supposition added, and returns the share of its layouts that fit.
    /// `None` if that is too hard to count.
    pub fn suppose(
        &mut self,
        from: &Self,
        supposition: impl FnOnce(&mut Knowledge),
    ) -> Result<Option<f64>, SolveError> {
        self.knowledge.reset_to(&from.knowledge);
        supposition(&mut self.knowledge);
        self.knowledge.apply_single_numbers();
        match self.odds.count(&self.knowledge) {
            Ok(()) => Ok(Some(self.odds.layouts().over(from.odds.layouts()))),
            Err(SolveError::Impossible) => Ok(Some(0.0)),
            Err(SolveError::OverBudget) => Ok(None),
            Err(SolveError::Cancelled) => Err(SolveError::Cancelled),
        }
    }

    /// The expected `value` of the position after opening a cell, where a mine is worth nothing.
    /// `None` if the move is cut off, or can show only one number. `next` is room to work in.
    pub fn expect(
        &self,
        (cell, safety): (Cell, f64),
        cutoff: Cutoff,
        next: &mut Self,
        mut value: impl FnMut(&Self) -> Result<f64, SolveError>,
    ) -> Result<Option<f64>, SolveError> {
        let square = self.knowledge[cell];
        let around = self.knowledge.unknown_around(cell);
        let mean: f64 = around.map(|near| self.odds.chance(near).of_mine()).sum();
        let surprise = |mines: &i8| (f64::from(*mines) - mean).abs();
        let counts = &mut [0, 1, 2, 3, 4, 5, 6, 7, 8][..=square.room() as usize];
        counts.sort_by(|a, b| surprise(a).total_cmp(&surprise(b)));

        let (mut tried, mut sum) = (0.0, 0.0);
        for number in counts.iter().map(|mines| (mines - square.need) as u8) {
            let share = match next.suppose(self, |knowledge| knowledge.open(cell, number))? {
                Some(0.0) => continue,
                Some(share) if !is_level(share, safety) => share,
                _ => return Ok(None),
            };
            next.odds.settle_certain(&mut next.knowledge);
            (tried, sum) = (tried + share, sum + share * value(next)?);
            if sum + (safety - tried) * cutoff.hope < cutoff.floor {
                return Ok(None);
            } else if safety - tried < NEGLIGIBLE_SHARE * safety {
                break;
            }
        }
        Ok((tried > 0.0).then(|| sum * safety / tried))
    }

    /// The certainly safe cells that might tell something.
    pub fn leads(&self) -> impl Iterator<Item = Cell> {
        self.knowledge.safe_cells().filter(|&cell| !self.tells_nothing(cell))
    }

    /// Whether a cell's number is plain already, because its unknown neighbours are exactly those
    /// of other numbers.
    pub fn tells_nothing(&self, cell: Cell) -> bool {
        let at = |place| self.knowledge[self.knowledge.lattice().in_window(cell, place)];
        let mut unexplained = window(self.knowledge[cell].unknown);
        let mut numbers = 0;
        for place in bits(unexplained) {
            match at(place).numbers {
                0 => return false,
                touching => numbers |= window_at(place, touching),
            }
        }
        for place in bits(numbers) {
            let cells = window_at(place, at(place).unknown) & !CENTRE;
            if cells & !unexplained == 0 {
                unexplained &= !cells;
            }
        }
        unexplained == 0
    }
}
