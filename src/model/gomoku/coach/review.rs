//! Who stood better through a game, and where it turned.
//!
//! Positions are searched from the last to the first with one memory, so what was proven late in
//! the game is known when the moves that led there are judged.

use std::time::Duration;

use crate::model::cancel::Cancel;
use crate::model::gomoku::engine::{Analysis, Engine, Limits, Score, Situation};
use crate::model::gomoku::rules::{Board, Stone};
use crate::model::grid::Pos;

/// Shared among the positions of a game.
const TOTAL_TIME: Duration = Duration::from_secs(3);
const MOST_TIME_EACH: Duration = Duration::from_millis(150);
/// A move that keeps this chance of winning has not missed a win: it may be a slower one.
const STILL_WINNING: f32 = 0.95;
/// A move that gives up this much of the chance of winning is a mistake.
const MISTAKE: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The better move was proven to win within this many moves.
    MissedWin { moves: usize },
    /// It gave the opponent a proven win within this many moves, which the opponent let slip or
    /// has yet to play out.
    AllowedWin { moves: usize },
    /// Like [`Self::AllowedWin`], but the opponent stayed winning and won.
    LosingMove { moves: usize },
    /// It gave up much, though nothing is proven.
    Mistake,
}

/// One move of a game, judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub pos: Pos,
    pub stone: Stone,
    /// Who stands better after the move, from -1 (white has won) to 1 (black has won).
    pub advantage: f32,
    /// Who is proven to win after the move.
    pub winning: Option<Stone>,
    pub remark: Option<Remark>,
    /// What to play instead. Comes with every remark.
    pub better: Option<Pos>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// One for each move.
    pub steps: Vec<Step>,
}

impl Step {
    /// A few words, such as “h8 lost the game”.
    pub fn headline(&self, board: &Board) -> String {
        let point = board.name(self.pos);
        match (self.remark, self.stone) {
            (Some(Remark::MissedWin { .. }), _) => tr!("{point} missed a win", point = point),
            (Some(Remark::AllowedWin { .. }), _) => tr!("{point} allowed a win", point = point),
            (Some(Remark::LosingMove { .. }), _) => tr!("{point} lost the game", point = point),
            (Some(Remark::Mistake), _) => tr!("{point} was a mistake", point = point),
            (None, Stone::Black) => tr!("Black played {point}", point = point),
            (None, Stone::White) => tr!("White played {point}", point = point),
        }
    }

    /// The remark and the better move, or else who stands better, in whole sentences.
    pub fn explanation(&self, board: &Board) -> String {
        let Some((remark, better)) = self.remark.zip(self.better) else {
            return self.standing();
        };
        let point = board.name(better);
        match remark {
            Remark::MissedWin { moves: 1 } => tr!("{point} would have made five.", point = point),
            Remark::MissedWin { moves } => trn!(
                "{point} would have won by force in {n} move.",
                "{point} would have won by force in {n} moves.",
                moves,
                point = point
            ),
            Remark::AllowedWin { moves } | Remark::LosingMove { moves } => trn!(
                "The opponent now wins by force in {n} move. {point} was better.",
                "The opponent now wins by force in {n} moves. {point} was better.",
                moves,
                point = point
            ),
            Remark::Mistake => tr!("{point} was better.", point = point),
        }
    }

    fn standing(&self) -> String {
        const CLEAR: f32 = 0.25;
        match self.winning {
            Some(Stone::Black) => tr!("Black wins with best play."),
            Some(Stone::White) => tr!("White wins with best play."),
            None if self.advantage > CLEAR => tr!("Black stands better."),
            None if self.advantage < -CLEAR => tr!("White stands better."),
            None => tr!("The game is even."),
        }
    }
}

/// Judges every move of `game` in a few seconds, on every core, unless cancelled.
pub fn review(game: &Situation, cancel: &Cancel) -> Option<Review> {
    let positions = game.moves().len() + 1;
    let limits = Limits::all_cores(MOST_TIME_EACH.min(TOTAL_TIME / positions as u32));
    let mut engine = Engine::default();
    let mut situation = game.clone();
    let mut next = match game.winner() {
        Some(_) => Score::loss_in(0),
        None => engine.analyze(game, limits, cancel).map_or(Score::EVEN, |last| last.score),
    };
    let mut steps = Vec::new();
    while let Some(pos) = situation.undo() {
        let before =
            engine.analyze(&situation, limits, cancel).filter(|_| !cancel.is_cancelled())?;
        let after = reconcile(pos, (-next).delayed(1), before);
        let better = Some(before).filter(|before| before.best != pos && before.score > after);
        steps.push(judge(pos, situation.to_move(), after, better));
        // The move played was searched with more hindsight, but its loss proves nothing about others.
        next = if better.is_some() || after.is_loss() { before.score } else { after };
    }
    steps.reverse();
    if let Some(winner) = game.winner() {
        mark_losing_move(&mut steps, winner);
    }
    Some(Review { steps })
}

/// The score of the move on `pos`, given what the search `before` it has proven about it.
fn reconcile(pos: Pos, score: Score, before: Analysis) -> Score {
    let covered = before.score.is_loss() || before.score.is_win() && before.best == pos;
    if covered && !score.is_proven() { before.score } else { score }
}

/// `after` is the score of the move played, for its player.
fn judge(pos: Pos, stone: Stone, after: Score, better: Option<Analysis>) -> Step {
    let remark = better.and_then(|Analysis { score: best, .. }| {
        if best.is_win() && after.chance() < STILL_WINNING {
            best.moves_to_five().map(|moves| Remark::MissedWin { moves })
        } else if after.is_loss() && !best.is_loss() {
            after.moves_to_five().map(|moves| Remark::AllowedWin { moves })
        } else {
            (best.chance() - after.chance() > MISTAKE).then_some(Remark::Mistake)
        }
    });
    let advantage = 2.0 * after.chance() - 1.0;
    Step {
        pos,
        stone,
        advantage: if stone == Stone::Black { advantage } else { -advantage },
        winning: after.is_proven().then_some(if after.is_win() { stone } else { !stone }),
        remark,
        better: remark.and(better).map(|better| better.best),
    }
}

/// Blames the first move that allowed a win after which `winner` never let go. Later ones only
/// look like new errors because a long proof was not found again.
fn mark_losing_move(steps: &mut [Step], winner: Stone) {
    let sign = if winner == Stone::Black { 1.0 } else { -1.0 };
    let in_doubt = |step: &Step| (1.0 + sign * step.advantage) / 2.0 < STILL_WINNING;
    let decided = steps.iter().rposition(in_doubt).map_or(0, |last| last + 1);
    let mut blamed = false;
    for step in &mut steps[decided..] {
        if let Some(Remark::AllowedWin { moves }) = step.remark {
            step.remark = (!blamed).then_some(Remark::LosingMove { moves });
            step.better = step.remark.and(step.better);
            blamed = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_in_the_proofs_is_not_a_second_losing_move() {
        let pos = Pos::default();
        let step = |stone, after: Score, best: Option<Score>| {
            let better = best.map(|score| Analysis { best: pos, score, depth: 1, nodes: 1 });
            judge(pos, stone, after, better)
        };
        let mut steps = [
            step(Stone::White, Score::loss_in(20), Some(Score::EVEN)),
            step(Stone::Black, Score::from_log_odds(9.0), None),
            step(Stone::White, Score::loss_in(6), Some(Score::from_log_odds(-9.0))),
        ];
        mark_losing_move(&mut steps, Stone::Black);
        assert_eq!(steps.map(|s| s.remark), [Some(Remark::LosingMove { moves: 10 }), None, None]);
    }
}
