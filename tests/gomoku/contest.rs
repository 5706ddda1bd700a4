use std::cell::Cell;
use std::rc::Rc;

use flagstone::model::cancel::Cancel;
use flagstone::model::gomoku::engine::Level;
use flagstone::model::gomoku::rules::{Board, Rule, Stone};
use flagstone::model::gomoku::session::Session;
use flagstone::model::gomoku::{Contest, Game, Move, Opening, Opponent, Phase, Refusal, Seat};
use flagstone::model::live::{Event, LiveGameExt, LiveGameProperties};

use crate::played;

fn against(seat: Seat, game: Game) -> Contest {
    let computer = Some(Opponent { level: Level::Casual, seat, seed: 1 });
    Contest { game, computer, ..Contest::default() }
}

#[test]
fn undo_and_redo_go_from_one_of_the_persons_turns_to_the_next() {
    let mut contest = against(Seat::First, played(Rule::Freestyle, "h8 i9 j10 a1 b2 c3"));
    let mut after = |change: fn(&mut Contest)| {
        change(&mut contest);
        contest.game.stones().len()
    };
    assert_eq!([(); 4].map(|()| after(Contest::undo)), [5, 3, 1, 1]);
    assert_eq!([(); 3].map(|()| after(Contest::redo)), [3, 5, 6]);
    assert!(contest.assisted);
}

#[test]
fn the_person_resigns_even_on_the_computers_turn() {
    let mut contest = against(Seat::Second, played(Rule::Freestyle, "h8"));
    contest.game.apply(contest.resignation().unwrap()).unwrap();
    assert!(contest.result().unwrap().is_loss() && !contest.is_under_way());
    contest.undo();
    assert!(contest.game.stones().len() == 1 && contest.thinker().is_some());
}

#[test]
fn two_computers_get_through_swap2_and_finish_under_every_rule() {
    for (seed, rule) in (0..).zip(Rule::ALL) {
        let mut game = Game::new(Board::new(5 + 3 * seed as u8, rule).unwrap(), Opening::Swap2);
        while let Some(seat) = game.turn() {
            let computer = Opponent { level: Level::Casual, seat, seed };
            for mv in computer.think(&game, &Cancel::default()).unwrap() {
                assert_eq!(game.turn(), Some(seat));
                game.apply(mv).unwrap();
            }
        }
        assert!(matches!(game.phase(), Phase::Over(_)) && game.seat(Stone::Black).is_some());
    }
}

/// Runs `test` on a session in which the computer has just begun to think about `moves`.
fn while_thinking(moves: &str, test: impl FnOnce(&Session, &dyn Fn())) {
    let context = glib::MainContext::new();
    let run = || {
        let session = Session::default();
        session.set_shown(true);
        session.start(against(Seat::Second, played(Rule::Freestyle, moves)));
        let settle = || {
            context.block_on(glib::timeout_future(std::time::Duration::from_millis(500)));
        };
        test(&session, &settle);
    };
    context.with_thread_default(run).unwrap();
}

#[test]
fn no_late_move_follows_an_undo_a_new_game_resigning_or_leaving() {
    type Interrupt = fn(&Session);
    let interruptions: [(Interrupt, usize); 4] = [
        (Session::undo, 2),
        (|session| session.start(Contest::default()), 0),
        (|session| session.play(Move::Resign(Stone::Black)).unwrap(), 3),
        (|session| session.set_shown(false), 3),
    ];
    for (interrupt, stones) in interruptions {
        while_thinking("h8 a1 i9", |session, settle| {
            interrupt(session);
            settle();
            assert_eq!(session.contest().game.stones().len(), stones);
        });
    }
}

#[test]
fn the_computer_keeps_its_turn_and_its_win_ends_the_game_once() {
    while_thinking("h8 a1 j8 a2 l8 a3 h10 a4 j10", |session, settle| {
        let endings = Rc::new(Cell::new(0));
        session.connect_event(Event::Ended, &endings, |count| count.update(|count| count + 1));
        assert_eq!(session.play(Move::Place((0, 0).into())), Err(Refusal::OutOfTurn));
        while session.contest().thinker().is_some() {
            settle();
        }
        session.undo();
        session.redo();
        assert!(session.contest().result().unwrap().is_loss());
        assert_eq!(endings.get(), 1);
    });
}
