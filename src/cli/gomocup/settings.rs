//! What `INFO` sets, and the limits that follow from it.

use std::time::Duration;

use anyhow::{Context, Result};

use crate::model::gomoku::engine::Limits;
use crate::model::gomoku::rules::Rule;

/// A move may take this fraction of the time left in the game.
const MOVES_AHEAD: u32 = 14;
/// Kept back from each move for the pipes and the scheduler, with a twentieth of the move's time.
const TIME_RESERVE: Duration = Duration::from_millis(15);
/// The program and its tables, and each thread's stacks on the largest board.
const BASE_MEMORY: usize = 10 << 20;
const THREAD_MEMORY: usize = 2 << 20;
/// More memory than a search can fill only slows it down.
const MEMORY_PER_SECOND: f64 = (32 << 20) as f64;
const LEAST_MEMORY: usize = 16 << 20;
const MOST_MEMORY: usize = 256 << 20;

pub struct Settings {
    pub rule: Rule,
    turn_time: Duration,
    /// Counts down until the manager says otherwise.
    time_left: Duration,
    match_time: Duration,
    memory: usize,
    nodes: u64,
    threads: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rule: Rule::Freestyle,
            turn_time: Duration::from_secs(1),
            time_left: Duration::MAX,
            match_time: Duration::MAX,
            memory: usize::MAX,
            nodes: u64::MAX,
            threads: 1,
        }
    }
}

impl Settings {
    /// Skips a key that it does not know.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let number = || {
            let number: i64 = value.parse().with_context(|| format!("{key} must be a number"))?;
            anyhow::Ok(u64::try_from(number).unwrap_or(0))
        };
        let limit = || number().map(|number| if number == 0 { u64::MAX } else { number });
        match key {
            "timeout_turn" => self.turn_time = Duration::from_millis(number()?),
            "time_left" => self.time_left = Duration::from_millis(number()?),
            "timeout_match" => {
                self.match_time = Duration::from_millis(limit()?);
                self.start_game();
            }
            "max_memory" => self.memory = limit()?.try_into().unwrap_or(usize::MAX),
            "max_node" => self.nodes = limit()?,
            "thread_num" => self.threads = number()?.clamp(1, Limits::MAX_THREADS as u64) as usize,
            "rule" => {
                let rule = value.parse().ok().and_then(Rule::from_gomocup_number);
                self.rule = rule.context("the rule must be 0, 1 or 4")?;
            }
            _ => {}
        }
        Ok(())
    }

    pub fn start_game(&mut self) {
        self.time_left = self.match_time;
    }

    pub fn spend(&mut self, time: Duration) {
        self.time_left = self.time_left.saturating_sub(time);
    }

    pub fn limits(&self) -> Limits {
        let time = self.turn_time.min(self.time_left / MOVES_AHEAD);
        let time = time.saturating_sub(TIME_RESERVE + time / 20);
        Limits { time, nodes: self.nodes, threads: self.threads, ..Limits::NONE }
    }

    /// How many bytes the engine may remember positions in.
    pub fn table_memory(&self) -> usize {
        let useful = self.turn_time.as_secs_f64() * self.threads as f64 * MEMORY_PER_SECOND;
        let allowed = self.memory.saturating_sub(BASE_MEMORY + self.threads * THREAD_MEMORY);
        (useful as usize).clamp(LEAST_MEMORY, MOST_MEMORY).min(allowed)
    }
}
