//! When a search stops.

use std::time::{Duration, Instant};

use crate::model::cancel::Cancel;

/// Nodes between two looks at the clock.
const POLL: u64 = 128;

/// How hard to think. The search stops at the first limit that it reaches.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// For each thread.
    pub nodes: u64,
    pub plies: u32,
    pub threads: usize,
    /// The most, in steps of score, that chance may add to a move's estimate.
    pub whim: i32,
    pub seed: u64,
}

impl Limits {
    /// One thread, no chance, and no end.
    pub const NONE: Self = Self {
        time: Duration::MAX,
        nodes: u64::MAX,
        plies: u32::MAX,
        threads: 1,
        whim: 0,
        seed: 0,
    };
    /// With this many threads the engine still fits in 128 MiB on the largest board.
    pub const MAX_THREADS: usize = 32;

    /// Every core, for `time`.
    pub fn all_cores(time: Duration) -> Self {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        Self { time, threads, ..Self::NONE }
    }
}

/// Counts one thread's nodes and watches its limits.
#[derive(Clone)]
pub struct Meter<'a> {
    pub nodes: u64,
    limits: Limits,
    started: Instant,
    cancels: [&'a Cancel; 2],
    next_poll: u64,
    has_move: bool,
    spent: bool,
}

impl<'a> Meter<'a> {
    pub fn start(limits: Limits, cancels: [&'a Cancel; 2]) -> Self {
        let started = Instant::now();
        Self { nodes: 0, limits, started, cancels, next_poll: 0, has_move: false, spent: false }
    }

    /// Until this is called the search has no move, and nothing stops it.
    pub fn allow_stop(&mut self) {
        self.has_move = true;
    }

    #[inline]
    pub fn count(&mut self, nodes: u64) {
        self.nodes += nodes;
        if self.nodes >= self.next_poll {
            self.poll();
        }
    }

    #[cold]
    fn poll(&mut self) {
        self.next_poll = self.limits.nodes.min(self.nodes + POLL);
        let over = self.nodes >= self.limits.nodes || self.started.elapsed() >= self.limits.time;
        self.spent = self.has_move && (over || self.cancels.iter().any(|c| c.is_cancelled()));
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }
}
