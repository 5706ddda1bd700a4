//! Keeping the results of Gomoku, and showing them for each opponent and rule.

use std::rc::Rc;

use super::{GomokuPage, names};
use crate::model::Game;
use crate::model::gomoku::GameResult;
use crate::model::gomoku::engine::Level;
use crate::model::gomoku::formats::{Notes, Record};
use crate::model::gomoku::rules::{Rule, Stone};
use crate::store::Entry;
use crate::store::table::{Column, Value};
use crate::view::records::{Records, Report};

impl Report for GameResult {
    const GAME: Game = Game::Gomoku;

    type Group = (Rule, Option<Level>);

    fn group(&self) -> Self::Group {
        (self.rule, self.level)
    }

    fn group_title((rule, level): Self::Group) -> String {
        names::kind_of_game(rule, level)
    }

    fn record_ms(&self) -> Option<u32> {
        None
    }

    fn figures(games: &[&Entry<Self>]) -> Vec<(String, Value)> {
        let results = || games.iter().map(|game| &game.result).filter(|game| !game.continued);
        let count = |wanted: fn(&Self) -> bool| {
            Value::Count(results().filter(|game| wanted(game)).count() as u32)
        };
        let mut figures = vec![(tr!("Games"), count(|_| true))];
        if results().any(|game| game.level.is_some()) {
            let wins = || results().filter(|game| game.is_unaided_win());
            figures.extend([
                (tr!("Unaided wins"), count(Self::is_unaided_win)),
                (
                    tr!("Win rate"),
                    Value::Share(wins().count() as f64 / results().count().max(1) as f64),
                ),
                (
                    tr!("Fewest moves to win"),
                    Value::or_missing(wins().map(|game| game.moves).min(), Value::Count),
                ),
                (tr!("Losses"), count(Self::is_loss)),
            ]);
        } else {
            figures.extend([
                (tr!("Wins for black"), count(|game| game.outcome.winner() == Some(Stone::Black))),
                (tr!("Wins for white"), count(|game| game.outcome.winner() == Some(Stone::White))),
            ]);
        }
        figures.push((tr!("Draws"), count(|game| game.outcome.winner().is_none())));
        figures
    }

    fn columns() -> Vec<Column<Self>> {
        vec![
            Column::date(),
            Column::new(tr!("Result"), |game: &Entry<Self>| Value::Text(result_name(&game.result))),
            Column::new(tr!("Colour"), |game: &Entry<Self>| {
                Value::or_missing(game.result.own_colour.map(names::colour), Value::Text)
            }),
            Column::new(trc!("Gomoku", "Moves"), |game: &Entry<Self>| {
                Value::Count(game.result.moves)
            }),
            Column::new(trc!("Gomoku", "Size"), |game: &Entry<Self>| {
                Value::Count(game.result.size.into())
            }),
        ]
    }

    fn group_columns() -> Vec<Column<Self>> {
        vec![
            Column::new(tr!("Rule"), |game: &Entry<Self>| Value::Text(game.result.rule.name())),
            Column::new(tr!("Opponent"), |game: &Entry<Self>| {
                Value::Text(names::opponent(game.result.level))
            }),
        ]
    }
}

fn result_name(result: &GameResult) -> String {
    match (result.outcome.winner(), result.own_colour) {
        (None, _) => tr!("Draw"),
        (Some(Stone::Black), None) => tr!("Black won"),
        (Some(Stone::White), None) => tr!("White won"),
        _ if result.is_loss() => tr!("Lost"),
        _ if result.assisted => tr!("Won, assisted"),
        _ => tr!("Won"),
    }
}

impl GomokuPage {
    pub(super) fn record_result(self: &Rc<Self>) {
        let contest = self.session.contest();
        contest
            .result()
            .into_iter()
            .for_each(|result| self.ledger.add(result, contest.game.clone()));
        self.autosave.now();
    }

    pub(super) fn show_records(self: &Rc<Self>) {
        let contest = self.session.contest();
        let group = (contest.game.board().rule(), contest.computer.map(|computer| computer.level));
        Records::present(self, &self.ledger, group, |page, game, _| {
            page.review(Record { game, notes: Notes::default() })
        });
    }
}
