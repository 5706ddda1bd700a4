//! Where every tile is.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Direction, Move};
use crate::model::Random;
use crate::model::grid::{Pos, Size};

pub const MIN_SIDE: u8 = 2;
pub const MAX_SIDE: u8 = 10;

/// A tile, known by the cell where it belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// From 1, in reading order.
    pub number: u8,
    pub home: Pos,
}

/// An arrangement that can be solved. The goal has the tiles in order and the gap last.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Position {
    size: Size,
    /// For each cell, the index of its occupant's home. The gap's home is the last cell.
    homes: Vec<u8>,
    gap: Pos,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("{}", tr!("“{text}” is not a tile’s number; a position looks like 1 2 3/4 5 6/7 0 8",
        text = .0))]
    NotANumber(String),
    #[error("{}", tr!("a position needs rows, split by “/” as in 1 2 3/4 5 6/7 0 8"))]
    NoRows,
    #[error("{}", tr!("row {row} has a length of {found}, but the first row’s is {expected}",
        row = .row, found = .found, expected = .expected))]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("{}", tr!("a puzzle has from {least} to {most} cells a side, not {width}×{height}",
        least = MIN_SIDE, most = MAX_SIDE, width = .width, height = .height))]
    Size { width: usize, height: usize },
    #[error("{}", tr!("this puzzle has tiles 1 to {last} and 0 for the gap, but no {number}",
        last = .last, number = .number))]
    OutOfRange { number: usize, last: usize },
    #[error("{}", tr!("{number} appears more than once", number = .0))]
    Repeated(usize),
    #[error("{}", tr!("this position is unsolvable: sliding always leaves two tiles swapped"))]
    Unsolvable,
}

/// A size that a puzzle can have.
pub fn checked_size(width: usize, height: usize) -> Result<Size, PositionError> {
    let side = |cells| u8::try_from(cells).ok().filter(|side| (MIN_SIDE..=MAX_SIDE).contains(side));
    let sides = side(width).zip(side(height)).ok_or(PositionError::Size { width, height })?;
    Ok(Size::new(sides.0, sides.1))
}

impl Position {
    pub fn solved(size: Size) -> Self {
        Self::unchecked(size, (0..size.area() as u8).collect())
    }

    /// Any solvable position but the goal, each as likely as the others.
    pub fn shuffled(size: Size, random: &mut Random) -> Self {
        let mut homes = Self::solved(size).homes;
        loop {
            homes.shuffle(random);
            let position = Self::unchecked(size, homes.clone());
            if position.is_solvable() && !position.is_solved() {
                return position;
            }
        }
    }

    /// From one number for each cell in reading order, with 0 for the gap.
    pub(super) fn from_numbers(size: Size, numbers: &[usize]) -> Result<Self, PositionError> {
        let last = size.area() - 1;
        let mut homes = Vec::new();
        for &number in numbers {
            if number > last {
                return Err(PositionError::OutOfRange { number, last });
            }
            let home = number.checked_sub(1).unwrap_or(last) as u8;
            if homes.contains(&home) {
                return Err(PositionError::Repeated(number));
            }
            homes.push(home);
        }
        let position = Self::unchecked(size, homes);
        if position.is_solvable() { Ok(position) } else { Err(PositionError::Unsolvable) }
    }

    fn unchecked(size: Size, homes: Vec<u8>) -> Self {
        let gap = homes.iter().position(|&home| usize::from(home) == size.area() - 1);
        Self { size, homes, gap: size.pos(gap.expect("every arrangement has a gap")) }
    }

    /// A move swaps two cells and takes the gap one step, so the two parities change together.
    fn is_solvable(&self) -> bool {
        let later_and_lower = |(at, home)| self.homes[at..].iter().filter(|&h| h < home).count();
        let inversions: usize = self.homes.iter().enumerate().map(later_and_lower).sum();
        let gap_steps = steps_between(self.gap, self.size.pos(self.size.area() - 1));
        inversions % 2 == usize::from(gap_steps % 2)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn gap(&self) -> Pos {
        self.gap
    }

    pub(super) fn homes(&self) -> &[u8] {
        &self.homes
    }

    /// `None` for the gap.
    pub fn tile(&self, pos: Pos) -> Option<Tile> {
        let home = self.homes[self.size.index(pos)];
        (pos != self.gap).then(|| Tile { number: home + 1, home: self.size.pos(home.into()) })
    }

    pub fn is_solved(&self) -> bool {
        self.homes.is_sorted()
    }

    /// The move that slides the tile at `pos`, and all between it and the gap.
    pub fn move_from(&self, pos: Pos) -> Option<Move> {
        let direction = Direction::between(pos, self.gap).filter(|_| self.size.contains(pos))?;
        Some(Move { direction, tiles: steps_between(pos, self.gap) })
    }

    /// The cells of the tiles that a move slides, from the gap outwards. None if it is illegal.
    pub fn run(&self, mv: Move) -> Vec<Pos> {
        let behind = |count| mv.direction.opposite().ahead(self.gap, count, self.size);
        (1..=mv.tiles).map(behind).collect::<Option<_>>().unwrap_or_default()
    }

    /// Makes a move, if it is legal.
    pub fn apply(&mut self, mv: Move) -> bool {
        let run = self.run(mv);
        for &pos in &run {
            self.homes.swap(self.size.index(pos), self.size.index(self.gap));
            self.gap = pos;
        }
        !run.is_empty()
    }
}

/// The Manhattan distance.
pub(super) fn steps_between(a: Pos, b: Pos) -> u8 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}
