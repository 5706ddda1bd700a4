//! Repairing a random layout until it needs no guess.
//!
//! A pass plays the layout by the quick rules. Wherever they stop, it adds or removes a mine or two at
//! the frontier so that they can go on. Additions and removals balance each other, so no mines are
//! pushed ahead of the play to pile up where it ends, and they are chosen to keep the layout's clumps,
//! edges and openings like those it began with.
//!
//! A change can undo an earlier deduction, so
//! passes repeat, and only a layout that one of them clears untouched is accepted.

use std::cmp::Ordering;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::GenerateError;
use crate::model::Random;
use crate::model::cancel::Cancel;
use crate::model::grid::{Grid, Pos};
use crate::model::mines::solver::lattice::Cell;
use crate::model::mines::solver::{Knowledge, Minefield, State};
use crate::model::mines::{Board, FirstClick, Layout};

/// The budget, in cells played over all passes: about a second's worth.
const MOST_CELLS_PLAYED: usize = 20_000_000;

/// Passes after which a layout is given up for a fresh one.
const PASSES_A_LAYOUT: usize = 200;

pub fn repaired(
    board: Board,
    start: Pos,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Layout, GenerateError> {
    for _ in 0..MOST_CELLS_PLAYED / PASSES_A_LAYOUT / board.size().area() {
        let mut repair = Repair::new(board, start, random);
        for _ in 0..PASSES_A_LAYOUT {
            if cancel.is_cancelled() {
                return Err(GenerateError::Cancelled);
            } else if repair.pass() {
                return Ok(repair.layout());
            }
        }
    }
    Err(GenerateError::OutOfBudget)
}

/// How a layout has come to differ from the random one it was.
#[derive(Clone, Copy, Default)]
struct Drift {
    touching_pairs: isize,
    edge_mines: isize,
    empty_cells: isize,
}

impl Drift {
    /// A mine on the edge stands out about as much as this many pairs or empty cells.
    const EDGE_WEIGHT: isize = 4;

    fn size(self) -> isize {
        self.touching_pairs.abs()
            + Self::EDGE_WEIGHT * self.edge_mines.abs()
            + self.empty_cells.abs()
    }
}

struct Repair<'a> {
    board: Board,
    start: Pos,
    field: Minefield,
    blank: Knowledge,
    /// Mines on the field, less those the board should have.
    surplus: isize,
    drift: Drift,
    random: &'a mut Random,
}

impl<'a> Repair<'a> {
    fn new(board: Board, start: Pos, random: &'a mut Random) -> Self {
        let field = Minefield::new(&Layout::random(board, start, FirstClick::Opening, random));
        Self {
            board,
            start,
            field,
            blank: Knowledge::new(board),
            surplus: 0,
            drift: Drift::default(),
            random,
        }
    }

    fn layout(&self) -> Layout {
        let is_mine = |pos| self.field.is_mine(self.blank.lattice().cell(pos));
        Layout::new(&Grid::from_fn(self.board.size(), is_mine)).expect("the mine count is kept")
    }

    /// Plays the layout once, and tells whether it needed no change.
    fn pass(&mut self) -> bool {
        let mut knowledge = self.blank.clone();
        self.field.open(&mut knowledge, self.blank.lattice().cell(self.start));
        let mut is_untouched = true;
        loop {
            self.field.play_by_rules(&mut knowledge);
            if [0, knowledge.unknown() as isize].contains(&knowledge.mines_left()) {
                break;
            }
            is_untouched = false;
            if !self.change_frontier(&mut knowledge) {
                self.breach_wall(&mut knowledge);
            }
        }
        self.restore_mine_count();
        is_untouched
    }

    /// Empties or fills the unknown cells of one number, if there is a frontier. It takes the
    /// way that evens the mine count, and of the numbers that need the fewest changes the one
    /// that leaves the least drift.
    fn change_frontier(&mut self, knowledge: &mut Knowledge) -> bool {
        let mut numbers: Vec<_> = knowledge.frontier().collect();
        numbers.shuffle(self.random);
        let remove = match self.surplus.cmp(&0) {
            Ordering::Equal => self.random.random(),
            order => order.is_gt(),
        };
        let changed = |number| {
            knowledge.unknown_around(number).filter(|&cell| self.field.is_mine(cell) == remove)
        };
        let cost = |&number: &Cell| {
            let drift = changed(number).fold(self.drift, |drift, cell| self.with_flip(drift, cell));
            (changed(number).count(), drift.size())
        };
        let Some(number) = numbers.into_iter().min_by_key(cost) else { return false };
        for cell in changed(number).collect::<Vec<_>>() {
            knowledge.renumber_around(cell, if remove { -1 } else { 1 });
            self.flip(cell);
        }
        true
    }

    /// Removes a mine from the walls that shut the play off from the unknown cells.
    fn breach_wall(&mut self, knowledge: &mut Knowledge) {
        let lattice = *knowledge.lattice();
        let walls: Vec<_> = (knowledge.unknown_cells().flat_map(|cell| lattice.neighbours(cell)))
            .filter(|&cell| knowledge[cell].state == State::Mine)
            .collect();
        let &mine = walls.choose(self.random).expect("with no frontier, mines bound the unknown");
        knowledge.remove_known_mine(mine);
        self.flip(mine);
    }

    fn restore_mine_count(&mut self) {
        let size = self.board.size();
        while self.surplus != 0 {
            let pos = size.pos(self.random.random_range(0..size.area()));
            let cell = self.blank.lattice().cell(pos);
            if pos.distance(self.start) > 1 && self.field.is_mine(cell) == (self.surplus > 0) {
                self.flip(cell);
            }
        }
    }

    fn with_flip(&self, drift: Drift, cell: Cell) -> Drift {
        let (field, is_mine) = (&self.field, self.field.is_mine(cell));
        let sign = if is_mine { -1 } else { 1 };
        let hangs_on_cell =
            |&near: &Cell| !field.is_mine(near) && field.mines_around(near) == u8::from(is_mine);
        let emptied = self.blank.unknown_around(cell).filter(hangs_on_cell).count() as isize;
        Drift {
            touching_pairs: drift.touching_pairs + sign * isize::from(field.mines_around(cell)),
            edge_mines: drift.edge_mines + sign * isize::from(self.blank[cell].room() < 8),
            empty_cells: drift.empty_cells - sign * emptied,
        }
    }

    fn flip(&mut self, cell: Cell) {
        self.drift = self.with_flip(self.drift, cell);
        self.field.flip(cell);
        self.surplus += if self.field.is_mine(cell) { 1 } else { -1 };
    }
}
