//! A game and who plays it: two people, or one against the computer.

use serde::{Deserialize, Serialize};

use super::engine::{Computer, Decision, Level, Situation};
use super::rules::{Rule, Stone};
use super::{Game, Move, Outcome, Phase, Seat};
use crate::model::cancel::Cancel;

/// The computer in one of the seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opponent {
    pub level: Level,
    pub seat: Seat,
    /// Differs from game to game, so that the same moves get different answers.
    pub seed: u32,
}

impl Opponent {
    /// All the moves of its turn, which in Swap2 may be several. `None` if cancelled.
    pub fn think(self, game: &Game, cancel: &Cancel) -> Option<Vec<Move>> {
        let situation = Situation::from(game);
        let computer = Computer::new(self.level, self.seed.into());
        Some(match game.phase() {
            Phase::Laying { .. } if game.stones().is_empty() => {
                computer.propose(&situation, cancel)?.map(Move::Place).into()
            }
            Phase::Choosing(_) => match computer.decide(&situation, cancel)? {
                Decision::TakeBlack => vec![Move::Take(Stone::Black)],
                Decision::TakeWhite(pos) => vec![Move::Take(Stone::White), Move::Place(pos)],
                Decision::AddTwo(stones) => {
                    [Move::AddTwo].into_iter().chain(stones.map(Move::Place)).collect()
                }
            },
            _ => vec![Move::Place(computer.choose_move(&situation, cancel)?)],
        })
    }
}

impl From<&Game> for Situation {
    fn from(game: &Game) -> Self {
        let board = game.board();
        Self::new(board.size(), board.rule(), game.stones())
            .expect("a game's board has a valid size")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    pub game: Game,
    pub computer: Option<Opponent>,
    /// It had a hint or an undo, or began from a position. A win then does not count.
    pub assisted: bool,
    /// It had ended, and that was undone.
    #[serde(default)]
    pub continued: bool,
}

impl Contest {
    /// The computer, when it is to act.
    pub fn thinker(&self) -> Option<Opponent> {
        self.computer.filter(|computer| self.game.turn() == Some(computer.seat))
    }

    pub fn awaits_person(&self) -> bool {
        self.game.turn().is_some() && self.thinker().is_none()
    }

    /// The colour of the person who faces the computer, once that is settled.
    pub fn own_colour(&self) -> Option<Stone> {
        self.game.colour(self.computer?.seat.other())
    }

    /// Whether a person has made a move.
    pub fn can_undo(&self) -> bool {
        let computer_opens = self.computer.is_some_and(|computer| computer.seat == Seat::First);
        self.game.moves().len() > if computer_opens { self.game.opening().first_turn() } else { 0 }
    }

    /// Goes back to a person's turn. A resignation is taken back alone.
    pub fn undo(&mut self) {
        if self.can_undo() {
            self.assisted = true;
            self.continued |= self.game.outcome().is_some();
            while let Some(Move::Place(_) | Move::Take(_) | Move::AddTwo) = self.game.undo()
                && self.thinker().is_some()
            {}
        }
    }

    pub fn redo(&mut self) {
        while self.game.redo().is_some() && self.thinker().is_some() {}
    }

    /// The move by which the person at the board would give up, where that is possible.
    pub fn resignation(&self) -> Option<Move> {
        let stone = self.own_colour().unwrap_or(self.game.to_move());
        (self.game.phase() == Phase::Playing && self.can_undo()).then_some(Move::Resign(stone))
    }

    /// Whether there is anything to come back to after a restart.
    pub fn is_under_way(&self) -> bool {
        self.game.outcome().is_none() && (!self.game.moves().is_empty() || self.game.can_redo())
    }

    pub fn result(&self) -> Option<GameResult> {
        Some(GameResult {
            outcome: self.game.outcome()?,
            size: self.game.board().size(),
            rule: self.game.board().rule(),
            level: self.computer.map(|computer| computer.level),
            own_colour: self.own_colour(),
            moves: self.game.stones().len() as u32,
            assisted: self.assisted,
            continued: self.continued,
        })
    }
}

/// A finished game, as the records keep it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub outcome: Outcome,
    pub size: u8,
    pub rule: Rule,
    /// Both are absent from a game between two people.
    pub level: Option<Level>,
    pub own_colour: Option<Stone>,
    pub moves: u32,
    pub assisted: bool,
    /// A later ending of a game that is in the records already.
    #[serde(default)]
    pub continued: bool,
}

impl GameResult {
    /// Whether the computer was beaten without help.
    pub fn is_unaided_win(&self) -> bool {
        !self.assisted && self.own_colour.is_some_and(|own| self.outcome.winner() == Some(own))
    }

    /// Whether the computer won.
    pub fn is_loss(&self) -> bool {
        self.own_colour.is_some_and(|own| self.outcome.winner() == Some(!own))
    }
}
