//! What the player sees. Solvers take this, so they cannot look at hidden mines.

use super::Board;
use crate::model::grid::{Grid, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seen {
    Covered,
    /// The player's claim, which may be wrong.
    Flagged,
    Open(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    /// Has the size of `board`.
    pub cells: Grid<Seen>,
}

impl Position {
    pub fn size(&self) -> Size {
        self.board.size()
    }
}
