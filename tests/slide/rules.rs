use std::collections::{HashMap, HashSet};

use flagstone::model::grid::{Pos, Size};
use flagstone::model::slide::statistics::{Solve, Statistics};
use flagstone::model::slide::{Direction, Game, Move, Position, Step};
use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::referee::{distances, goal, shuffles, written};

fn click(game: &mut Game, x: u8, y: u8) -> bool {
    game.position().move_from(Pos::new(x, y)).is_some_and(|mv| game.play(Step { mv, ms: 0 }))
}

#[test]
fn exactly_the_reachable_positions_are_accepted() {
    let mut random = flagstone::model::Random::seed_from_u64(1);
    for (width, height) in [(2, 2), (3, 2), (2, 3), (4, 2), (2, 4)] {
        let reachable: HashMap<_, _> = distances(width, height, usize::MAX).into_iter().collect();
        let mut numbers = goal(width * height);
        for _ in 0..2000 {
            numbers.shuffle(&mut random);
            let text = written(&numbers, width);
            assert_eq!(text.parse::<Position>().is_ok(), reachable.contains_key(&text), "{text}");
        }
    }
}

#[test]
fn shuffles_are_uniform_over_the_unsolved_positions() {
    for (width, height) in [(2, 2), (3, 2), (2, 3)] {
        let reachable = distances(width.into(), height.into(), usize::MAX);
        let unsolved: HashSet<_> = reachable[1..].iter().map(|(text, _)| text.clone()).collect();
        let mut counts = HashMap::<String, f64>::new();
        for position in shuffles(width, height).take(100 * unsolved.len()) {
            *counts.entry(position.to_string()).or_default() += 1.0;
        }
        assert_eq!(counts.keys().cloned().collect::<HashSet<_>>(), unsolved);
        let chi_square: f64 = counts.values().map(|count| (count - 100.0).powi(2) / 100.0).sum();
        let freedom = unsolved.len() as f64 - 1.0;
        assert!(chi_square < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_square}");
    }
}

#[test]
fn ten_thousand_shuffles_pass_the_textbook_test() {
    for (width, height) in [(3, 3), (4, 4), (5, 4), (4, 5), (10, 10)] {
        for position in shuffles(width, height).take(2000) {
            let tiles: Vec<_> =
                position.size().positions().flat_map(|p| position.tile(p)).collect();
            let passed =
                |at: usize| tiles[..at].iter().filter(|t| t.number > tiles[at].number).count();
            let inversions: usize = (0..tiles.len()).map(passed).sum();
            let rows_below_gap = usize::from(height - 1 - position.gap().y);
            assert_eq!((inversions + if width % 2 == 0 { rows_below_gap } else { 0 }) % 2, 0);
            assert!(!position.is_solved());
            assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}

#[test]
fn positions_are_read_as_people_paste_them() {
    for text in [
        " 1  2 3 / 4 5 6 / 7 0 8 /",
        "\u{feff}1\t2\t3\r\n4\t5\t6\r\n7\t0\t8\r\n\r\n",
        "1,2,3\r4;5;6\r07, 00, 08",
        "\"1\u{a0}2 3/4 5 6/7 0 8\"",
    ] {
        assert_eq!(text.parse::<Position>().unwrap().to_string(), "1 2 3/4 5 6/7 0 8");
    }
}

#[test]
fn refusals_give_the_reason() {
    for (text, reason) in [
        ("2 1/3 0", "unsolvable"),
        ("1 2 3 0", "needs rows"),
        ("", "needs rows"),
        ("1 2/3", "row 2 has a length of 1"),
        ("1 2/3 x", "“x” is not"),
        ("1 2/3 -1", "“-1” is not"),
        ("1 2/3 4", "0 for the gap, but no 4"),
        ("1 2/2 0", "2 appears more than once"),
        ("1/0", "from 2 to 10 cells a side, not 1×2"),
        (&written(&goal(22), 11), "not 11×2"),
    ] {
        let refusal = text.parse::<Position>().unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_click_slides_the_whole_run_and_undo_takes_it_all_back() {
    let start = "1 2 3/4 5 6/7 0 8";
    let mut game = Game::new(start.parse().unwrap());
    assert!(!click(&mut game, 0, 0) && !click(&mut game, 1, 2) && !click(&mut game, 1, 3));
    assert!(!game.play(Step { mv: Move::single(Direction::Up), ms: 0 }));
    assert!(!game.has_begun());
    assert!(click(&mut game, 1, 0));
    assert_eq!((game.position().to_string().as_str(), game.moves()), ("1 0 3/4 2 6/7 5 8", 2));
    assert!(!game.is_assisted());

    assert_eq!(game.undo(), Some(Move { direction: Direction::Up, tiles: 2 }));
    assert_eq!((game.position().to_string().as_str(), game.moves()), (start, 0));
    assert!(game.is_assisted() && game.undo().is_none());
    assert!(game.redo().is_some() && game.redo().is_none());

    assert!(click(&mut game, 1, 2) && click(&mut game, 2, 2) && game.is_won());
    assert!(!click(&mut game, 1, 2) && game.undo().is_none());
}

#[test]
fn a_stored_game_keeps_its_redo_and_cannot_hold_an_illegal_move() {
    let mut game = Game::new("1 2 3/4 5 6/7 0 8".parse().unwrap());
    assert!(click(&mut game, 1, 0) && click(&mut game, 0, 0) && game.undo().is_some());
    let stored = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&stored).unwrap(), game);
    for (good, bad) in [("down", "up"), ("right", "down"), ("\"tiles\":2", "\"tiles\":0")] {
        assert!(serde_json::from_str::<Game>(&stored.replace(good, bad)).is_err());
    }
}

#[test]
fn records_ignore_assisted_games_and_averages_their_best_and_worst() {
    let win = |ms| Solve { size: Size::new(3, 3), ms, moves: 30 + ms / 1000, assisted: ms == 7 };
    let sum = Statistics::of([500, 1000, 7, 2000, 3000, 7000, 9000].map(win).into_iter());
    assert_eq!((sum.of_5.best_ms, sum.of_5.latest_ms), (Some(2000), Some(4000)));
    assert_eq!((sum.wins, sum.best_ms, sum.fewest_moves), (6, Some(500), Some(30)));
    assert_eq!((sum.most_tiles_a_second, sum.of_12.latest_ms), (Some(60.0), None));
}

#[test]
fn a_win_by_the_first_move_has_no_speed() {
    let solve = Solve { size: Size::new(2, 2), ms: 0, moves: 1, assisted: false };
    assert_eq!(solve.tiles_a_second(), None);
    assert_eq!(Solve { ms: 250, ..solve }.tiles_a_second(), Some(4.0));
}
