//! Moves, and routes made of them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::model::grid::{Pos, Size};

/// The way a tile moves. The gap goes the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Up,
    Left,
    Down,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// The change in column and row.
    pub const fn offset(self) -> (i32, i32) {
        [(0, -1), (-1, 0), (0, 1), (1, 0)][self as usize]
    }

    /// The way from one cell to another in the same row or column.
    pub fn between(from: Pos, to: Pos) -> Option<Self> {
        let sign = |from: u8, to: u8| to.cmp(&from) as i32;
        Self::ALL.into_iter().find(|way| way.offset() == (sign(from.x, to.x), sign(from.y, to.y)))
    }

    /// The cell `count` steps this way from `pos`, if that is on the board.
    pub fn ahead(self, pos: Pos, count: u8, size: Size) -> Option<Pos> {
        let ((dx, dy), count) = (self.offset(), i32::from(count));
        size.at(i32::from(pos.x) + dx * count, i32::from(pos.y) + dy * count)
    }
}

/// A run of tiles sliding together. It counts as one single-tile move for each of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub direction: Direction,
    pub tiles: u8,
}

impl Move {
    pub const fn single(direction: Direction) -> Self {
        Self { direction, tiles: 1 }
    }

    pub const fn reversed(self) -> Self {
        Self { direction: self.direction.opposite(), ..self }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["U", "L", "D", "R"][self.direction as usize])?;
        if self.tiles > 1 { self.tiles.fmt(f) } else { Ok(()) }
    }
}

/// A sequence of single-tile moves, written like `URDL2U`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// Last move first, because a route changes at its start as the player moves.
    backwards: Vec<Direction>,
}

impl Route {
    pub fn len(&self) -> usize {
        self.backwards.len()
    }

    pub fn is_empty(&self) -> bool {
        self.backwards.is_empty()
    }

    /// The route with each run in one direction as one move.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let runs = self.backwards.chunk_by(Direction::eq).rev();
        runs.map(|run| Move { direction: run[0], tiles: run.len() as u8 })
    }

    /// Puts a move in front. As far as it undoes the route's start, the two cancel out.
    pub fn prepend(&mut self, mv: Move) {
        for _ in 0..mv.tiles {
            if self.backwards.pop_if(|first| *first == mv.direction.opposite()).is_none() {
                self.backwards.push(mv.direction);
            }
        }
    }

    /// Searches find their moves last to first.
    pub(super) fn from_last(directions: impl IntoIterator<Item = Direction>) -> Self {
        let mut route = Self::default();
        directions.into_iter().for_each(|direction| route.prepend(Move::single(direction)));
        route
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.moves().try_for_each(|mv| mv.fmt(f))
    }
}
