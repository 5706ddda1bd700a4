//! The move to play now, and why.

use std::time::Duration;

use crate::model::cancel::Cancel;
use crate::model::gomoku::engine::cells::Cell;
use crate::model::gomoku::engine::position::Position;
use crate::model::gomoku::engine::shape::{Shape, Threat};
use crate::model::gomoku::engine::{Analysis, Engine, Limits, Situation};
use crate::model::gomoku::rules::{Board, FIVE, Stone};
use crate::model::grid::Pos;

const THINKING_TIME: Duration = Duration::from_millis(600);
/// For each move of a winning line. The engine remembers most of them from its proof.
const ATTACK: Limits = Limits { nodes: 20_000, ..Limits::NONE };
const DEFENCE: Limits = Limits { nodes: 2000, ..Limits::NONE };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    MakesFive,
    BlocksFour,
    AnswersThree,
    /// The opponent could have made two fours with one stone, in one line or in two.
    AnswersDoubleFour,
    /// Two fours, a four and a three, or two threes, and proven to win.
    DoubleThreat,
    /// Five comes within this many of the player's moves, counting this one, whatever the replies.
    ForcedWin {
        moves: usize,
    },
    BestFound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub pos: Pos,
    pub reason: Reason,
    /// After a proven win, both players' moves from `pos` to the five, if they could be retraced.
    /// Otherwise empty.
    pub line: Vec<Pos>,
}

impl Hint {
    /// What to do, such as “Block at h8”.
    pub fn headline(&self, board: &Board) -> String {
        let point = board.name(self.pos);
        match self.reason {
            Reason::MakesFive => tr!("Win at {point}", point = point),
            Reason::BlocksFour | Reason::AnswersThree | Reason::AnswersDoubleFour => {
                tr!("Block at {point}", point = point)
            }
            Reason::DoubleThreat | Reason::ForcedWin { .. } => {
                tr!("Attack at {point}", point = point)
            }
            Reason::BestFound => tr!("Play {point}", point = point),
        }
    }

    /// Why, as a sentence.
    pub fn explanation(&self) -> String {
        match self.reason {
            Reason::MakesFive => tr!("It makes five in a row."),
            Reason::BlocksFour => tr!("It blocks a four, which would be five next move."),
            Reason::AnswersThree => {
                tr!("It answers an open three, which would become an open four.")
            }
            Reason::AnswersDoubleFour => tr!("It stops a move that would make two fours at once."),
            Reason::DoubleThreat => tr!("It makes two threats, and only one can be answered."),
            Reason::ForcedWin { moves } => {
                trn!("It wins by force in {n} move.", "It wins by force in {n} moves.", moves)
            }
            Reason::BestFound => tr!("It is the best move found."),
        }
    }
}

/// A hint within a second, on every core, unless the game is over or the search was cancelled.
pub fn hint(situation: &Situation, cancel: &Cancel) -> Option<Hint> {
    if situation.winner().is_some() {
        return None;
    }
    let mut engine = Engine::default();
    let analysis = engine.best_move(situation, Limits::all_cores(THINKING_TIME), cancel)?;
    let line = winning_line(&mut engine, situation, analysis, cancel).unwrap_or_default();
    let reason = reason(situation, analysis, line.len().div_ceil(2));
    (!cancel.is_cancelled()).then_some(Hint { pos: analysis.best, reason, line })
}

fn reason(situation: &Situation, analysis: Analysis, moves_shown: usize) -> Reason {
    let mut position = Position::new(situation);
    let (own, cell) = (position.to_move(), position.lines().cell(analysis.best));
    let shapes = position.shapes(cell);
    let faces_three = |position: &Position| {
        let mut cells = position.cells(!own, Threat::Unstoppable).into_iter();
        cells.any(|cell| makes_open_four(position, !own, cell) && position.allows(!own, cell))
    };
    if shapes.threat(own) == Threat::Five {
        return Reason::MakesFive;
    }
    if shapes.threat(!own) == Threat::Five {
        return Reason::BlocksFour;
    }
    if let Some(moves) = analysis.score.moves_to_five().filter(|_| analysis.score.is_win()) {
        let double = shapes.threat(own) >= Threat::DoubleThree
            && !makes_open_four(&position, own, cell)
            && moves <= 3;
        let moves = moves.max(moves_shown);
        return if double { Reason::DoubleThreat } else { Reason::ForcedWin { moves } };
    }
    let (faced_three, was_threatened) = (faces_three(&position), position.is_threatened());
    position.play(cell);
    if faced_three && !faces_three(&position) {
        Reason::AnswersThree
    } else if was_threatened && !faced_three && position.first(!own, Threat::Unstoppable).is_none()
    {
        Reason::AnswersDoubleFour
    } else {
        Reason::BestFound
    }
}

/// To the engine, two fours in one line are an open four too. To a player it is four side by side.
fn makes_open_four(position: &Position, stone: Stone, cell: Cell) -> bool {
    let mut lines = position.lines().windows(cell).into_iter().enumerate();
    lines.any(|(direction, window)| {
        let empties = || window.empty_points(position.table().reach);
        let ends = empties().filter(|&at| at < 0).max().zip(empties().filter(|&at| at > 0).min());
        position.shapes(cell).shape(stone, direction) == Shape::OpenFour
            && ends.is_some_and(|(before, after)| after.abs_diff(before) as usize == FIVE)
    })
}

/// Plays a proven win out against the longest defence found.
fn winning_line(
    engine: &mut Engine,
    situation: &Situation,
    proof: Analysis,
    cancel: &Cancel,
) -> Option<Vec<Pos>> {
    if !proof.score.is_win() {
        return None;
    }
    let mut game = situation.clone();
    game.play(proof.best);
    while game.winner().is_none() {
        let attacks = game.to_move() == situation.to_move();
        let next = engine.analyze(&game, if attacks { ATTACK } else { DEFENCE }, cancel)?;
        if attacks && !next.score.is_win() {
            return None;
        }
        game.play(next.best);
    }
    let line = &game.moves()[situation.moves().len()..];
    (game.winner() == Some(situation.to_move())).then(|| line.to_vec())
}
