//! What is known of each cell, and the two quick rules that extend it.
//!
//! Every square keeps its unknown neighbours and the mines it still needs up to date, so each
//! rule is a few operations on bits. The rules are sound but not complete: what they leave, the
//! [`Counter`](super::Counter) decides.

use super::lattice::{Around, Cell, Lattice, Window, bits, opposite, window, window_at};
use crate::model::mines::{Board, Position, Seen};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Border,
    Unknown,
    Mine,
    /// Holds no mine, and its number has not been seen.
    Safe,
    Open,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(4))]
pub struct Square {
    pub state: State,
    pub unknown: Around,
    /// The neighbours that are open. Kept only while this square is unknown.
    pub numbers: Around,
    /// The number shown, or 0 until there is one, less the known mines around it.
    pub need: i8,
}

impl Square {
    /// How many neighbours are unknown.
    pub fn room(self) -> i8 {
        self.unknown.count_ones() as i8
    }
}

/// Two numbers, one of which needs so many more mines than the other that it must fill every
/// cell the two do not share. That leaves the other none for its own cells.
#[derive(Clone, Copy, Debug)]
pub struct Overlap {
    pub fuller: Cell,
    pub emptier: Cell,
    /// The centre of the windows.
    pub centre: Cell,
    pub mines: Window,
    pub shared: Window,
    pub safe: Window,
}

#[derive(Clone, Debug)]
pub struct Knowledge {
    lattice: Lattice,
    squares: Vec<Square>,
    /// Every open cell with an unknown neighbour, and some that no longer have one.
    frontier: Vec<Cell>,
    /// Numbers that the one-number rule has yet to see.
    changed: Vec<Cell>,
    /// Cells found safe and not yet taken.
    safe: Vec<Cell>,
    unknown: usize,
    mines_left: isize,
    contradicted: bool,
}

impl Knowledge {
    pub fn new(board: Board) -> Self {
        let lattice = Lattice::new(board.size());
        let mut squares = vec![Square::default(); lattice.area()];
        board.size().positions().for_each(|pos| {
            let square = &mut squares[lattice.cell(pos)];
            (square.state, square.unknown) = (State::Unknown, lattice.on_board(pos));
        });
        Self {
            lattice,
            squares,
            frontier: Vec::new(),
            changed: Vec::new(),
            safe: Vec::new(),
            unknown: board.size().area(),
            mines_left: board.mines() as isize,
            contradicted: false,
        }
    }

    /// The numbers of a position, with nothing yet deduced. Flags count for nothing.
    pub fn of(position: &Position) -> Self {
        let mut knowledge = Self::new(position.board);
        for (pos, &seen) in position.cells.iter() {
            if let Seen::Open(number) = seen {
                knowledge.open(knowledge.lattice.cell(pos), number);
            }
        }
        knowledge
    }

    /// Becomes a copy of `other` without allocating.
    pub fn reset_to(&mut self, other: &Self) {
        self.squares.clone_from(&other.squares);
        self.frontier.clone_from(&other.frontier);
        self.changed.clone_from(&other.changed);
        self.safe.clone_from(&other.safe);
        (self.lattice, self.unknown) = (other.lattice, other.unknown);
        (self.mines_left, self.contradicted) = (other.mines_left, other.contradicted);
    }

    pub fn lattice(&self) -> &Lattice {
        &self.lattice
    }

    pub fn unknown(&self) -> usize {
        self.unknown
    }

    /// How many cells are open, or known to be safe or mined.
    pub fn settled(&self) -> usize {
        self.lattice.size().area() - self.unknown
    }

    pub fn unknown_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.squares.len()).filter(|&cell| self[cell].state == State::Unknown)
    }

    pub fn unknown_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.lattice.around(cell, self[cell].unknown)
    }

    /// The numbers that touch an unknown cell.
    pub fn numbers_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.lattice.around(cell, self[cell].numbers)
    }

    /// The mines not yet located. Negative only in an impossible position.
    pub fn mines_left(&self) -> isize {
        self.mines_left
    }

    pub fn is_contradicted(&self) -> bool {
        self.contradicted
    }

    /// The numbers that have an unknown neighbour.
    pub fn frontier(&self) -> impl Iterator<Item = Cell> {
        self.frontier.iter().copied().filter(|&number| self[number].unknown != 0)
    }

    /// Puts the frontier in reading order, so that what follows does not depend on the order in
    /// which the cells were opened.
    pub fn sort_frontier(&mut self) {
        self.frontier.retain(|&number| self.squares[number].unknown != 0);
        self.frontier.sort_unstable();
    }

    pub fn take_safe(&mut self) -> Option<Cell> {
        self.safe.pop()
    }

    /// The cells found safe, and neither taken nor opened.
    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().copied().filter(|&cell| self[cell].state == State::Safe)
    }

    pub fn has_safe(&self) -> bool {
        !self.safe.is_empty()
    }

    /// Records the number that a cell shows.
    pub fn open(&mut self, cell: Cell, number: u8) {
        if self[cell].state == State::Unknown {
            self.remove(cell, State::Safe);
        }
        let square = &mut self.squares[cell];
        square.state = State::Open;
        square.need = square.need.saturating_add_unsigned(number);
        let Square { unknown, need, .. } = *square;
        if unknown == 0 {
            self.contradicted |= need != 0;
            return;
        }
        let neighbours = self.lattice.neighbours(cell);
        for direction in bits(unknown) {
            self.squares[neighbours[direction]].numbers |= opposite(direction);
        }
        self.frontier.push(cell);
        self.changed.push(cell);
    }

    /// Records whether an unknown cell holds a mine.
    pub fn settle(&mut self, cell: Cell, is_mine: bool) {
        if is_mine {
            self.remove(cell, State::Mine);
        } else {
            self.remove(cell, State::Safe);
            self.safe.push(cell);
        }
    }

    fn remove(&mut self, cell: Cell, state: State) {
        debug_assert_eq!(self[cell].state, State::Unknown);
        let mines = i8::from(state == State::Mine);
        self.squares[cell].state = state;
        self.unknown -= 1;
        self.mines_left -= isize::from(mines);
        for (direction, near) in self.lattice.neighbours(cell).into_iter().enumerate() {
            let square = &mut self.squares[near];
            square.unknown &= !opposite(direction);
            square.need -= mines;
        }
        for number in self.numbers_around(cell) {
            let square = self[number];
            if square.unknown == 0 {
                self.contradicted |= square.need != 0;
            } else {
                self.changed.push(number);
            }
        }
    }

    /// Follows a mine being put on an unknown cell (`change` is 1) or taken off it (-1).
    pub fn renumber_around(&mut self, cell: Cell, change: i8) {
        self.mines_left += isize::from(change);
        for number in self.numbers_around(cell) {
            self.squares[number].need += change;
            self.changed.push(number);
        }
    }

    /// Follows a known mine being taken off the board, which leaves a safe cell.
    pub fn remove_known_mine(&mut self, cell: Cell) {
        self.squares[cell].state = State::Safe;
        self.safe.push(cell);
        for near in self.lattice.neighbours(cell) {
            let square = &mut self.squares[near];
            square.need += i8::from(square.state != State::Open);
        }
    }

    /// Settles the neighbours of every number that needs none of them, or all.
    pub fn apply_single_numbers(&mut self) {
        while let Some(number) = self.changed.pop() {
            let square = self[number];
            if square.need == 0 || square.need == square.room() {
                self.unknown_around(number).for_each(|cell| self.settle(cell, square.need > 0));
            } else {
                self.contradicted |= square.need < 0 || square.need > square.room();
            }
        }
    }

    /// The overlaps of `number` with other numbers that settle some cell.
    pub fn overlaps(&self, number: Cell) -> impl Iterator<Item = Overlap> {
        let own = window(self[number].unknown);
        let others = bits(own).fold(0, |others, place| {
            others | window_at(place, self[self.lattice.in_window(number, place)].numbers)
        });
        bits(others).filter_map(move |place| {
            let other = self.lattice.in_window(number, place);
            let theirs = window_at(place, self[other].unknown);
            let mut sides = [(number, own & !theirs), (other, theirs & !own)];
            let excess = self[number].need - self[other].need;
            if excess < 0 || excess == 0 && sides[1].1 == 0 {
                sides.reverse();
            }
            let [(fuller, mines), (emptier, safe)] = sides;
            (own != theirs && mines.count_ones() == u32::from(excess.unsigned_abs())).then_some(
                Overlap { fuller, emptier, centre: number, mines, shared: own & theirs, safe },
            )
        })
    }

    /// Applies each overlap that it meets in one sweep, and tells whether there was any.
    pub fn apply_overlaps(&mut self) -> bool {
        self.frontier.retain(|&number| self.squares[number].unknown != 0);
        let unknown = self.unknown;
        for index in 0..self.frontier.len() {
            let Some(overlap) = self.overlaps(self.frontier[index]).next() else { continue };
            for (cells, is_mine) in [(overlap.mines, true), (overlap.safe, false)] {
                self.lattice.within(overlap.centre, cells).for_each(|c| self.settle(c, is_mine));
            }
            self.apply_single_numbers();
        }
        self.unknown < unknown
    }

    /// Applies both rules until neither settles anything more.
    pub fn apply_rules(&mut self) {
        self.apply_single_numbers();
        while self.apply_overlaps() {}
    }
}

impl std::ops::Index<Cell> for Knowledge {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[cell]
    }
}
