use std::collections::{HashMap, HashSet};

use flagstone::model::Random;
use flagstone::model::cancel::Cancel;
use flagstone::model::grid::{Pos, Size};
use flagstone::model::mines::generator::{self, GenerateError};
use flagstone::model::mines::{Board, Layout, Outcome};
use rand::SeedableRng;

use crate::samples::{self, board};

fn generate(board: Board, start: Pos, seed: u64) -> Result<Layout, GenerateError> {
    generator::no_guess(board, start, &mut Random::seed_from_u64(seed), &Cancel::default())
}

fn is_won_by_logic(layout: &Layout) -> bool {
    let mut game = samples::begin(layout);
    samples::play_by_logic(&mut game);
    game.outcome() == Some(Outcome::Won)
}

#[test]
fn layouts_open_an_area_and_are_won_without_a_guess() {
    let others = ["30x16/170", "50x50/600", "9x9/25", "1x9/1", "2x5/0"].map(board);
    for board in Board::LEVELS.into_iter().chain(others) {
        for seed in 0..4 {
            let start = board.size().pos(seed * 37 % board.size().area());
            let layout = generate(board, start, seed as u64).unwrap();
            assert_eq!((layout.board(), layout.start()), (board, Some(start)));
            assert_eq!(layout.number(start), Some(0));
            assert!(is_won_by_logic(&layout), "{layout}");
            assert_eq!(generate(board, start, seed as u64), Ok(layout));
        }
    }
}

#[test]
fn is_solvable_agrees_with_playing_the_game() {
    for seed in 0..200 {
        let layout = samples::layout(board("9x9/14"), seed);
        let solvable = generator::is_solvable(&layout, Pos::new(0, 0), &Cancel::default());
        assert_eq!(solvable, Ok(is_won_by_logic(&layout)));
        let mine = layout.mines().next().unwrap();
        assert_eq!(generator::is_solvable(&layout, mine, &Cancel::default()), Ok(false));
    }
}

#[test]
fn a_board_too_dense_is_refused_and_a_search_can_be_cancelled() {
    for board in ["5x5/24", "30x16/300", "2x30/5"].map(board) {
        assert!(!generator::supports(board));
        assert!(matches!(generate(board, Pos::new(0, 0), 0), Err(GenerateError::TooDense { .. })));
    }
    let (cancel, random) = (Cancel::default(), &mut Random::seed_from_u64(0));
    cancel.cancel();
    for board in [Board::EXPERT, board("30x16/170")] {
        let result = generator::no_guess(board, Pos::new(0, 0), random, &cancel);
        assert_eq!(result, Err(GenerateError::Cancelled));
    }
}

#[test]
fn every_shape_succeeds_at_its_density_limit() {
    let shapes =
        (1..=6).flat_map(|height| [1, 2, 3, 4, 5, 7, 12, 100].map(|width| (width, height)));
    for size in shapes.map(|(width, height)| Size::new(width, height)) {
        let limit = generator::most_mines(size);
        for mines in [limit / 4, limit] {
            let board = Board::new(size.width.into(), size.height.into(), mines).unwrap();
            for start in size.positions().step_by(1 + size.area() / 9) {
                let layout = generate(board, start, 1).unwrap();
                assert_eq!(layout.number(start), Some(0));
                assert_eq!(generator::is_solvable(&layout, start, &Cancel::default()), Ok(true));
            }
        }
    }
}

#[test]
fn drawn_layouts_are_uniform_among_those_that_need_no_guess() {
    let (board, start) = (board("5x3/2"), Pos::new(0, 0));
    let solvable: HashSet<_> = (0..2000)
        .map(|seed| samples::layout(board, seed))
        .filter(is_won_by_logic)
        .map(String::from)
        .collect();
    let mut counts = HashMap::new();
    for seed in 0..400 * solvable.len() as u64 {
        *counts.entry(String::from(generate(board, start, seed).unwrap())).or_insert(0) += 1;
    }
    assert_eq!(counts.keys().cloned().collect::<HashSet<_>>(), solvable);
    assert!(counts.values().all(|count| (310..490).contains(count)), "{counts:?}");
}

#[test]
fn repaired_layouts_are_spread_like_ordinary_ones() {
    let (board, start) = (board("30x16/170"), Pos::new(0, 0));
    let measure = |layouts: Vec<Layout>| {
        let mut sums = [0; 3];
        for (layout, mine) in layouts.iter().flat_map(|l| l.mines().map(move |mine| (l, mine))) {
            let around = board.size().neighbours(mine);
            sums[0] += around.clone().filter(|&near| layout.is_mine(near)).count();
            sums[1] += usize::from(around.count() < 8);
            sums[2] += usize::from(mine.x >= 24);
        }
        sums
    };
    let ordinary = measure((0..200).map(|seed| samples::layout(board, seed)).collect());
    let repaired = measure((0..200).map(|seed| generate(board, start, seed).unwrap()).collect());
    for (ordinary, repaired) in ordinary.into_iter().zip(repaired) {
        assert!(repaired.abs_diff(ordinary) < ordinary / 12, "{repaired} against {ordinary}");
    }
}
