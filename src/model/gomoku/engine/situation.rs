//! What the engine and the coach are asked about.

use crate::model::gomoku::rules::{Board, Rule, SizeError, Stone};
use crate::model::grid::Pos;

/// A board, the order in which its stones came, and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    board: Board,
    moves: Vec<Pos>,
    to_move: Stone,
}

impl Situation {
    /// The game after `moves`, which are different points of the board, black's first.
    pub fn new(size: u8, rule: Rule, moves: &[Pos]) -> Result<Self, SizeError> {
        let board = Board::new(size, rule)?.with_moves(moves);
        Ok(Self { board, moves: moves.to_vec(), to_move: Stone::to_move(moves.len()) })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Pos] {
        &self.moves
    }

    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    /// The player who made five with the last move.
    pub fn winner(&self) -> Option<Stone> {
        self.board.winning_line(*self.moves.last()?).map(|_| !self.to_move)
    }

    /// Plays on an empty point.
    pub fn play(&mut self, pos: Pos) {
        self.board.place(pos, self.to_move);
        self.moves.push(pos);
        self.to_move = !self.to_move;
    }

    /// For setting up stones that did not come in turn.
    pub fn give_turn_to(&mut self, stone: Stone) {
        self.to_move = stone;
    }

    /// Takes the last move back and returns it.
    pub fn undo(&mut self) -> Option<Pos> {
        let pos = self.moves.pop()?;
        self.to_move = self.board[pos]?;
        self.board.remove(pos);
        Some(pos)
    }
}
