//! The route that hints follow.
//!
//! Solving afresh after every hint could go round in circles, because a quick solution from the
//! next position may be longer than the rest of this one. So one route is kept through all the
//! player's moves and gives way only to a shorter one: each hint taken leaves fewer moves to go.

use super::solve::Solution;
use super::{Move, Route};

#[derive(Clone, Debug, Default)]
pub struct Plan {
    solution: Option<Solution>,
    /// The player has left the route, which now begins by retracing their steps.
    strayed: bool,
}

impl Plan {
    /// A solution of the present position that is fit to show.
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref().filter(|_| !self.strayed)
    }

    pub fn next_move(&self) -> Option<Move> {
        self.solution().map(|solution| &solution.route).map(Route::moves)?.next()
    }

    /// Takes a solution of the present position, unless the one in hand is as good.
    pub fn offer(&mut self, offered: Solution) {
        self.strayed = false;
        match &mut self.solution {
            Some(kept) if kept.route.len() <= offered.route.len() => {
                kept.optimal |= offered.optimal;
            }
            _ => self.solution = Some(offered),
        }
    }

    /// Keeps up with a move on the board.
    pub fn follow(&mut self, mv: Move) {
        let Some(solution) = &mut self.solution else { return };
        let before = solution.route.len();
        solution.route.prepend(mv.reversed());
        if solution.route.len() + usize::from(mv.tiles) != before {
            solution.optimal = false;
            self.strayed = true;
        }
    }
}
