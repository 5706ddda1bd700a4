//! What has refuted other moves in this search, and so may again.

use super::PLY;
use crate::model::gomoku::engine::cells::{Cell, CellMap, CellSet};
use crate::model::gomoku::engine::network::RANK_UNIT;
use crate::model::gomoku::rules::Stone;

/// Added to the rank of the move that last refuted one at the same ply.
const KILLER_BONUS: i32 = RANK_UNIT;
/// Added to the rank of a move that has always refuted, and taken from one that never has.
const MERIT_BONUS: i32 = 3 * RANK_UNIT / 2;
const FULL_MERIT: i32 = 1024;

pub struct History {
    killers: Vec<Cell>,
    /// For each colour, a running mean of success and failure, in which deep searches weigh more.
    merits: [CellMap<i32>; 2],
}

impl History {
    pub fn new(plies: usize) -> Self {
        Self { killers: vec![Cell::NOWHERE; plies], merits: Default::default() }
    }

    /// Notes that of the moves `tried`, only `refutation` was good enough.
    #[inline]
    pub fn record(
        &mut self,
        stone: Stone,
        ply: usize,
        refutation: Cell,
        tried: CellSet,
        depth: i32,
    ) {
        self.killers[ply] = refutation;
        let weight = (depth + PLY).clamp(PLY, FULL_MERIT / 4);
        for cell in tried {
            let merit = &mut self.merits[stone as usize][cell];
            let outcome = if cell == refutation { FULL_MERIT } else { -FULL_MERIT };
            *merit += (outcome - *merit) * weight / FULL_MERIT;
        }
    }

    /// What to add to a move's rank.
    #[inline]
    pub fn bonus(&self, stone: Stone, ply: usize, cell: Cell) -> i32 {
        self.merits[stone as usize][cell] * MERIT_BONUS / FULL_MERIT
            + i32::from(cell == self.killers[ply]) * KILLER_BONUS
    }
}
