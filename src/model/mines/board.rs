//! The size of a board and how many mines it holds.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::model::grid::Size;
use crate::model::text::excerpt;

pub const MAX_SIDE: u8 = 100;

/// A playable size and mine count, written `30x16/99`. At least one cell is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    size: Size,
    mines: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("{}", tr!("“{text}” is not a board such as 30x16/99", text = .0))]
    Syntax(String),
    #[error("{}", tr!("a board has from 1 to {limit} cells a side, not {width}×{height}",
        limit = MAX_SIDE, width = .width, height = .height))]
    Size { width: usize, height: usize },
    #[error("{}", trn!("this board has room for {n} mine, not {mines}",
        "this board has room for {n} mines, not {mines}", *.room, mines = .mines))]
    TooManyMines { room: usize, mines: usize },
}

impl Board {
    pub const BEGINNER: Self = Self { size: Size::new(9, 9), mines: 10 };
    pub const SMALL: Self = Self { size: Size::new(8, 8), mines: 10 };
    pub const INTERMEDIATE: Self = Self { size: Size::new(16, 16), mines: 40 };
    pub const EXPERT: Self = Self { size: Size::new(30, 16), mines: 99 };
    pub const LEVELS: [Self; 4] = [Self::BEGINNER, Self::SMALL, Self::INTERMEDIATE, Self::EXPERT];

    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, BoardError> {
        let side = |cells| u8::try_from(cells).ok().filter(|side| (1..=MAX_SIDE).contains(side));
        let size = side(width).zip(side(height)).ok_or(BoardError::Size { width, height })?;
        let room = width * height - 1;
        if mines > room {
            return Err(BoardError::TooManyMines { room, mines });
        }
        Ok(Self { size: Size::new(size.0, size.1), mines: mines as u16 })
    }

    pub const fn size(self) -> Size {
        self.size
    }

    pub const fn mines(self) -> usize {
        self.mines as usize
    }

    pub const fn safe_cells(self) -> usize {
        self.size.area() - self.mines()
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::BEGINNER
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.size, self.mines)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let numbers = || {
            let (size, mines) = text.split_once('/')?;
            let (width, height) = size.split_once(['x', 'X', '×'])?;
            let number = |digits: &str| digits.trim().parse().ok();
            Some((number(width)?, number(height)?, number(mines)?))
        };
        let (width, height, mines) = numbers().ok_or_else(|| BoardError::Syntax(excerpt(text)))?;
        Self::new(width, height, mines)
    }
}

impl TryFrom<String> for Board {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Self, BoardError> {
        text.parse()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_boards_as_people_type_them() {
        for text in ["30x16/99", "30X16/99", " 30 × 16 / 99 "] {
            assert_eq!(text.parse(), Ok(Board::EXPERT));
        }
    }

    #[test]
    fn refusals_name_the_limit() {
        let refusal = |text: &str| text.parse::<Board>().unwrap_err().to_string();
        assert_eq!(refusal("101x5/1"), "a board has from 1 to 100 cells a side, not 101×5");
        assert_eq!(refusal("5x5/25"), "this board has room for 24 mines, not 25");
        assert_eq!(refusal("5x5"), "“5x5” is not a board such as 30x16/99");
    }
}
