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
use crate::view::records::{Records, Report, Standing};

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
            (tr!("Games"), Value::Count(games.len() as u32)),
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
pub struct Ranked {
    solve: Solve,
    standing: Standing,
    average_of_5_ms: Option<u32>,
}

impl SlidePage {
    fn solve(&self) -> Solve {
        Solve::of(&self.session.game(), self.session.clock().ms())
    }

    pub(super) fn record_result(self: &Rc<Self>) {
        let solve = self.solve();
        if !solve.assisted {
            let ranking = Standing::of(solve, &self.ledger, |games| {
                Statistics::of(games.iter().map(|&&solve| solve)).of_5.latest_ms
            });
            glib::spawn_future_local(glib::clone!(
                #[weak(rename_to = page)]
                self,
                async move {
                    let (standing, average_of_5_ms) = ranking.await;
                    page.ranked.set(Some(Ranked { solve, standing, average_of_5_ms }));
                    page.refresh();
                }
            ));
        }
        self.ledger.add(solve, self.session.game().clone());
        self.autosave.now();
    }

    pub(super) fn result_message(&self) -> Message {
        let solve = self.solve();
        let ranked = self.ranked.get().filter(|ranked| ranked.solve == solve);
        let speed = solve.tiles_a_second().filter(|_| !solve.assisted).map(Value::Ratio);
        let average = ranked.and_then(|ranked| ranked.average_of_5_ms).map(clock::with_hundredths);
        let figures = [
            Some(trn!("{n} move", "{n} moves", solve.moves)),
            speed.map(|speed| tr!("{speed} tiles a second", speed = speed.shown())),
            average.map(|time| tr!("average of 5 {time}", time = time)),
        ];
        let standing = ranked.map_or(Standing::unranked(&solve), |ranked| ranked.standing);
        standing.message(solve.ms, figures.into_iter().flatten().collect())
    }

    pub(super) fn show_records(self: &Rc<Self>) {
        Records::present(self, &self.ledger, self.solve().size, |page, game, _| page.review(game));
    }
}
