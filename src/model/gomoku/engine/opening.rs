//! Openings that favour neither side, for Swap2 and for the engine's own games.

use rand::RngExt;

use super::{Engine, Limits, Score, Situation};
use crate::model::Random;
use crate::model::cancel::Cancel;

/// How far an opening's stones may lie from its middle.
const SPREAD: i32 = 3;

/// `start` with `stones` more, placed at random around some point.
pub fn scatter(start: &Situation, stones: usize, random: &mut Random) -> Situation {
    let size = start.board().size();
    let middle = [(); 2].map(|()| random.random_range(1..i32::from(size) - 1));
    let mut opening = start.clone();
    while opening.moves().len() < start.moves().len() + stones {
        let [x, y] = middle.map(|middle| middle + random.random_range(-SPREAD..=SPREAD));
        let pos = opening.board().points().size().at(x, y);
        if let Some(pos) = pos.filter(|&pos| opening.board().check(pos, opening.to_move()).is_ok())
        {
            opening.play(pos);
        }
    }
    opening
}

/// The most even of `openings`, and its score, unless cancelled.
///
/// Each round searches them all, keeps the better half and doubles the nodes, starting from those
/// in `limits`.
pub fn most_even(
    engine: &mut Engine,
    openings: impl IntoIterator<Item = Situation>,
    mut limits: Limits,
    cancel: &Cancel,
) -> Option<(Situation, Score)> {
    let mut field: Vec<_> = openings.into_iter().map(|opening| (opening, Score::EVEN)).collect();
    while field.len() > 1 {
        for (opening, score) in &mut field {
            *score = engine.analyze(opening, limits, cancel)?.score;
        }
        field.sort_by_key(|(_, score)| score.0.abs());
        field.truncate(field.len() / 2);
        limits.nodes = limits.nodes.saturating_mul(2);
    }
    field.pop().filter(|_| !cancel.is_cancelled())
}
