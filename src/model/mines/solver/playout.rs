//! Playing out a layout by logic. The hidden mines are consulted only to open a cell.

use super::lattice::{Cell, Lattice};
use super::{Counter, Knowledge, SolveError};
use crate::model::mines::Layout;

/// A layout in the solver's numbering, whose mines can be moved.
#[derive(Clone, Debug)]
pub struct Minefield {
    lattice: Lattice,
    mined: Vec<bool>,
    numbers: Vec<u8>,
}

impl Minefield {
    pub fn new(layout: &Layout) -> Self {
        let lattice = Lattice::new(layout.size());
        let (mined, numbers) = (vec![false; lattice.area()], vec![0; lattice.area()]);
        let mut field = Self { lattice, mined, numbers };
        layout.mines().for_each(|mine| field.flip(lattice.cell(mine)));
        field
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mined[cell]
    }

    pub fn mines_around(&self, cell: Cell) -> u8 {
        self.numbers[cell]
    }

    /// Puts a mine on a cell, or takes it off.
    pub fn flip(&mut self, cell: Cell) {
        self.mined[cell] ^= true;
        let change = if self.mined[cell] { 1 } else { -1 };
        for near in self.lattice.neighbours(cell) {
            self.numbers[near] = self.numbers[near].wrapping_add_signed(change);
        }
    }

    pub fn open(&self, knowledge: &mut Knowledge, cell: Cell) {
        debug_assert!(!self.is_mine(cell));
        knowledge.open(cell, self.numbers[cell]);
    }

    /// Opens whatever the quick rules prove safe.
    pub fn play_by_rules(&self, knowledge: &mut Knowledge) {
        loop {
            knowledge.apply_single_numbers();
            if !knowledge.has_safe() && !knowledge.apply_overlaps() {
                return;
            }
            while let Some(cell) = knowledge.take_safe() {
                self.open(knowledge, cell);
            }
        }
    }

    /// Settles every cell that logic can, and tells whether that is all of them.
    pub fn play_by_logic(
        &self,
        knowledge: &mut Knowledge,
        counter: &mut Counter,
    ) -> Result<bool, SolveError> {
        loop {
            self.play_by_rules(knowledge);
            counter.count(knowledge)?;
            counter.settle_certain(knowledge);
            if !knowledge.has_safe() {
                return Ok(knowledge.unknown() == 0);
            }
        }
    }
}
