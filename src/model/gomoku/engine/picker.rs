//! Hands out a position's moves, likeliest first.

use super::cells::Cell;

/// Ranks are kept as integers, with this many steps to a factor of e.
const STEPS: f32 = 256.0;
/// A move this far below the best adds too little probability to count.
const NEGLIGIBLE: f32 = -20.0;

/// Most nodes try only a few moves, so each is selected when wanted and the rest are never sorted.
#[derive(Default)]
pub struct Picker {
    /// A rank above a cell's bits.
    moves: Vec<i32>,
    /// The logarithm of the sum of the ranks' exponentials.
    total: f32,
}

impl Picker {
    pub fn fill(&mut self, ranked: &[(Cell, f32)]) {
        let pack = |&(cell, rank): &(Cell, f32)| {
            ((rank * STEPS) as i32) << Cell::BITS | cell.index() as i32
        };
        self.moves.clear();
        self.moves.extend(ranked.iter().map(pack));
        let best = rank(self.moves.iter().copied().max().unwrap_or_default());
        let shares = self.moves.iter().map(|&packed| rough_exp(rank(packed) - best));
        self.total = best + shares.sum::<f32>().ln();
    }

    /// The likeliest move left, and its surprise: minus the logarithm of its probability.
    #[inline]
    pub fn pick(&mut self) -> Option<(Cell, f32)> {
        let best = self.moves.iter().copied().max()?;
        let index = self.moves.iter().position(|&packed| packed == best)?;
        self.moves.swap_remove(index);
        Some((Cell::new(best as usize), self.total - rank(best)))
    }
}

#[inline]
fn rank(packed: i32) -> f32 {
    (packed >> Cell::BITS) as f32 / STEPS
}

/// Within 6% of `exp` for arguments up to 0, by writing the argument into a float's exponent.
#[inline]
fn rough_exp(x: f32) -> f32 {
    const PER_UNIT: f32 = (1 << 23) as f32 * std::f32::consts::LOG2_E;
    f32::from_bits(1f32.to_bits().wrapping_add_signed((x.max(NEGLIGIBLE) * PER_UNIT) as i32))
}
