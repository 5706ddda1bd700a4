//! The figures that speed-solvers compare.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::model::grid::Size;

/// A game that was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    pub size: Size,
    pub ms: u32,
    /// Single-tile moves.
    pub moves: u32,
    pub assisted: bool,
}

impl Solve {
    pub fn of(game: &Game, ms: u32) -> Self {
        Self { size: game.start().size(), ms, moves: game.moves(), assisted: game.is_assisted() }
    }

    /// `None` if the first move won, so that no time passed.
    pub fn tiles_a_second(self) -> Option<f64> {
        (self.ms > 0).then(|| f64::from(self.moves) * 1000.0 / f64::from(self.ms))
    }
}

/// The average of each `count` times in a row, oldest first. As in competitions, the best and the
/// worst time of each are left out, so `count` is at least 3.
pub fn averages(times: &[u32], count: usize) -> impl Iterator<Item = u32> {
    times.windows(count).map(move |run| {
        let mut run: Vec<u64> = run.iter().copied().map(u64::from).collect();
        run.sort_unstable();
        (run[1..count - 1].iter().sum::<u64>() / (count as u64 - 2)) as u32
    })
}
