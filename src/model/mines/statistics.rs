//! What a run of games on one board adds up to.

use super::{GameResult, Outcome};

/// An assisted win counts as a game, but not as a win, and it neither extends nor ends a streak.
/// A loss or an abandoned game ends one. Only the first ending of a game counts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Statistics {
    pub games: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_ms: Option<u32>,
    pub median_ms: Option<u32>,
    pub best_flagless_ms: Option<u32>,
}

impl Statistics {
    /// `results` come oldest first.
    pub fn of<'a>(results: impl IntoIterator<Item = &'a GameResult>) -> Self {
        let (mut sum, mut times) = (Self::default(), Vec::new());
        for result in results.into_iter().filter(|result| !result.continued) {
            sum.games += 1;
            if let Some(ms) = result.record_ms() {
                times.push(ms);
                sum.streak += 1;
                sum.best_streak = sum.best_streak.max(sum.streak);
                if !result.used_flags {
                    sum.best_flagless_ms =
                        Some(sum.best_flagless_ms.map_or(ms, |best| best.min(ms)));
                }
            } else if result.outcome != Some(Outcome::Won) {
                sum.streak = 0;
            }
        }
        times.sort_unstable();
        let median = |last: usize| times[last / 2].midpoint(times[last.div_ceil(2)]);
        Self {
            wins: times.len() as u32,
            best_ms: times.first().copied(),
            median_ms: times.len().checked_sub(1).map(median),
            ..sum
        }
    }

    pub fn win_rate(self) -> Option<f64> {
        (self.games > 0).then(|| f64::from(self.wins) / f64::from(self.games))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::mines::{Board, Metrics, Origin};

    /// A letter a game: Won, won with No flags, won Assisted, Lost, Quit, won after Undoing the end.
    fn statistics(games: &[(char, u32)]) -> Statistics {
        let result = |&(kind, time_ms): &(char, u32)| GameResult {
            board: Board::BEGINNER,
            origin: Origin::Classic,
            outcome: (kind != 'Q').then_some(if kind == 'L' {
                Outcome::Lost
            } else {
                Outcome::Won
            }),
            assisted: matches!(kind, 'A' | 'U'),
            used_flags: kind != 'N',
            continued: kind == 'U',
            metrics: Metrics { time_ms, ..Metrics::default() },
            player: String::new(),
        };
        Statistics::of(&games.iter().map(result).collect::<Vec<_>>())
    }

    #[test]
    fn only_unaided_wins_set_records() {
        let sum = statistics(&[
            ('W', 40),
            ('A', 1),
            ('N', 70),
            ('L', 2),
            ('U', 2),
            ('W', 20),
            ('Q', 3),
            ('W', 90),
        ]);
        let expected = Statistics {
            games: 7,
            wins: 4,
            streak: 1,
            best_streak: 2,
            best_ms: Some(20),
            median_ms: Some(55),
            best_flagless_ms: Some(70),
        };
        assert_eq!(sum, expected);
    }

    #[test]
    fn no_games_divide_nothing() {
        assert_eq!(statistics(&[]).win_rate(), None);
        assert_eq!(statistics(&[('L', 5)]).median_ms, None);
        assert_eq!(statistics(&[('N', 0)]).median_ms, Some(0));
    }
}
