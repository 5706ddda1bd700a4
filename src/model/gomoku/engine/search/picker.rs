//! Hands out a position's moves, likeliest first.

use crate::model::gomoku::engine::cells::Cell;
use crate::model::gomoku::engine::network::RANK_UNIT;
use crate::model::gomoku::engine::network::simd::vectorized;

/// A move this far below the best adds too little probability to count.
const NEGLIGIBLE: i32 = -20 * RANK_UNIT;
const PICKED: i32 = i32::MIN;

/// Most nodes try only a few moves, so each is selected when wanted and the rest are never sorted.
#[derive(Default)]
pub struct Picker {
    cells: Vec<Cell>,
    /// For each cell, its rank above its index.
    keys: Vec<i32>,
    /// The logarithm of the sum of the ranks' exponentials.
    total: f32,
}

impl Picker {
    /// Takes moves with their ranks from the network.
    pub fn fill(&mut self, ranked: &[(Cell, i32)]) {
        vectorized(
            #[inline(always)]
            |_| {
                self.cells.resize(ranked.len(), Cell::NOWHERE);
                self.keys.resize(ranked.len(), PICKED);
                let slots = self.cells.iter_mut().zip(&mut self.keys);
                for (index, ((cell, key), ranked)) in slots.zip(ranked).enumerate() {
                    (*cell, *key) = (ranked.0, ranked.1 << Cell::BITS | index as i32);
                }
                let best = self.greatest_key() >> Cell::BITS;
                let shares = self.keys.iter().map(|key| share((key >> Cell::BITS) - best));
                let total = shares.sum::<u32>() as f32 / share(0) as f32;
                self.total = best as f32 / RANK_UNIT as f32 + total.ln();
            },
        );
    }

    /// The likeliest move left, and its surprise: minus the logarithm of its probability.
    #[inline]
    pub fn pick(&mut self) -> Option<(Cell, f32)> {
        let key = vectorized(
            #[inline(always)]
            |_| self.greatest_key(),
        );
        (key != PICKED).then(|| {
            let index = key as usize % (1 << Cell::BITS);
            self.keys[index] = PICKED;
            (self.cells[index], self.total - (key >> Cell::BITS) as f32 / RANK_UNIT as f32)
        })
    }

    #[inline(always)]
    fn greatest_key(&self) -> i32 {
        let mut greatest = PICKED;
        for &key in &self.keys {
            greatest = greatest.max(key);
        }
        greatest
    }
}

/// Proportional, within 6%, to the exponential of a rank up to 0: a straight line between each two
/// powers of two.
#[inline(always)]
fn share(rank: i32) -> u32 {
    const FRACTION_BITS: u32 = 16;
    const ONE: u32 = 1 << FRACTION_BITS;
    const HALVINGS_PER_STEP: i32 = (ONE as f32 * std::f32::consts::LOG2_E) as i32 / RANK_UNIT;
    let halvings = (-rank.max(NEGLIGIBLE) * HALVINGS_PER_STEP) as u32;
    (2 * ONE - halvings % ONE) >> (halvings >> FRACTION_BITS)
}
