//! Keeping the results of Mines, and showing them.

use std::rc::Rc;

use gtk::gio;
use gtk::prelude::*;

use super::{MinesPage, names};
use crate::model::Game;
use crate::model::mines::review::Playback;
use crate::model::mines::{Board, GameResult, Origin, Outcome, Statistics};
use crate::store::table::{Column, Value};
use crate::store::{Entry, gnome_mines};
use crate::view::records::{Records, Report, Standing};

impl Report for GameResult {
    const GAME: Game = Game::Mines;

    type Group = (Origin, Board);

    fn group(&self) -> Self::Group {
        (self.origin, self.board)
    }

    fn group_title((origin, board): Self::Group) -> String {
        names::kind_of_game(board, origin)
    }

    fn record_ms(&self) -> Option<u32> {
        self.record_ms()
    }

    fn figures(games: &[&Entry<Self>]) -> Vec<(String, Value)> {
        let sum = Statistics::of(games.iter().map(|game| &game.result));
        let time = |ms| Value::or_missing(ms, Value::Milliseconds);
        let mut figures = vec![
            (tr!("Games"), Value::Count(sum.games)),
            (tr!("Unaided wins"), Value::Count(sum.wins)),
            (tr!("Best time"), time(sum.best_ms)),
            (tr!("Median time"), time(sum.median_ms)),
        ];
        // GNOME Mines keeps only its wins.
        if games.iter().all(|game| game.result.origin != Origin::GnomeMines) {
            figures.extend([
                (tr!("Best without flags"), time(sum.best_flagless_ms)),
                (tr!("Win rate"), Value::or_missing(sum.win_rate(), Value::Share)),
                (tr!("Current streak"), Value::Count(sum.streak)),
                (tr!("Best streak"), Value::Count(sum.best_streak)),
            ]);
        }
        figures
    }

    fn columns() -> Vec<Column<Self>> {
        fn measured(game: &Entry<GameResult>, count: u32) -> Value {
            Value::or_missing((game.result.metrics.bbbv > 0).then_some(count), Value::Count)
        }
        vec![
            Column::date(),
            Column::new(tr!("Result"), |game: &Entry<Self>| Value::Text(result_name(&game.result))),
            Column::new(tr!("Time"), |game: &Entry<Self>| {
                Value::Milliseconds(game.result.metrics.time_ms)
            }),
            Column::new("3BV".into(), |game| measured(game, game.result.metrics.bbbv)),
            Column::new(tr!("Solved"), |game| measured(game, game.result.metrics.solved_bbbv)),
            Column::new("3BV/s".into(), |game: &Entry<Self>| {
                let metrics = game.result.metrics;
                Value::or_missing(
                    metrics.bbbv_per_second().filter(|_| metrics.bbbv > 0),
                    Value::Ratio,
                )
            }),
            Column::new(tr!("Clicks"), |game| measured(game, game.result.metrics.clicks)),
            Column::new("IOE".into(), |game: &Entry<Self>| {
                Value::or_missing(game.result.metrics.efficiency(), Value::Ratio)
            }),
            Column::new("ZiNi".into(), |game| measured(game, game.result.metrics.zini)),
            Column::new(tr!("Estimate"), |game: &Entry<Self>| {
                let estimate = game
                    .result
                    .metrics
                    .estimated_ms()
                    .filter(|_| game.result.outcome != Some(Outcome::Won));
                Value::or_missing(estimate, Value::Milliseconds)
            }),
        ]
    }

    fn group_columns() -> Vec<Column<Self>> {
        vec![
            Column::new(tr!("Board"), |game: &Entry<Self>| {
                Value::Text(game.result.board.to_string())
            }),
            Column::new(tr!("Mode"), |game: &Entry<Self>| {
                Value::Text(names::origin(game.result.origin))
            }),
            Column::new(tr!("Player"), |game: &Entry<Self>| {
                Value::Text(game.result.player.clone())
            }),
        ]
    }
}

fn result_name(result: &GameResult) -> String {
    match (result.outcome, result.assisted) {
        (Some(Outcome::Won), false) => tr!("Won"),
        (Some(Outcome::Won), true) => tr!("Won, assisted"),
        (Some(Outcome::Lost), _) => tr!("Lost"),
        (None, _) => tr!("Abandoned"),
    }
}

impl MinesPage {
    pub(super) fn record_result(self: &Rc<Self>) {
        let (result, Some(replay)) =
            (self.session.attempt().result(), self.session.attempt().replay())
        else {
            return;
        };
        if result.record_ms().is_some() {
            let (metrics, ranking) =
                (result.metrics, Standing::of(result.clone(), &self.ledger, |_| ()));
            glib::spawn_future_local(glib::clone!(
                #[weak(rename_to = page)]
                self,
                async move {
                    let (standing, ()) = ranking.await;
                    page.coach.rank(metrics, standing);
                    page.refresh();
                }
            ));
        }
        self.ledger.add(result, replay);
        self.autosave.now();
    }

    pub(super) fn show_records(self: &Rc<Self>) {
        let group = (self.session.attempt().origin(), self.session.attempt().game().board());
        let records = Records::present(self, &self.ledger, group, |page, replay, result| {
            page.review(Playback::new(replay), result.origin)
        });
        glib::spawn_future_local(self.clone().offer_import(Rc::downgrade(&records)));
    }

    async fn offer_import(self: Rc<Self>, records: std::rc::Weak<Records<GameResult>>) {
        let known = self.ledger.entries().await;
        let found = gio::spawn_blocking(move || {
            gnome_mines::new_scores(&gnome_mines::data_folders(), &known)
        });
        let scores = found.await.unwrap_or_default();
        let Some(group) = scores.last().map(|score| score.result.group()) else { return };
        let label = trn!(
            "Import {n} Score From GNOME Mines",
            "Import {n} Scores From GNOME Mines",
            scores.len()
        );
        let button = gtk::Button::builder()
            .label(label)
            .halign(gtk::Align::Center)
            .css_classes(["suggested-action"])
            .build();
        records.upgrade().inspect(|records| records.add_banner(&button));
        button.connect_clicked(move |button| {
            if let Some(records) = records.upgrade().filter(|_| button.is_visible()) {
                button.set_visible(false);
                self.ledger.append(scores.clone());
                records.reload_on(group);
            }
        });
    }
}
