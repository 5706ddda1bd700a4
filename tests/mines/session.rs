use std::cell::RefCell;
use std::rc::Rc;

use flagstone::model::Random;
use flagstone::model::grid::Pos;
use flagstone::model::live::{Event, LiveGameExt, LiveGameProperties};
use flagstone::model::mines::session::{Dealing, Session};
use flagstone::model::mines::{
    Action, Attempt, Board, Face, GameResult, Gesture, Origin, Outcome, Setup,
};
use rand::SeedableRng;

use crate::{drawn, layout};

/// A session, and the results that it has reported.
fn session(setup: Setup) -> (Session, Rc<RefCell<Vec<GameResult>>>) {
    let (session, results) =
        (Session::new(Random::seed_from_u64(1)), Rc::<RefCell<Vec<_>>>::default());
    let source = session.clone();
    session.connect_event(Event::Ended, &results, move |list| {
        list.borrow_mut().push(source.attempt().result())
    });
    session.set_shown(true);
    session.start(setup);
    (session, results)
}

fn open(x: u8, y: u8) -> Action {
    Action::Gesture(Gesture::Open(Pos::new(x, y)))
}

#[test]
fn an_undone_loss_is_recorded_once_and_the_win_after_it_sets_no_record() {
    let (session, results) = session(Setup::prepared(layout("..*.")));
    for action in [open(0, 0), open(2, 0), Action::Undo, Action::Redo, Action::Undo, open(3, 0)] {
        session.act(action);
    }
    let ends: Vec<_> =
        results.borrow().iter().map(|end| (end.outcome, end.assisted, end.record_ms())).collect();
    assert_eq!(ends, [(Some(Outcome::Lost), false, None), (Some(Outcome::Won), true, None)]);
}

#[test]
fn a_game_is_abandoned_only_after_its_first_move() {
    let (session, results) = session(Setup::prepared(layout("..*.")));
    session.start(Setup::prepared(layout("..*.")));
    session.act(open(0, 0));
    session.start(Setup::new(Board::BEGINNER, Origin::Classic));
    assert!(matches!(results.borrow()[..], [GameResult { outcome: None, .. }]));
}

#[test]
fn a_win_that_is_undone_and_left_stays_a_win() {
    let (session, results) = session(Setup::prepared(layout("..*.")));
    for action in [open(0, 0), open(3, 0), Action::Undo] {
        session.act(action);
    }
    let saved = session.attempt().unfinished(0).unwrap();
    session.start(saved);
    session.start(Setup::new(Board::BEGINNER, Origin::Classic));
    assert!(matches!(results.borrow()[..], [GameResult { outcome: Some(Outcome::Won), .. }]));
}

#[test]
fn a_first_click_that_wins_takes_no_time() {
    let (session, results) = session(Setup::new(Board::new(5, 5, 24).unwrap(), Origin::Classic));
    session.act(open(2, 2));
    assert_eq!((results.borrow()[0].record_ms(), session.clock().is_running()), (Some(0), false));
}

#[test]
fn a_pause_stops_the_clock_and_the_input_and_a_saved_game_resumes_as_it_was() {
    let (session, _) = session(Setup::prepared(layout("..*.")));
    session.act(open(0, 0));
    assert!(session.clock().is_running());
    session.set_paused(true);
    session.act(open(2, 0));
    assert!(!session.clock().is_running());
    let resumed = Attempt::new(session.attempt().unfinished(0).unwrap());
    assert_eq!((drawn(resumed.game()).as_str(), resumed.is_assisted()), ("01..", false));
}

#[test]
fn clicks_made_while_a_no_guess_board_is_dealt_all_count() {
    let context = glib::MainContext::new();
    let play = || {
        let (session, _) = session(Setup::new(Board::EXPERT, Origin::NoGuess));
        session.act(open(0, 0));
        session.act(Action::Gesture(Gesture::Mark(Pos::new(29, 15))));
        while *session.dealing() != Dealing::Idle {
            context.iteration(true);
        }
        let faces =
            [Pos::new(0, 0), Pos::new(29, 15)].map(|pos| session.attempt().game().face(pos));
        assert_eq!((faces, session.mines_left()), ([Face::Number(0), Face::Flag], 98));
        session.attempt().game().layout().cloned()
    };
    assert_eq!(
        context.with_thread_default(play).unwrap(),
        context.with_thread_default(play).unwrap()
    );
}

#[test]
fn leaving_while_the_mines_are_laid_takes_the_first_click_back() {
    let context = glib::MainContext::new();
    let play = || {
        let (session, _) = session(Setup::new(Board::EXPERT, Origin::NoGuess));
        session.act(open(3, 3));
        session.set_shown(false);
        assert_eq!(*session.dealing(), Dealing::Idle);
        session.set_shown(true);
        session.act(open(20, 9));
        while *session.dealing() != Dealing::Idle {
            context.iteration(true);
        }
        assert_eq!(session.attempt().game().layout().unwrap().start(), Some(Pos::new(20, 9)));
    };
    context.with_thread_default(play).unwrap();
}
