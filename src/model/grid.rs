//! Places on a rectangular board, and a value for each.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A cell, counted from 0 at the top left. In JSON it is `[x, y]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(from = "(u8, u8)", into = "(u8, u8)")]
pub struct Pos {
    pub x: u8,
    pub y: u8,
}

impl Pos {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// How many king's moves apart two cells are.
    pub fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl From<(u8, u8)> for Pos {
    fn from((x, y): (u8, u8)) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for (u8, u8) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl std::str::FromStr for Pos {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split_once(',')
            .and_then(|(x, y)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
            .ok_or_else(|| tr!("“{text}” is not a cell such as 3,3", text = text))
    }
}

/// The extent of a board, in cells.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

impl Size {
    pub const fn new(width: u8, height: u8) -> Self {
        Self { width, height }
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn contains(self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    /// The cell in column `x` and row `y`, if that is on the board.
    pub fn at(self, x: i32, y: i32) -> Option<Pos> {
        let pos = Pos::new(x.try_into().ok()?, y.try_into().ok()?);
        self.contains(pos).then_some(pos)
    }

    /// A cell's place in reading order.
    pub const fn index(self, pos: Pos) -> usize {
        pos.y as usize * self.width as usize + pos.x as usize
    }

    /// The inverse of [`Self::index`].
    pub const fn pos(self, index: usize) -> Pos {
        Pos::new((index % self.width as usize) as u8, (index / self.width as usize) as u8)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos::new(x, y)))
    }

    /// The up to eight cells that touch `pos`, in reading order.
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        const AROUND: [(u8, u8); 8] =
            [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)];
        let step = |from: u8, by: u8| from.wrapping_add(by).wrapping_sub(1);
        AROUND
            .into_iter()
            .map(move |(dx, dy)| Pos::new(step(pos.x, dx), step(pos.y, dy)))
            .filter(move |&near| self.contains(near))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// One value for each cell of a board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.area()] }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        cells.extend(size.positions().map(value));
        Self { size, cells }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The values in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(usize::from(self.size.width).max(1))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        debug_assert!(self.size.contains(pos));
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        debug_assert!(self.size.contains(pos));
        &mut self.cells[self.size.index(pos)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_are_the_cells_one_step_away() {
        for size in [Size::new(1, 1), Size::new(1, 4), Size::new(5, 3)] {
            for pos in size.positions() {
                let near = size.positions().filter(|other| other.distance(pos) == 1);
                assert!(size.neighbours(pos).eq(near));
                assert_eq!(size.pos(size.index(pos)), pos);
            }
        }
    }
}
