//! How a timed win compares with the earlier ones, and how the coach announces it.

use gtk::gio;

use super::Report;
use crate::model::clock;
use crate::store::Ledger;
use crate::view::coach_line::Message;
use crate::view::commands::{PLAY_AGAIN, REVIEW};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Assisted,
    /// The ledger is still being read.
    Unknown,
    First,
    Record {
        previous_ms: u32,
    },
    Behind {
        best_ms: u32,
    },
}

impl Standing {
    /// What can be said of a win without looking at any other.
    pub fn unranked(win: &impl Report) -> Self {
        if win.record_ms().is_some() { Self::Unknown } else { Self::Assisted }
    }

    /// Ranks a win that is about to be added to `ledger`. Off the main thread, `sum_up` sees the
    /// games of its group, oldest first and ending with it.
    pub fn of<T: Report, S: Send + 'static>(
        win: T,
        ledger: &Ledger<T>,
        sum_up: fn(&[&T]) -> S,
    ) -> impl Future<Output = (Self, S)> + use<T, S> {
        let earlier = ledger.entries();
        async move {
            let earlier = earlier.await;
            let ranking = gio::spawn_blocking(move || {
                let results = earlier.iter().map(|game| &game.result);
                let mut games: Vec<_> = results.filter(|it| it.group() == win.group()).collect();
                let best_ms = games.iter().filter_map(|game| game.record_ms()).min();
                games.push(&win);
                (Self::against(win.record_ms(), best_ms), sum_up(&games))
            });
            ranking.await.expect("ranking does not panic")
        }
    }

    fn against(ms: Option<u32>, best_ms: Option<u32>) -> Self {
        match (ms, best_ms) {
            (None, _) => Self::Assisted,
            (_, None) => Self::First,
            (Some(ms), Some(previous_ms)) if ms < previous_ms => Self::Record { previous_ms },
            (_, Some(best_ms)) => Self::Behind { best_ms },
        }
    }

    pub fn message(self, ms: u32, mut figures: Vec<String>) -> Message {
        let time = clock::with_hundredths;
        let headline = match self {
            Self::First => tr!("Won in {time}: your first record here", time = time(ms)),
            Self::Record { .. } => tr!("Won in {time}: a new record", time = time(ms)),
            _ => tr!("Won in {time}", time = time(ms)),
        };
        figures.extend(match self {
            Self::Assisted => Some(tr!("assisted, so no record")),
            Self::Unknown | Self::First => None,
            Self::Record { previous_ms } => {
                Some(tr!("previous best {time}", time = time(previous_ms)))
            }
            Self::Behind { best_ms } => Some(tr!("best {time}", time = time(best_ms))),
        });
        Message::with_figures(headline, &figures).offer(REVIEW).suggest(PLAY_AGAIN)
    }
}

#[cfg(test)]
mod tests {
    use super::Standing::{self, *};

    #[test]
    fn a_record_must_be_beaten_and_not_only_matched() {
        assert_eq!(Standing::against(Some(9), None), First);
        assert_eq!(Standing::against(Some(8), Some(9)), Record { previous_ms: 9 });
        assert_eq!(Standing::against(Some(9), Some(9)), Behind { best_ms: 9 });
        assert_eq!(Standing::against(None, Some(9)), Assisted);
    }
}
