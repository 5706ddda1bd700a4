//! The rules.

use serde::{Deserialize, Serialize};

use super::{Board, Layout, Position, Seen};
use crate::model::grid::{Grid, Pos};
use crate::model::history::History;

/// What the player has put on a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    Flag,
    Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Pos),
    Mark(Pos, Mark),
    /// Opens the unflagged neighbours of a number that has as many flags around it.
    Chord(Pos),
    /// Opens every unflagged cell, once there are as many flags as mines.
    OpenRest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    Lost,
}

/// How a cell shows. The last three appear only after a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Covered,
    Flag,
    Question,
    Number(u8),
    Mine,
    Exploded,
    WrongFlag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cell {
    Covered(Mark),
    Open,
}

/// One cell's part in a move.
#[derive(Clone, Copy, Debug)]
struct Change {
    pos: Pos,
    from: Cell,
    to: Cell,
}

#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    /// Absent until [`Game::lay`], and until then nothing opens.
    layout: Option<Layout>,
    cells: Grid<Cell>,
    history: History<Vec<Change>>,
    flags: usize,
    safe_open: usize,
    mines_open: usize,
}

impl Game {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            layout: None,
            cells: Grid::filled(board.size(), Cell::Covered(Mark::None)),
            history: History::default(),
            flags: 0,
            safe_open: 0,
            mines_open: 0,
        }
    }

    pub fn with_layout(layout: Layout) -> Self {
        let mut game = Self::new(layout.board());
        game.lay(layout);
        game
    }

    /// Places the mines, keeping the flags already set.
    pub fn lay(&mut self, layout: Layout) {
        assert!(self.layout.is_none() && layout.board() == self.board);
        self.layout = Some(layout);
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.mines_open > 0 {
            Some(Outcome::Lost)
        } else {
            (self.safe_open == self.board.safe_cells()).then_some(Outcome::Won)
        }
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        self.cells[pos] == Cell::Open
    }

    pub fn has_open_cells(&self) -> bool {
        self.safe_open + self.mines_open > 0
    }

    /// Mines less flags, which goes below zero with too many flags.
    pub fn mines_left(&self) -> i32 {
        match self.outcome() {
            Some(Outcome::Won) => 0,
            _ => self.board.mines() as i32 - self.flags as i32,
        }
    }

    pub fn can_open_rest(&self) -> bool {
        self.flags == self.board.mines() && self.has_open_cells() && self.outcome().is_none()
    }

    pub fn face(&self, pos: Pos) -> Face {
        let number = self.layout.as_ref().and_then(|layout| layout.number(pos));
        match (self.cells[pos], self.outcome(), number) {
            (Cell::Open, _, Some(number)) => Face::Number(number),
            (Cell::Open, _, None) => Face::Exploded,
            (Cell::Covered(Mark::Flag), Some(Outcome::Lost), Some(_)) => Face::WrongFlag,
            (Cell::Covered(Mark::Flag), ..) | (_, Some(Outcome::Won), _) => Face::Flag,
            (_, Some(Outcome::Lost), None) => Face::Mine,
            (Cell::Covered(Mark::Question), ..) => Face::Question,
            (Cell::Covered(Mark::None), ..) => Face::Covered,
        }
    }

    pub fn position(&self) -> Position {
        let cells = Grid::from_fn(self.board.size(), |pos| match self.face(pos) {
            Face::Number(number) => Seen::Open(number),
            Face::Flag | Face::WrongFlag => Seen::Flagged,
            _ => Seen::Covered,
        });
        Position { board: self.board, cells }
    }

    /// The cells that a move asks to open, before any flood. Empty if it opens nothing.
    pub fn targets(&self, mv: Move) -> Vec<Pos> {
        let size = self.board.size();
        let openable = |pos: &Pos| self.is_openable(*pos);
        match mv {
            Move::Open(pos) => Some(pos).filter(openable).into_iter().collect(),
            Move::Chord(pos) if self.is_satisfied(pos) => {
                size.neighbours(pos).filter(openable).collect()
            }
            Move::OpenRest if self.can_open_rest() => size.positions().filter(openable).collect(),
            _ => Vec::new(),
        }
    }

    /// Plays a move and returns the cells it changed: none if the rules make nothing of it.
    pub fn apply(&mut self, mv: Move) -> Vec<Pos> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let changes = match mv {
            Move::Mark(pos, mark) => self.mark(pos, mark),
            _ => self.flood(self.targets(mv)),
        };
        let changed: Vec<_> = changes.iter().map(|change| change.pos).collect();
        if !changed.is_empty() {
            self.history.push(changes);
        }
        changed
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Takes back the last move, even one that ended the game, and returns the cells it changed.
    pub fn undo(&mut self) -> Vec<Pos> {
        let changes = self.history.undo().cloned().unwrap_or_default();
        changes.iter().map(|change| self.set(change.pos, change.from).pos).collect()
    }

    pub fn redo(&mut self) -> Vec<Pos> {
        let changes = self.history.redo().cloned().unwrap_or_default();
        changes.iter().map(|change| self.set(change.pos, change.to).pos).collect()
    }

    fn is_openable(&self, pos: Pos) -> bool {
        matches!(self.cells[pos], Cell::Covered(Mark::None | Mark::Question))
    }

    fn is_satisfied(&self, pos: Pos) -> bool {
        let flagged = |near: &Pos| self.cells[*near] == Cell::Covered(Mark::Flag);
        let flags = self.board.size().neighbours(pos).filter(flagged).count();
        self.face(pos) == Face::Number(flags as u8)
    }

    fn mark(&mut self, pos: Pos, mark: Mark) -> Vec<Change> {
        match self.cells[pos] {
            Cell::Covered(old) if old != mark => vec![self.set(pos, Cell::Covered(mark))],
            _ => Vec::new(),
        }
    }

    /// Opens `waiting`, and outward from each zero. A flag stops the flood, right or wrong.
    fn flood(&mut self, mut waiting: Vec<Pos>) -> Vec<Change> {
        let mut changes = Vec::new();
        while let (Some(pos), Some(layout)) = (waiting.pop(), &self.layout) {
            if self.is_openable(pos) {
                if layout.number(pos) == Some(0) {
                    waiting.extend(layout.size().neighbours(pos));
                }
                changes.push(self.set(pos, Cell::Open));
            }
        }
        changes
    }

    /// The only writer of `cells`, so the counters cannot drift from them.
    fn set(&mut self, pos: Pos, to: Cell) -> Change {
        let from = std::mem::replace(&mut self.cells[pos], to);
        let is_mine = self.layout.as_ref().is_some_and(|layout| layout.is_mine(pos));
        for (cell, by) in [(from, -1), (to, 1)] {
            let counter = match cell {
                Cell::Open if is_mine => &mut self.mines_open,
                Cell::Open => &mut self.safe_open,
                Cell::Covered(Mark::Flag) => &mut self.flags,
                Cell::Covered(_) => continue,
            };
            *counter = counter.wrapping_add_signed(by);
        }
        Change { pos, from, to }
    }
}
