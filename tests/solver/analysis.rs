use flagstone::model::Random;
use flagstone::model::cancel::Cancel;
use flagstone::model::grid::{Grid, Pos};
use flagstone::model::mines::solver::{self, SolveError};
use flagstone::model::mines::{Board, Position, Seen};
use rand::{RngExt, SeedableRng};

use crate::brute_force;
use crate::samples::{self, analyze, board};

fn assert_matches_brute_force(position: &Position) {
    let layouts = brute_force::layouts(position);
    let analysis = match solver::analyze(position, &Cancel::default()) {
        Ok(analysis) if !layouts.is_empty() => analysis,
        Err(SolveError::Impossible) if layouts.is_empty() => return,
        other => panic!("{position}has {} layouts, not {other:?}", layouts.len()),
    };
    for pos in brute_force::covered(position) {
        let mined = brute_force::mined(position.size(), &layouts, pos);
        let error = analysis.probability(pos).unwrap() - mined as f64 / layouts.len() as f64;
        assert!(error.abs() < 1e-12, "{position}at {pos}");
        assert_eq!(analysis.is_safe(pos), mined == 0, "{position}at {pos}");
        assert_eq!(analysis.is_mine(pos), mined == layouts.len(), "{position}at {pos}");
    }
}

#[test]
fn odds_and_certain_cells_match_brute_force() {
    samples::small_positions(2000).for_each(|position| assert_matches_brute_force(&position));
}

#[test]
fn altered_positions_are_impossible_exactly_when_brute_force_says_so() {
    let mut random = Random::seed_from_u64(1);
    for mut position in samples::small_positions(3000) {
        let size = position.size();
        if random.random() {
            let pos = size.pos(random.random_range(0..size.area()));
            position.cells[pos] = Seen::Open(random.random_range(0..=4));
        } else {
            let mines = random.random_range(0..size.area());
            position.board = Board::new(size.width.into(), size.height.into(), mines).unwrap();
        }
        assert_matches_brute_force(&position);
    }
}

#[test]
fn the_largest_board_agrees_with_the_closed_form() {
    for mines in [2, 2000, 5000, 9990] {
        let board = Board::new(100, 100, mines).unwrap();
        let mut cells = Grid::filled(board.size(), Seen::Covered);
        (cells[Pos::new(50, 50)], cells[Pos::new(51, 50)]) = (Seen::Open(1), Seen::Open(1));
        let analysis = analyze(&Position { board, cells });
        // One mine among the four shared cells, or one in each set of three beside them.
        let apart = 9.0 * (mines - 1) as f64;
        let shared = 4.0 * (9988 + 2 - mines) as f64;
        let expected = apart / (apart + shared) / 3.0;
        assert!((analysis.probability(Pos::new(49, 50)).unwrap() - expected).abs() < 1e-10);
    }
}

#[test]
fn odds_on_the_largest_board_add_up_to_the_mines() {
    for (seed, share_open) in [(1, 0.05), (2, 0.1), (3, 0.7)] {
        let layout = samples::layout(board("100x100/2500"), seed);
        let analysis = analyze(&samples::scattered(&layout, share_open, seed));
        let sum: f64 = layout.size().positions().filter_map(|pos| analysis.probability(pos)).sum();
        assert!((sum - 2500.0).abs() < 1e-6, "{sum}");
        assert!(analysis.safe().all(|pos| !layout.is_mine(pos)));
        assert!(analysis.mines().all(|pos| layout.is_mine(pos)));
    }
}

#[test]
fn a_tangled_position_is_refused_and_can_be_cancelled() {
    let position = samples::tangled(&samples::layout(board("100x100/3500"), 1));
    let cancel = Cancel::default();
    assert_eq!(solver::analyze(&position, &cancel).err(), Some(SolveError::OverBudget));
    cancel.cancel();
    assert_eq!(solver::analyze(&position, &cancel).err(), Some(SolveError::Cancelled));
}

#[test]
fn a_long_band_of_scattered_numbers_is_within_the_budget() {
    for band in ["100x6/150", "6x100/150"] {
        let layout = samples::layout(board(band), 1);
        let analysis = analyze(&samples::tangled(&layout));
        let sum: f64 = layout.size().positions().filter_map(|pos| analysis.probability(pos)).sum();
        assert!((sum - 150.0).abs() < 1e-6, "{sum}");
    }
}
