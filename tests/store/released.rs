//! `samples/` holds a home folder for each version of the formats. Never change one: add another.

use std::path::Path;

use flagstone::model::gomoku::{self, formats::moves, rules::Stone};
use flagstone::model::grid::Pos;
use flagstone::model::mines::{Attempt, Face, GameResult, Metrics, Origin, Outcome, Replay, Setup};
use flagstone::model::{Game, slide};
use flagstone::store::Store;

use crate::{store_in, told, wait};

fn version_1() -> Store {
    store_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/store/samples/v1"))
}

#[test]
fn a_game_of_mines_in_progress_resumes() {
    let setup: Setup = version_1().progress(Game::Mines).1.unwrap();
    assert_eq!(setup.clock_ms, 61_000);
    let attempt = Attempt::new(setup);
    let top_row = [0, 1, 2, 3, 4].map(|x| attempt.game().face(Pos::new(x, 0)));
    assert_eq!(
        top_row,
        [Face::Number(0), Face::Number(0), Face::Number(1), Face::Flag, Face::Covered]
    );
    assert!(attempt.is_assisted() && attempt.is_under_way());
}

#[test]
fn the_results_and_replays_of_mines_open() {
    let store = version_1();
    let ledger = store.ledger::<GameResult>(Game::Mines);
    let games = wait(ledger.entries());
    let summary: Vec<_> =
        games.iter().map(|game| (game.result.origin, game.result.record_ms())).collect();
    assert_eq!(
        summary,
        [
            (Origin::NoGuess, Some(1250)),
            (Origin::Prepared, None),
            (Origin::GnomeMines, Some(21_000))
        ]
    );
    let end = wait(ledger.replay::<Replay>(7)).unwrap().end();
    assert_eq!(
        (end.game().outcome(), Metrics::of(&end)),
        (Some(Outcome::Won), games[0].result.metrics)
    );
    assert_eq!(told(&store), []);
}

#[test]
fn a_game_of_gomoku_in_progress_resumes() {
    let contest: gomoku::Contest = version_1().progress(Game::Gomoku).1.unwrap();
    assert_eq!(moves::write(&contest.game), "h8i9j10c13d12");
    assert_eq!(contest.own_colour(), Some(Stone::White));
    assert!(contest.game.can_redo() && contest.awaits_person());
}

#[test]
fn the_results_and_replays_of_gomoku_open() {
    let ledger = version_1().ledger::<gomoku::GameResult>(Game::Gomoku);
    let result = &wait(ledger.entries())[0].result;
    let game: gomoku::Game = wait(ledger.replay(1)).unwrap();
    assert!(result.is_loss());
    assert_eq!((moves::write(&game).as_str(), game.outcome()), ("f6g7", Some(result.outcome)));
}

#[test]
fn the_games_and_results_of_slide_open() {
    let store = version_1();
    let mut setup: slide::session::Setup = store.progress(Game::Slide).1.unwrap();
    assert!(setup.game.is_assisted() && setup.game.redo().is_some());
    assert_eq!(setup.game.position().to_string(), "1 2 3/4 5 6/7 0 8");
    assert_eq!(setup.clock_ms, 61_000);

    let ledger = store.ledger::<slide::statistics::Solve>(Game::Slide);
    let replay: slide::Game = wait(ledger.replay(7)).unwrap();
    assert!(replay.is_won());
    assert_eq!(wait(ledger.entries())[0].result, slide::statistics::Solve::of(&replay, 1250));
    assert_eq!(told(&store), []);
}
