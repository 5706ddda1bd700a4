//! Where the mines are.

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Board, BoardError};
use crate::model::grid::{Grid, Pos, Size};

/// What the first click of a game is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum FirstClick {
    /// The cell holds no mine
    Safe,
    /// Nor do its neighbours, wherever the board has room for that
    #[default]
    Opening,
}

/// A board with its mines placed. In JSON it is its text form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Layout {
    board: Board,
    /// Each cell's count of neighbouring mines, or `None` on a mine.
    numbers: Grid<Option<u8>>,
    start: Option<Pos>,
}

impl Layout {
    pub fn new(mines: &Grid<bool>) -> Result<Self, BoardError> {
        let size = mines.size();
        let mined = || mines.iter().filter(|cell| *cell.1).map(|cell| cell.0);
        let board = Board::new(size.width.into(), size.height.into(), mined().count())?;
        Ok(Self::with_mines(board, mined()))
    }

    /// Places the mines uniformly among the cells that `first` leaves free.
    pub fn random(board: Board, first: Pos, promise: FirstClick, random: &mut impl Rng) -> Self {
        let size = board.size();
        let has_room = board.safe_cells() > size.neighbours(first).count();
        let kept_clear = u8::from(promise == FirstClick::Opening && has_room);
        let mut free: Vec<_> =
            size.positions().filter(|p| p.distance(first) > kept_clear).collect();
        let (mines, _) = free.partial_shuffle(random, board.mines());
        Self::with_mines(board, mines.iter().copied())
    }

    fn with_mines(board: Board, mines: impl Iterator<Item = Pos>) -> Self {
        let size = board.size();
        let mut numbers = Grid::filled(size, Some(0));
        for mine in mines {
            numbers[mine] = None;
            for near in size.neighbours(mine) {
                numbers[near] = numbers[near].map(|count| count + 1);
            }
        }
        Self { board, numbers, start: None }
    }

    /// Names the cell to begin on. One that is off the board or mined is left out.
    #[must_use]
    pub fn starting_at(mut self, start: Option<Pos>) -> Self {
        self.start = start.filter(|&pos| self.size().contains(pos) && !self.is_mine(pos));
        self
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn start(&self) -> Option<Pos> {
        self.start
    }

    pub fn is_mine(&self, pos: Pos) -> bool {
        self.numbers[pos].is_none()
    }

    /// The number that a safe cell shows.
    pub fn number(&self, pos: Pos) -> Option<u8> {
        self.numbers[pos]
    }

    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.size().positions().filter(|&pos| self.is_mine(pos))
    }
}
