//! Points as small numbers, and sets of them as bits.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

/// A power of two that holds the largest board, so that masking replaces bounds checks.
const CAPACITY: usize = 512;
const WORDS: usize = CAPACITY / 64;

/// A point's place in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    pub const BITS: u32 = CAPACITY.ilog2();
    /// Lies beyond every board.
    pub const NOWHERE: Self = Self(CAPACITY as u16 - 1);

    /// The cell numbered by the low [`Self::BITS`] bits of `index`.
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self((index % CAPACITY) as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % CAPACITY
    }

    #[inline]
    pub const fn offset(self, by: i32) -> Self {
        Self(self.0.wrapping_add(by as u16))
    }
}

/// A value for each cell.
#[derive(Clone)]
pub struct CellMap<T>(Box<[T; CAPACITY]>);

impl<T: Copy + Default> Default for CellMap<T> {
    fn default() -> Self {
        Self(Box::new([T::default(); CAPACITY]))
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    #[inline]
    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.index() % 64);
    }

    #[inline]
    fn combine(self, other: Self, word: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| word(self.0[index], other.0[index])))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        let occupied = (0..WORDS).fold(0, |mask, word| mask | u32::from(self.0[word] != 0) << word);
        Cells { set: self, occupied }
    }
}

/// The members of a set, in reading order.
pub struct Cells {
    set: CellSet,
    /// A bit for each word that still has members.
    occupied: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.occupied == 0 {
            return None;
        }
        let index = self.occupied.trailing_zeros() as usize % WORDS;
        let word = &mut self.set.0[index];
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        self.occupied &= self.occupied - u32::from(*word == 0);
        Some(Cell::new(index * 64 + bit))
    }
}
