//! The figures that players compare.
//!
//! A board's *tasks* are the clicks that clear it without chording: one for each opening (a
//! connected group of zeros) and one for each number that touches no zero. 3BV counts them.

mod zini;

use serde::{Deserialize, Serialize};

pub use self::zini::zini;
use super::{Layout, Play};
use crate::model::grid::{Grid, Pos};

/// What a game measured. Every ratio is `None` where it would divide by zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Metrics {
    pub time_ms: u32,
    #[serde(rename = "3bv")]
    pub bbbv: u32,
    #[serde(rename = "solved_3bv")]
    pub solved_bbbv: u32,
    pub clicks: u32,
    pub zini: u32,
}

impl Metrics {
    /// Until the mines are laid, the figures of the board are zero.
    pub fn of(play: &Play) -> Self {
        let game = play.game();
        let mut metrics =
            Self { time_ms: play.time_ms(), clicks: play.clicks().total(), ..Self::default() };
        if let Some(layout) = game.layout() {
            let tasks = Tasks::of(layout);
            let is_solved = |cells: &&Vec<Pos>| cells.iter().all(|&pos| game.is_open(pos));
            metrics.bbbv = tasks.cells.len() as u32;
            metrics.solved_bbbv = tasks.cells.iter().filter(is_solved).count() as u32;
            metrics.zini = zini(layout);
        }
        metrics
    }

    /// 3BV/s: solved 3BV for each second.
    pub fn bbbv_per_second(self) -> Option<f64> {
        ratio(self.solved_bbbv, self.time_ms).map(|per_ms| per_ms * 1000.0)
    }

    /// IOE: solved 3BV for each click. Chords can take it above 1.
    pub fn efficiency(self) -> Option<f64> {
        ratio(self.solved_bbbv, self.clicks)
    }

    /// How long the whole board would have taken at this pace.
    pub fn estimated_ms(self) -> Option<u32> {
        ratio(self.bbbv, self.solved_bbbv).map(|by| (by * f64::from(self.time_ms)).round() as u32)
    }
}

fn ratio(part: u32, whole: u32) -> Option<f64> {
    (whole > 0).then(|| f64::from(part) / f64::from(whole))
}

/// 3BV: the fewest clicks that clear a board without chording.
pub fn bbbv(layout: &Layout) -> u32 {
    Tasks::of(layout).cells.len() as u32
}

struct Tasks {
    /// The zeros of each opening, or the one cell of a lone number.
    cells: Vec<Vec<Pos>>,
    /// The index in `cells` of the task that a click on each cell would do.
    at: Grid<Option<usize>>,
}

impl Tasks {
    fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let is_zero = |pos| layout.number(pos) == Some(0);
        let mut tasks = Self { cells: Vec::new(), at: Grid::filled(size, None) };
        for pos in size.positions() {
            let is_lone = || !layout.is_mine(pos) && !size.neighbours(pos).any(is_zero);
            if tasks.at[pos].is_some() || !(is_zero(pos) || is_lone()) {
                continue;
            }
            let task = Some(tasks.cells.len());
            tasks.at[pos] = task;
            let (mut cells, mut next) = (vec![pos], 0);
            while let Some(&cell) = cells.get(next) {
                for near in size.neighbours(cell).filter(|&near| is_zero(near)) {
                    if std::mem::replace(&mut tasks.at[near], task).is_none() {
                        cells.push(near);
                    }
                }
                next += 1;
            }
            tasks.cells.push(cells);
        }
        tasks
    }
}
