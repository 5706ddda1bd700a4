use flagstone::model::gomoku::formats::{Assume, read};
use flagstone::model::gomoku::rules::{Board, Foul, Illegal, Rule, Stone};
use flagstone::model::gomoku::{Game, Move, Opening, Outcome, Phase, Refusal, Seat};

use crate::{played, random_game};

fn place(game: &mut Game, names: &str) -> Result<(), Refusal> {
    names.split(' ').try_for_each(|name| game.apply(Move::Place(game.board().point(name).unwrap())))
}

#[test]
fn filling_a_gap_to_make_six_depends_on_the_rule() {
    let six = |rule| {
        let mut game = played(rule, "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1");
        place(&mut game, "f8").map(|()| game.outcome())
    };
    assert_eq!(six(Rule::Freestyle), Ok(Some(Outcome::Five(Stone::Black))));
    assert_eq!(six(Rule::Standard), Ok(None));
    assert_eq!(six(Rule::Renju), Err(Illegal::Forbidden(Foul::Overline).into()));
}

#[test]
fn five_along_an_edge_or_into_a_corner_ends_the_game() {
    for line in ["a1 a2 a3 a4 a5", "k15 l15 m15 n15 o15", "k5 l4 m3 n2 o1", "e11 d12 c13 b14 a15"] {
        let turns = line.split(' ').zip(["h8", "h10", "j8", "j10", ""]);
        let mut game = played(Rule::Renju, &turns.flat_map(<[_; 2]>::from).collect::<String>());
        assert_eq!(game.outcome(), Some(Outcome::Five(Stone::Black)));
        assert_eq!(game.winning_line().unwrap().len(), 5);
        assert_eq!(place(&mut game, "f6"), Err(Refusal::Over));
    }
}

#[test]
fn an_undone_stone_does_not_count() {
    let mut game = played(Rule::Freestyle, "d8 a1 e8 a3 f8 a5 g8");
    game.undo();
    place(&mut game, "h8 a7").unwrap();
    assert!(game.outcome().is_none() && !game.can_redo());
    place(&mut game, "g8").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Five(Stone::Black)));
}

#[test]
fn a_full_board_without_five_is_a_draw() {
    let moves = "a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5e5";
    let game = read(moves.as_bytes(), Assume { size: 5, rule: None }).unwrap().game;
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

#[test]
fn resigning_can_be_undone() {
    let mut game = played(Rule::Freestyle, "h8");
    game.apply(Move::Resign(Stone::White)).unwrap();
    assert_eq!((game.outcome().unwrap().winner(), game.turn()), (Some(Stone::Black), None));
    game.undo();
    assert_eq!((game.turn(), game.stones().len()), (Some(Seat::Second), 1));
}

#[test]
fn swap2_gives_each_choice_to_the_right_seat() {
    let mut game = Game::new(Board::new(15, Rule::Standard).unwrap(), Opening::Swap2);
    place(&mut game, "h8 h9").unwrap();
    assert_eq!(game.phase(), Phase::Laying { seat: Seat::First, until: 3 });
    assert_eq!(game.apply(Move::Take(Stone::Black)), Err(Refusal::OutOfTurn));
    place(&mut game, "k8").unwrap();
    assert_eq!((game.phase(), game.colour(Seat::First)), (Phase::Choosing(Seat::Second), None));
    assert_eq!(place(&mut game, "a1"), Err(Refusal::OutOfTurn));

    // White moves next whichever is taken.
    for (taken, next) in [(Stone::Black, Seat::First), (Stone::White, Seat::Second)] {
        game.apply(Move::Take(taken)).unwrap();
        assert_eq!((game.colour(Seat::Second), game.turn()), (Some(taken), Some(next)));
        game.undo();
    }

    game.apply(Move::AddTwo).unwrap();
    assert_eq!(game.phase(), Phase::Laying { seat: Seat::Second, until: 5 });
    place(&mut game, "c3 d4").unwrap();
    assert_eq!(game.apply(Move::AddTwo), Err(Refusal::OutOfTurn));
    game.apply(Move::Take(Stone::Black)).unwrap();
    assert_eq!((game.seat(Stone::Black), game.turn()), (Some(Seat::First), Some(Seat::Second)));
}

#[test]
fn undo_redo_and_storing_lose_nothing() {
    for seed in 0..60 {
        let whole = random_game(seed);
        let mut game = whole.clone();
        for left in (seed as usize % 7..whole.stones().len()).rev() {
            game.undo();
            assert_eq!(game.board(), whole.after(left).board());
        }
        game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        while game.redo().is_some() {}
        assert_eq!(game, whole);
    }
}

#[test]
fn a_stored_game_that_breaks_the_rules_is_refused() {
    let stored = serde_json::to_string(&played(Rule::Freestyle, "h8 i9")).unwrap();
    for (from, to) in [("[8,6]", "[7,7]"), ("[8,6]", "[80,6]"), (":15", ":50")] {
        assert!(serde_json::from_str::<Game>(&stored.replace(from, to)).is_err(), "{to}");
    }
}
