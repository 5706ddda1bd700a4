//! The board as one word for each row, column and diagonal.
//!
//! A point takes two bits: empty, black, white or wall. Every line has at least [`MAX_REACH`] walls
//! past each end, so what surrounds any point on the board is a rotation and a mask away.

use super::cells::{Cell, CellMap};
use crate::model::gomoku::rules::{DIRECTIONS, Stone};
use crate::model::grid::{Pos, Size};

/// How far along a line a stone can matter: far enough to tell a five from a six.
pub const MAX_REACH: u32 = 5;
pub const EMPTY: usize = 0;
pub const WALL: usize = 3;

/// The two bits that stand for a stone.
#[inline]
pub const fn bits(stone: Stone) -> usize {
    stone as usize + 1
}

/// A line as seen from one of its points, the centre.
#[derive(Clone, Copy, Default)]
pub struct Window(u64);

impl Window {
    /// The centre's place among the word's 32 points.
    const CENTRE: i32 = 16;

    /// This line with `stone` on the empty point `steps` from the centre.
    #[inline]
    pub fn with(self, steps: i32, stone: Stone) -> Self {
        Self(self.0 | (bits(stone) as u64) << (2 * (Self::CENTRE + steps)))
    }

    /// The `reach` points on each side of the one `steps` from the centre, in order.
    #[inline]
    pub fn around(self, steps: i32, reach: u32) -> usize {
        let side = (1 << (2 * reach)) - 1;
        let points = (self.0 >> (2 * (Self::CENTRE + steps - reach as i32))) as usize;
        points & side | points >> 2 & side << (2 * reach)
    }

    /// The steps from the centre to each other empty point within `reach`.
    #[inline]
    pub fn empty_points(self, reach: u32) -> impl Iterator<Item = i32> {
        const LOW_BITS: u64 = 0x5555_5555_5555_5555 ^ 1 << (2 * Window::CENTRE);
        let within = ((1 << (4 * reach + 2)) - 1) << (2 * (Self::CENTRE - reach as i32));
        let mut empty = !(self.0 | self.0 >> 1) & LOW_BITS & within;
        std::iter::from_fn(move || {
            (empty != 0).then(|| {
                let steps = empty.trailing_zeros() as i32 / 2 - Self::CENTRE;
                empty &= empty - 1;
                steps
            })
        })
    }
}

/// Where a cell lies in one direction's lines.
#[derive(Clone, Copy, Default)]
struct Place {
    line: u8,
    shift: u8,
}

#[derive(Clone)]
pub struct Lines {
    size: Size,
    words: [u64; 256],
    places: CellMap<[Place; 4]>,
    positions: CellMap<Pos>,
}

impl Lines {
    const PER_DIRECTION: u8 = 64;

    pub fn new(side: u8) -> Self {
        let mut lines = Self {
            size: Size::new(side, side),
            words: [u64::MAX; 256],
            places: CellMap::default(),
            positions: CellMap::default(),
        };
        for pos @ Pos { x, y } in lines.size.positions() {
            let cell = lines.cell(pos);
            lines.positions[cell] = pos;
            let crossings = [(y, x), (x, y), (side + x - y, x), (x + y, x)];
            for (direction, (line, along)) in crossings.into_iter().enumerate() {
                let line = direction as u8 * Self::PER_DIRECTION + line;
                let shift = 2 * (along + MAX_REACH as u8);
                lines.places[cell][direction] = Place { line, shift };
                lines.words[usize::from(line)] ^= (WALL as u64) << shift;
            }
        }
        lines
    }

    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        Cell::new(self.size.index(pos))
    }

    #[inline]
    pub fn pos(&self, cell: Cell) -> Pos {
        self.positions[cell]
    }

    /// What one step in each direction adds to a cell's number.
    #[inline]
    pub fn strides(&self) -> [i32; 4] {
        DIRECTIONS.map(|(dx, dy)| dx + dy * i32::from(self.size.width))
    }

    /// Puts `stone` on an empty cell, or lifts it off again.
    #[inline]
    pub fn toggle(&mut self, cell: Cell, stone: Stone) {
        for place in self.places[cell] {
            self.words[usize::from(place.line)] ^= (bits(stone) as u64) << place.shift;
        }
    }

    #[inline]
    pub fn windows(&self, cell: Cell) -> [Window; 4] {
        std::array::from_fn(|direction| {
            let Place { line, shift } = self.places[cell][direction];
            let turn = u32::from(shift) + 2 * Window::CENTRE as u32;
            Window(self.words[usize::from(line)].rotate_right(turn))
        })
    }
}
