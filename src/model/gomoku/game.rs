//! A game: stones in turn, the choices of a Swap2 opening, and resigning, all of which can be undone.

use serde::{Deserialize, Serialize};

use super::rules::{Board, Illegal, Rule, Stone};
use crate::model::grid::Pos;
use crate::model::history::History;

/// The stones that the first seat lays in Swap2.
const OPENING_STONES: usize = 3;
/// The stones on the board once the second seat has added two.
const EXTENDED_STONES: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    #[default]
    Free,
    /// One player lays three stones. The other picks a colour, or adds two and passes the pick back.
    Swap2,
}

impl Opening {
    /// How many stones the first seat places before the second acts.
    pub const fn first_turn(self) -> usize {
        match self {
            Self::Free => 1,
            Self::Swap2 => OPENING_STONES,
        }
    }
}

/// A player, whose colour Swap2 may change. The first seat places the first stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    Place(Pos),
    /// Picks a colour in Swap2.
    Take(Stone),
    /// Declines to pick, in order to lay two more stones.
    AddTwo,
    Resign(Stone),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// This colour made five.
    Five(Stone),
    /// This colour gave up.
    Resigned(Stone),
    /// The side to move has nowhere to play.
    Draw,
}

impl Outcome {
    pub fn winner(self) -> Option<Stone> {
        match self {
            Self::Five(stone) => Some(stone),
            Self::Resigned(stone) => Some(!stone),
            Self::Draw => None,
        }
    }

    /// How a game of so many moves ended, by colour.
    pub fn sentence(self, moves: usize) -> String {
        match self {
            Self::Five(Stone::Black) => {
                trn!("Black wins in {n} move", "Black wins in {n} moves", moves)
            }
            Self::Five(Stone::White) => {
                trn!("White wins in {n} move", "White wins in {n} moves", moves)
            }
            Self::Resigned(Stone::White) => trn!(
                "Black wins by resignation after {n} move",
                "Black wins by resignation after {n} moves",
                moves
            ),
            Self::Resigned(Stone::Black) => trn!(
                "White wins by resignation after {n} move",
                "White wins by resignation after {n} moves",
                moves
            ),
            Self::Draw => trn!("A draw after {n} move", "A draw after {n} moves", moves),
        }
    }
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// In Swap2, one seat lays stones of both colours until the board holds `until`.
    Laying {
        seat: Seat,
        until: usize,
    },
    /// In Swap2, a seat picks a colour. The second may add two stones instead.
    Choosing(Seat),
    Playing,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("{}", tr!("the game is already over"))]
    Over,
    #[error("{}", tr!("it is not the turn for that"))]
    OutOfTurn,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Game {
    board: Board,
    opening: Opening,
    history: History<Move>,
    /// The stones in `history`, in order.
    stones: Vec<Pos>,
}

impl Default for Game {
    fn default() -> Self {
        let board = Board::new(Board::DEFAULT_SIZE, Rule::default());
        Self::new(board.expect("the default size is valid"), Opening::default())
    }
}

impl Game {
    /// `board` must be empty.
    pub fn new(board: Board, opening: Opening) -> Self {
        debug_assert!(board.points().cells().iter().all(Option::is_none));
        Self { board, opening, history: History::default(), stones: Vec::new() }
    }

    /// The same stones up to `count`, with colours settled and nothing to redo.
    pub fn after(&self, count: usize) -> Self {
        let mut game = self.clone();
        while game.undo().is_some() {}
        let mut game = Self::new(game.board, Opening::Free);
        self.stones.iter().take(count).for_each(|&pos| game.record(Move::Place(pos)));
        game
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    /// Every stone in the order played. Black is first, and the colours alternate.
    pub fn stones(&self) -> &[Pos] {
        &self.stones
    }

    pub fn moves(&self) -> &[Move] {
        self.history.done()
    }

    /// The colour of the next stone.
    pub fn to_move(&self) -> Stone {
        Stone::to_move(self.stones.len())
    }

    pub fn winning_line(&self) -> Option<Vec<Pos>> {
        self.board.winning_line(*self.stones.last()?)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(&Move::Resign(stone)) = self.moves().last() {
            Some(Outcome::Resigned(stone))
        } else if self.winning_line().is_some() {
            Some(Outcome::Five(!self.to_move()))
        } else {
            self.board.legal_points(self.to_move()).next().is_none().then_some(Outcome::Draw)
        }
    }

    pub fn phase(&self) -> Phase {
        if let Some(outcome) = self.outcome() {
            return Phase::Over(outcome);
        }
        let (seat, until) = if self.moves().contains(&Move::AddTwo) {
            (Seat::Second, EXTENDED_STONES)
        } else {
            (Seat::First, OPENING_STONES)
        };
        match self.black() {
            Some(_) => Phase::Playing,
            None if self.stones.len() < until => Phase::Laying { seat, until },
            None => Phase::Choosing(seat.other()),
        }
    }

    /// Whether the next move is a stone.
    pub fn takes_stones(&self) -> bool {
        matches!(self.phase(), Phase::Laying { .. } | Phase::Playing)
    }

    /// Who acts next.
    pub fn turn(&self) -> Option<Seat> {
        match self.phase() {
            Phase::Laying { seat, .. } | Phase::Choosing(seat) => Some(seat),
            Phase::Playing => self.seat(self.to_move()),
            Phase::Over(_) => None,
        }
    }

    /// Who plays a colour, once that is settled.
    pub fn seat(&self, stone: Stone) -> Option<Seat> {
        self.black().map(|black| if stone == Stone::Black { black } else { black.other() })
    }

    pub fn colour(&self, seat: Seat) -> Option<Stone> {
        self.black().map(|black| if seat == black { Stone::Black } else { Stone::White })
    }

    /// The points to mark as forbidden: none unless a black stone is due in renju.
    pub fn forbidden_points(&self) -> Vec<Pos> {
        if !self.board.rule().restricts(self.to_move()) || self.outcome().is_some() {
            return Vec::new();
        }
        self.board.forbidden_points().map(|(pos, _)| pos).collect()
    }

    pub fn apply(&mut self, mv: Move) -> Result<(), Refusal> {
        match (self.phase(), mv) {
            (Phase::Over(_), _) => return Err(Refusal::Over),
            (Phase::Laying { .. } | Phase::Playing, Move::Place(pos)) => {
                self.board.check(pos, self.to_move())?;
            }
            (Phase::Choosing(_), Move::Take(_))
            | (Phase::Choosing(Seat::Second), Move::AddTwo)
            | (Phase::Playing, Move::Resign(_)) => {}
            _ => return Err(Refusal::OutOfTurn),
        }
        self.record(mv);
        Ok(())
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) -> Option<Move> {
        let mv = *self.history.undo()?;
        if let Move::Place(pos) = mv {
            self.stones.pop();
            self.board.remove(pos);
        }
        Some(mv)
    }

    pub fn redo(&mut self) -> Option<Move> {
        let mv = *self.history.redo()?;
        self.show(mv);
        Some(mv)
    }

    fn record(&mut self, mv: Move) {
        self.history.push(mv);
        self.show(mv);
    }

    fn show(&mut self, mv: Move) {
        if let Move::Place(pos) = mv {
            self.board.place(pos, self.to_move());
            self.stones.push(pos);
        }
    }

    fn black(&self) -> Option<Seat> {
        if self.opening == Opening::Free {
            return Some(Seat::First);
        }
        let mut chooser = Seat::Second;
        for &mv in self.moves() {
            match mv {
                Move::AddTwo => chooser = Seat::First,
                Move::Take(Stone::Black) => return Some(chooser),
                Move::Take(Stone::White) => return Some(chooser.other()),
                Move::Place(_) | Move::Resign(_) => {}
            }
        }
        None
    }
}

/// A game in JSON. Reading plays every move again, so a damaged one cannot break the rules.
#[derive(Serialize, Deserialize)]
struct Stored {
    size: u8,
    rule: Rule,
    opening: Opening,
    moves: Vec<Move>,
    /// How many of the last moves have been taken back.
    undone: usize,
}

impl From<Game> for Stored {
    fn from(mut game: Game) -> Self {
        let undone = std::iter::from_fn(|| game.redo()).count();
        let (size, rule) = (game.board.size(), game.board.rule());
        Self { size, rule, opening: game.opening, moves: game.moves().to_vec(), undone }
    }
}

impl TryFrom<Stored> for Game {
    type Error = Box<dyn std::error::Error>;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let mut game = Self::new(Board::new(stored.size, stored.rule)?, stored.opening);
        stored.moves.into_iter().try_for_each(|mv| game.apply(mv))?;
        std::iter::from_fn(|| game.undo()).take(stored.undone).for_each(drop);
        Ok(game)
    }
}
