//! The positions of a game, with what the network should say about each.

use std::rc::Rc;

use flagstone::model::gomoku::engine::cells::{Cell, CellSet};
use flagstone::model::gomoku::engine::position::Position;
use flagstone::model::gomoku::engine::tactics::Standing;

use crate::record::Turn;

/// The share of a target that comes from how the game went on, rather than from its own search.
const HINDSIGHT: f32 = 0.7;
const FOURS_BUDGET: u32 = 24;

pub struct Sample {
    game: Rc<[Cell]>,
    stones: usize,
    pub candidates: CellSet,
    pub best: Cell,
    /// The chance that the player to move wins.
    pub chance: f32,
}

impl Sample {
    pub fn moves(&self) -> &[Cell] {
        &self.game[..self.stones]
    }
}

/// Adds the positions that a search would ask the network about: those that threats do not settle.
/// `position` is empty before and after.
pub fn collect(turns: &[Turn], position: &mut Position, samples: &mut Vec<Sample>) {
    let game: Rc<[Cell]> = turns.iter().map(|turn| position.lines().cell(turn.played)).collect();
    game.iter().for_each(|&cell| position.play(cell));
    let mut later: Option<f32> = None;
    for (stones, turn) in turns.iter().enumerate().rev() {
        position.undo();
        let Some((best, score)) = turn.searched else { continue };
        let standing = position.standing();
        let chance = match later.filter(|_| best == turn.played && !score.is_proven()) {
            Some(later) if matches!(standing, Standing::MustBlock(_)) => 1.0 - later,
            Some(later) => HINDSIGHT * (1.0 - later) + (1.0 - HINDSIGHT) * score.chance(),
            None => score.chance(),
        };
        later = Some(chance);
        if standing == Standing::Open && position.win_by_fours(&mut { FOURS_BUDGET }).is_none() {
            let best = position.lines().cell(best);
            let mut candidates = position.candidates();
            candidates.insert(best);
            samples.push(Sample { game: game.clone(), stones, candidates, best, chance });
        }
    }
}
