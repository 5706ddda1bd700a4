use std::collections::HashSet;
use std::time::Duration;

use flagstone::model::cancel::Cancel;
use flagstone::model::gomoku::engine::{Computer, Decision, Level, Situation};
use flagstone::model::gomoku::rules::{Rule, Stone};
use flagstone::model::grid::Pos;

use crate::{game, points};

fn hurried(level: Level, seed: u64) -> Computer {
    Computer { time: Duration::from_millis(5), ..Computer::new(level, seed) }
}

fn answer(level: Level, seed: u64, game: &Situation) -> Option<Pos> {
    hurried(level, seed).choose_move(game, &Cancel::default())
}

/// Plays a game out between black's level and white's, and checks every move.
fn play(mut game: Situation, levels: [Level; 2], seed: u64) -> Situation {
    while game.winner().is_none() {
        let Some(pos) = answer(levels[game.to_move() as usize], seed, &game) else {
            assert_eq!(game.board().legal_points(game.to_move()).next(), None);
            break;
        };
        assert_eq!(game.board().check(pos, game.to_move()), Ok(()));
        game.play(pos);
    }
    game
}

#[test]
fn every_level_finishes_legal_games_under_every_rule() {
    for (seed, level) in (0..).zip(Level::ALL) {
        for (rule, size) in Rule::ALL.into_iter().flat_map(|r| [5, 8, 22].map(|size| (r, size))) {
            play(Situation::new(size, rule, &[]).unwrap(), [level, Level::Casual], seed);
        }
    }
}

#[test]
fn every_level_blocks_a_four_unless_it_can_make_five() {
    let moves = "h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10";
    let race = game(Rule::Freestyle, "a1 a3 b1 b3 c1 c3 d1 d3");
    for (level, seed) in Level::ALL.into_iter().flat_map(|l| (0..5).map(move |seed| (l, seed))) {
        assert_eq!(answer(level, seed, &game(Rule::Freestyle, moves)), Some(points("e7")[0]));
        assert_eq!(answer(level, seed, &race), Some(points("e1")[0]));
    }
}

#[test]
fn black_moves_elsewhere_when_its_only_block_is_forbidden() {
    let game = game(Rule::Renju, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    assert!(game.board().forbidden(points("g7")[0]).is_some());
    for level in Level::ALL {
        assert_eq!(game.board().check(answer(level, 0, &game).unwrap(), Stone::Black), Ok(()));
    }
}

#[test]
fn every_level_varies_with_the_seed() {
    let game = game(Rule::Freestyle, "h8");
    for level in Level::ALL {
        let answers: HashSet<_> = (0..12).map(|seed| answer(level, seed, &game)).collect();
        assert!(answers.len() > 2, "{level:?}");
    }
}

#[test]
fn the_beginner_sometimes_overlooks_a_three_and_the_casual_player_never() {
    let game = game(Rule::Freestyle, "h8 h9 i8 g10 j8");
    let blocks = |level| {
        (0..40)
            .filter(|&seed| points("g8 k8").contains(&answer(level, seed, &game).unwrap()))
            .count()
    };
    assert!((10..35).contains(&blocks(Level::Beginner)));
    assert_eq!(blocks(Level::Casual), 40);
}

#[test]
fn nothing_is_answered_once_cancelled() {
    let cancel = Cancel::default();
    cancel.cancel();
    for computer in Level::ALL.map(|level| Computer::new(level, 0)) {
        assert_eq!(computer.choose_move(&game(Rule::Freestyle, "h8"), &cancel), None);
        assert_eq!(computer.propose(&game(Rule::Freestyle, ""), &cancel), None);
        assert_eq!(computer.decide(&game(Rule::Freestyle, "h8 h9 a1"), &cancel), None);
    }
}

#[test]
fn swap2_opens_on_any_board_and_takes_the_better_side() {
    let (computer, never) = (hurried(Level::Club, 0), Cancel::default());
    for size in [5, 15, 22] {
        let empty = Situation::new(size, Rule::Renju, &[]).unwrap();
        let stones = HashSet::from(computer.propose(&empty, &never).unwrap());
        assert_eq!(stones.len(), 3);
        assert!(stones.iter().all(|&pos| empty.board().check(pos, Stone::Black).is_ok()));
    }
    let decide = |moves| computer.decide(&game(Rule::Freestyle, moves), &never).unwrap();
    assert_eq!(decide("h8 a1 h9"), Decision::TakeBlack);
    assert!(matches!(decide("a1 h8 o15 h9 a15"), Decision::TakeWhite(_)));
}
