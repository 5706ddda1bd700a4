//! One attempt at one shuffle.

use serde::{Deserialize, Serialize};

use super::{Move, Position};
use crate::model::history::History;

/// A move, and what the clock read when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    #[serde(flatten)]
    pub mv: Move,
    pub ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Game {
    record: Record,
    position: Position,
}

/// What is stored of a game. The rest follows from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Record {
    start: Position,
    history: History<Step>,
    assisted: bool,
}

impl Game {
    pub fn new(start: Position) -> Self {
        let position = start.clone();
        Self { record: Record { start, history: History::default(), assisted: false }, position }
    }

    pub fn start(&self) -> &Position {
        &self.record.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position after the first `steps` steps.
    pub fn position_after(&self, steps: usize) -> Position {
        let mut position = self.start().clone();
        for step in self.steps().iter().take(steps) {
            position.apply(step.mv);
        }
        position
    }

    /// The steps that stand, oldest first.
    pub fn steps(&self) -> &[Step] {
        self.record.history.done()
    }

    /// The number of single-tile moves that stand.
    pub fn moves(&self) -> u32 {
        self.steps().iter().map(|step| u32::from(step.mv.tiles)).sum()
    }

    pub fn is_won(&self) -> bool {
        self.position.is_solved()
    }

    /// Whether any move was made, even if it was taken back.
    pub fn has_begun(&self) -> bool {
        self.record.history.can_undo() || self.record.history.can_redo()
    }

    pub fn is_assisted(&self) -> bool {
        self.record.assisted
    }

    pub fn mark_assisted(&mut self) {
        self.record.assisted = true;
    }

    /// Makes a move, unless it is illegal or the game is won.
    pub fn play(&mut self, step: Step) -> bool {
        let moved = !self.is_won() && self.position.apply(step.mv);
        if moved {
            self.record.history.push(step);
        }
        moved
    }

    pub fn can_undo(&self) -> bool {
        !self.is_won() && self.record.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        !self.is_won() && self.record.history.can_redo()
    }

    /// Takes back a step, and returns the move that did so.
    pub fn undo(&mut self) -> Option<Move> {
        if !self.can_undo() {
            return None;
        }
        let mv = self.record.history.undo()?.mv.reversed();
        self.mark_assisted();
        self.position.apply(mv).then_some(mv)
    }

    pub fn redo(&mut self) -> Option<Move> {
        if !self.can_redo() {
            return None;
        }
        let mv = self.record.history.redo()?.mv;
        self.position.apply(mv).then_some(mv)
    }
}

impl TryFrom<Record> for Game {
    type Error = &'static str;

    fn try_from(record: Record) -> Result<Self, Self::Error> {
        let mut whole = record.history.clone();
        while whole.redo().is_some() {}
        let mut end = record.start.clone();
        if !whole.done().iter().all(|step| end.apply(step.mv)) {
            return Err("a move leaves the board");
        }
        let mut game = Self { record, position: end };
        game.position = game.position_after(game.steps().len());
        Ok(game)
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        game.record
    }
}
