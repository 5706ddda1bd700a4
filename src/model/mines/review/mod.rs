//! Looking back at a game: which moves were guesses, and what could be known instead.
//!
//! Each move is judged on the position the player saw before it, never on where the mines were.

mod playback;
mod words;

pub use playback::Playback;

use super::hint::{self, Hint};
use super::solver::{self, Analysis, SolveError};
use super::{Action, Face, Game, Position, Replay, Seen};
use crate::model::cancel::Cancel;
use crate::model::grid::{Grid, Pos};

const HESITATIONS: usize = 3;
/// A shorter wait is only the hand moving.
const SHORTEST_HESITATION_MS: u32 = 1500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// Nothing was certain. Risks are chances of a mine.
    Forced {
        risk: f64,
        least_risk: f64,
    },
    Needless {
        risk: f64,
        safe: Pos,
    },
    ProvenMine,
    /// The player waited this long before the move.
    Hesitation {
        ms: u32,
    },
}

/// A verdict on the move at `pos`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub pos: Pos,
    pub verdict: Verdict,
    pub fatal: bool,
}

impl Finding {
    /// What could be known in `position`, which is the one before the move.
    pub fn lesson(&self, position: &Position, cancel: &Cancel) -> Result<Option<Hint>, SolveError> {
        match self.verdict {
            Verdict::Needless { safe, .. } => hint::explain(position, safe, cancel),
            Verdict::ProvenMine => hint::explain(position, self.pos, cancel),
            // With every flag in its place, the only hint left is the best guess.
            Verdict::Forced { .. } => {
                let analysis = solver::analyze(position, cancel)?;
                let cells = Grid::from_fn(position.size(), |pos| match position.cells[pos] {
                    open @ Seen::Open(_) => open,
                    _ if analysis.is_mine(pos) => Seen::Flagged,
                    _ => Seen::Covered,
                });
                hint::hint(&Position { cells, ..*position }, None, cancel)
            }
            Verdict::Hesitation { .. } => hint::hint(position, Some(self.pos), cancel),
        }
    }
}

/// The verdict on a lost game's last move, and its lesson.
pub fn post_mortem(mut game: Game, cancel: &Cancel) -> Option<(Finding, Option<Hint>)> {
    let exploded: Vec<_> =
        game.board().size().positions().filter(|&pos| game.face(pos) == Face::Exploded).collect();
    game.undo();
    let position = game.position();
    let finding = judge(&solver::analyze(&position, cancel).ok()?, &position, &exploded, true)?;
    Some((finding, finding.lesson(&position, cancel).ok().flatten()))
}

/// The longest hesitations, then every guess and mistake, each with the number of steps before
/// it. A move in a position too tangled to work out gets no verdict.
pub fn findings(replay: &Replay, cancel: &Cancel) -> Vec<(usize, Finding)> {
    let mut play = replay.beginning();
    let (mut judged, mut waits) = (Vec::new(), Vec::new());
    // What is proven safe stays so as more opens, so most moves need no new analysis.
    let mut known: Option<Analysis> = None;
    let (mut done, mut last_ms) = (0, 0);
    for &input in replay.inputs.iter().take_while(|_| !cancel.is_cancelled()) {
        let game = play.game();
        let targets =
            if game.outcome().is_none() { play.targets(input.action) } else { Vec::new() };
        let mines: Vec<_> =
            targets.iter().copied().filter(|&pos| replay.layout.is_mine(pos)).collect();
        let (started, fatal) = (game.has_open_cells(), !mines.is_empty());
        let is_known_safe =
            |&pos: &Pos| known.as_ref().is_some_and(|analysis| analysis.is_safe(pos));
        if (started || fatal) && !targets.iter().all(is_known_safe) {
            let position = game.position();
            known = solver::analyze(&position, cancel).ok();
            let suspects = if fatal { &mines } else { &targets };
            let finding =
                known.as_ref().and_then(|analysis| judge(analysis, &position, suspects, fatal));
            judged.extend(finding.map(|finding| (done, finding)));
        }
        if input.action == Action::Undo {
            known = None;
        }
        if let Some(&pos) = play.feed(input).changed.first() {
            let ms = input.ms.saturating_sub(last_ms);
            if started
                && ms >= SHORTEST_HESITATION_MS
                && judged.last().is_none_or(|last| last.0 != done)
            {
                waits.push((ms, done, pos));
            }
            (done, last_ms) = (done + 1, input.ms);
        }
    }
    waits.sort_unstable_by(|a, b| b.cmp(a));
    let hesitation = |(ms, done, pos)| {
        (done, Finding { pos, verdict: Verdict::Hesitation { ms }, fatal: false })
    };
    waits.into_iter().take(HESITATIONS).map(hesitation).chain(judged).collect()
}

/// Judges the riskiest of the cells that a move opened. `None` if all were proven safe.
fn judge(analysis: &Analysis, position: &Position, opened: &[Pos], fatal: bool) -> Option<Finding> {
    let with_risk = |pos| Some((pos, analysis.probability(pos)?));
    let uncertain = opened.iter().filter(|&&pos| !analysis.is_safe(pos));
    let (pos, risk) =
        uncertain.filter_map(|&pos| with_risk(pos)).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let verdict = match analysis.safe().min_by_key(|safe| safe.distance(pos)) {
        _ if analysis.is_mine(pos) => Verdict::ProvenMine,
        Some(safe) => Verdict::Needless { risk, safe },
        None => {
            let risks = position.size().positions().filter_map(with_risk).map(|cell| cell.1);
            Verdict::Forced { risk, least_risk: risks.fold(risk, f64::min) }
        }
    };
    Some(Finding { pos, verdict, fatal })
}
