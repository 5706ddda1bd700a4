use flagstone::model::cancel::Cancel;
use flagstone::model::gomoku::coach::{self, Hint, Reason, Remark, Review};
use flagstone::model::gomoku::rules::{Rule, Stone};

use crate::{empty, game, points};

fn hint(moves: &str) -> Hint {
    coach::hint(&game(Rule::Freestyle, moves), &Cancel::default()).unwrap()
}

fn review(moves: &str) -> Review {
    coach::review(&game(Rule::Freestyle, moves), &Cancel::default()).unwrap()
}

#[test]
fn hints_give_their_reasons() {
    for (moves, choices, reason) in [
        ("a1 a3 b1 b3 c1 c3 d1 d3", "e1", Reason::MakesFive),
        ("a1 a3 b1 b3 c1 c3 d1", "e1", Reason::BlocksFour),
        ("h8 h9 i8 g10 j8", "g8 k8", Reason::AnswersThree),
        ("b8 o1 d8 o15 f8 a15 h8", "c8 e8 g8", Reason::AnswersDoubleFour),
        ("h8 a1 i8 a15 j8 o1", "g8 k8", Reason::ForcedWin { moves: 2 }),
        ("a3 o15 b3 m14 c3 o12 d5 k15 d6 a15", "d3", Reason::DoubleThreat),
    ] {
        let hint = hint(moves);
        assert_eq!(hint.reason, reason, "{moves}");
        assert!(points(choices).contains(&hint.pos), "{moves}");
    }
    assert_eq!(hint("c3 d4").reason, Reason::BestFound);
    let block = hint("a1 a3 b1 b3 c1 c3 d1");
    assert_eq!(block.headline(&empty(Rule::Freestyle)), "Block at e1");
}

#[test]
fn a_forced_win_comes_with_a_legal_line_to_five() {
    let moves = "h8 a1 i8 a15 h9 o1";
    let Hint { pos, reason: Reason::ForcedWin { moves: length }, line } = hint(moves) else {
        panic!("three free stones win");
    };
    assert_eq!(line[0], pos);
    assert!(line.len() < 2 * length);
    let mut game = game(Rule::Freestyle, moves);
    for pos in line {
        assert_eq!((game.winner(), game.board().check(pos, game.to_move())), (None, Ok(())));
        game.play(pos);
    }
    assert_eq!(game.winner(), Some(Stone::Black));
    assert_eq!(coach::hint(&game, &Cancel::default()), None);
}

#[test]
fn a_review_finds_the_missed_win_and_the_move_that_lost() {
    // Both ignore black's closed four once; then white ignores it again.
    let steps = review("a1 c3 b1 o15 c1 d4 d1 m2 o1 a15 e1").steps;
    assert_eq!(steps.len(), 11);
    let five = Some(points("e1")[0]);
    assert_eq!((steps[7].remark, steps[7].better), (Some(Remark::AllowedWin { moves: 1 }), five));
    assert_eq!((steps[8].remark, steps[8].better), (Some(Remark::MissedWin { moves: 1 }), five));
    assert_eq!((steps[9].remark, steps[9].better), (Some(Remark::LosingMove { moves: 1 }), five));
    assert_eq!((steps[10].remark, steps[10].advantage), (None, 1.0));
    assert_eq!(steps[8].explanation(&empty(Rule::Freestyle)), "e1 would have made five.");
}

#[test]
fn a_cancelled_coach_says_nothing() {
    let (game, cancel) = (game(Rule::Renju, "h8 h9"), Cancel::default());
    cancel.cancel();
    assert_eq!(coach::hint(&game, &cancel), None);
    assert_eq!(coach::review(&game, &cancel), None);
}

#[test]
fn a_review_blames_no_move_that_had_no_alternative() {
    // White leaves an open three standing with a15, and nothing helps after that.
    let steps = review("h8 h9 i8 g10 j8 a15 k8 l8 g8").steps;
    assert_eq!(steps[5].remark, Some(Remark::LosingMove { moves: 2 }));
    assert!(points("g8 k8").contains(&steps[5].better.unwrap()));
    assert_eq!((steps[7].remark, steps[7].winning), (None, Some(Stone::Black)));
}
