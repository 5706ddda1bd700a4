//! The stopwatch of a game, and how its readings are written.

use std::time::{Duration, Instant};

/// Measures playing time on the monotonic clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    /// A stopped clock that reads `ms`.
    pub fn stopped_at(ms: u32) -> Self {
        Self { banked: Duration::from_millis(ms.into()), running_since: None }
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool) {
        if running {
            self.running_since.get_or_insert_with(Instant::now);
        } else if let Some(since) = self.running_since.take() {
            self.banked += since.elapsed();
        }
    }

    pub fn ms(&self) -> u32 {
        let elapsed = self.banked + self.running_since.map_or(Duration::ZERO, |at| at.elapsed());
        u32::try_from(elapsed.as_millis()).unwrap_or(u32::MAX)
    }
}

/// `mm:ss`, as on a running clock.
pub fn minutes_and_seconds(ms: u32) -> String {
    format!("{:02}:{:02}", ms / 60_000, ms / 1000 % 60)
}

/// `mm:ss.hh`, as in a result.
pub fn with_hundredths(ms: u32) -> String {
    format!("{}.{:02}", minutes_and_seconds(ms), ms / 10 % 100)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn readings_are_cut_not_rounded() {
        assert_eq!(minutes_and_seconds(59_999), "00:59");
        assert_eq!(with_hundredths(72_349), "01:12.34");
        assert_eq!(with_hundredths(6_000_000), "100:00.00");
    }

    #[test]
    fn starting_a_running_clock_changes_nothing() {
        let mut clock = Clock::stopped_at(1500);
        assert_eq!(clock.ms(), 1500);
        clock.set_running(true);
        let since = clock.running_since;
        (0..10).for_each(|_| clock.set_running(true));
        assert_eq!(clock.running_since, since);
    }
}
