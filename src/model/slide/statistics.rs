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

/// Averages over so many wins in a row. As in competitions, each leaves out its best and its
/// worst time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    pub latest_ms: Option<u32>,
    pub best_ms: Option<u32>,
}

impl Average {
    fn of(times: &[u32], count: usize) -> Self {
        let averages = times.windows(count).map(|run| {
            let mut run: Vec<u64> = run.iter().copied().map(u64::from).collect();
            run.sort_unstable();
            (run[1..count - 1].iter().sum::<u64>() / (count as u64 - 2)) as u32
        });
        Self { latest_ms: averages.clone().next_back(), best_ms: averages.min() }
    }
}

/// The records of one size. Assisted games count for nothing here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Statistics {
    pub wins: u32,
    pub best_ms: Option<u32>,
    pub fewest_moves: Option<u32>,
    pub most_tiles_a_second: Option<f64>,
    pub of_5: Average,
    pub of_12: Average,
}

impl Statistics {
    /// From games that come oldest first.
    pub fn of(solves: impl Iterator<Item = Solve>) -> Self {
        let solves: Vec<_> = solves.filter(|solve| !solve.assisted).collect();
        let times: Vec<_> = solves.iter().map(|solve| solve.ms).collect();
        Self {
            wins: solves.len() as u32,
            best_ms: times.iter().copied().min(),
            fewest_moves: solves.iter().map(|solve| solve.moves).min(),
            most_tiles_a_second: solves.iter().filter_map(|s| s.tiles_a_second()).reduce(f64::max),
            of_5: Average::of(&times, 5),
            of_12: Average::of(&times, 12),
        }
    }
}
