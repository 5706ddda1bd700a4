//! Keeping the results of Slide, and showing them.

use std::rc::Rc;

use super::{SlidePage, names};
use crate::model::grid::Size;
use crate::model::live::LiveGameExt;
use crate::model::slide::statistics::{Solve, Statistics};
use crate::model::{Game, clock};
use crate::store::Entry;
use crate::store::table::{Column, Value};
use crate::view::coach_line::Message;
use crate::view::commands::{PLAY_AGAIN, REVIEW};
use crate::view::records::{Records, Report};

impl Report for Solve {
    const GAME: Game = Game::Slide;

    type Group = Size;

    fn group(&self) -> Size {
        self.size
    }

    fn group_title(size: Size) -> String {
        names::size(size)
    }

    fn record_ms(&self) -> Option<u32> {
        (!self.assisted).then_some(self.ms)
    }

    fn figures(games: &[&Entry<Self>]) -> Vec<(String, Value)> {
        let sum = Statistics::of(games.iter().map(|game| game.result));
        let time = |ms| Value::or_missing(ms, Value::Milliseconds);
        vec![
            (tr!("Unaided wins"), Value::Count(sum.wins)),
            (tr!("Best time"), time(sum.best_ms)),
            (tr!("Fewest moves"), Value::or_missing(sum.fewest_moves, Value::Count)),
            (tr!("Most tiles a second"), Value::or_missing(sum.most_tiles_a_second, Value::Ratio)),
            (tr!("Average of 5"), time(sum.of_5.latest_ms)),
            (tr!("Best average of 5"), time(sum.of_5.best_ms)),
            (tr!("Average of 12"), time(sum.of_12.latest_ms)),
            (tr!("Best average of 12"), time(sum.of_12.best_ms)),
        ]
    }

    fn columns() -> Vec<Column<Self>> {
        vec![
            Column::date(),
            Column::new(tr!("Result"), |game: &Entry<Self>| {
                Value::Text(if game.result.assisted { tr!("Won, assisted") } else { tr!("Won") })
            }),
            Column::new(tr!("Time"), |game: &Entry<Self>| Value::Milliseconds(game.result.ms)),
            Column::new(tr!("Moves"), |game: &Entry<Self>| Value::Count(game.result.moves)),
            Column::new(tr!("Tiles/s"), |game: &Entry<Self>| {
                Value::or_missing(game.result.tiles_a_second(), Value::Ratio)
            }),
        ]
    }

    fn group_columns() -> Vec<Column<Self>> {
        vec![Column::new(tr!("Size"), |game: &Entry<Self>| {
            Value::Text(game.result.size.to_string())
        })]
    }
}

/// How a win compares with the others on its size.
#[derive(Clone, Copy)]
pub struct Standing {
    solve: Solve,
    before: Statistics,
    after: Statistics,
}

impl Standing {
    fn sentences(self) -> impl Iterator<Item = String> {
        let time = clock::with_hundredths;
        let rank = match self.before.best_ms {
            None => tr!("Your first record at this size."),
            Some(best) if self.solve.ms < best => {
                tr!("A new record! The old one was {time}.", time = time(best))
            }
            Some(best) => tr!("Your best is {time}.", time = time(best)),
        };
        let average =
            self.after.of_5.latest_ms.map(|ms| tr!("Average of 5: {time}.", time = time(ms)));
        [rank].into_iter().chain(average)
    }
}

impl SlidePage {
    fn solve(&self) -> Solve {
        Solve::of(&self.session.game(), self.session.clock().ms())
    }

    pub(super) fn record_result(self: &Rc<Self>) {
        let solve = self.solve();
        if !solve.assisted {
            let earlier = self.ledger.entries();
            glib::spawn_future_local(glib::clone!(
                #[weak(rename_to = page)]
                self,
                async move {
                    let earlier = earlier.await;
                    let rivals =
                        earlier.iter().map(|game| game.result).filter(|r| r.size == solve.size);
                    let (before, after) =
                        (Statistics::of(rivals.clone()), Statistics::of(rivals.chain([solve])));
                    page.standing.set(Some(Standing { solve, before, after }));
                    page.refresh();
                }
            ));
        }
        self.ledger.add(solve, self.session.game().clone());
        self.autosave.now();
    }

    pub(super) fn result_message(&self) -> Message {
        let solve = self.solve();
        let speed = solve
            .tiles_a_second()
            .map(|speed| tr!("{speed} tiles a second.", speed = Value::Ratio(speed).shown()));
        let standing = self.standing.get().filter(|standing| standing.solve == solve);
        let sentences: Vec<_> = match solve.assisted {
            true => vec![tr!("This game was assisted, so it sets no record.")],
            false => speed
                .into_iter()
                .chain(standing.into_iter().flat_map(Standing::sentences))
                .collect(),
        };
        Message::new(names::win(solve.moves, solve.ms), sentences.join(" "))
            .offer(REVIEW)
            .suggest(PLAY_AGAIN)
    }

    pub(super) fn show_records(self: &Rc<Self>) {
        Records::present(self, &self.ledger, self.solve().size, |page, game, _| page.review(game));
    }
}
