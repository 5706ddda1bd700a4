//! A won game beside the best known solution.
//!
//! The game is walked from its end. At each checkpoint the best known route is the shorter of a
//! fresh solution and the player's own moves to the next checkpoint followed by the best route
//! from there. What the fresh one saves was lost in that stretch, so the losses add up to exactly
//! the difference between the player's total and the best.

use std::ops::Range;

use super::solve::{self, Solution, Tables};
use super::{Game, Move, Route};
use crate::model::cancel::Cancel;

/// Where proofs are quick, every step of any ordinary game is a checkpoint.
const CHECKPOINTS_WITH_PROOFS: usize = 500;
/// Elsewhere there are this many, divided by the number of cells.
const CHECKPOINT_CELLS: usize = 2500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// From the starting position.
    pub best: Solution,
    /// In the order they happened.
    pub losses: Vec<Loss>,
}

/// A stretch of the game that made it longer than it had to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// Indices into [`Game::steps`].
    pub steps: Range<usize>,
    /// Single-tile moves.
    pub moves: usize,
    /// How the shorter route from the start of the stretch begins.
    pub better: Move,
}

/// `None` if the game is not won, or on cancellation.
pub fn review(game: &Game, tables: Option<&Tables>, cancel: &Cancel) -> Option<Review> {
    let size = game.start().size();
    let checkpoints = if solve::proofs_are_quick(size, tables) {
        CHECKPOINTS_WITH_PROOFS
    } else {
        CHECKPOINT_CELLS / size.area()
    };
    let steps = game.is_won().then(|| game.steps())?;
    let stride = steps.len().div_ceil(checkpoints).max(1);

    let mut position = game.position().clone();
    let mut best = Solution { route: Route::default(), optimal: true };
    let mut losses = Vec::new();
    for (index, stretch) in steps.chunks(stride).enumerate().rev() {
        let mut as_played = best.route.len();
        for step in stretch.iter().rev() {
            position.apply(step.mv.reversed());
            best.route.prepend(step.mv);
            as_played += usize::from(step.mv.tiles);
        }
        let known = Solution { route: best.route, optimal: false };
        let improve = if index == 0 { solve::improve } else { solve::improve_briefly };
        best = improve(&position, known, tables, cancel)?;
        if best.route.len() < as_played {
            let first = index * stride;
            losses.push(Loss {
                steps: first..first + stretch.len(),
                moves: as_played - best.route.len(),
                better: best.route.moves().next()?,
            });
        }
    }
    losses.reverse();
    Some(Review { best, losses })
}
