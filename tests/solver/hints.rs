use flagstone::model::cancel::Cancel;
use flagstone::model::grid::Pos;
use flagstone::model::mines::hint::{self, Advice, Deduction, Hint};
use flagstone::model::mines::{Board, Mark, Move, Outcome, Position, Seen};

use crate::brute_force::{self, mask};
use crate::samples::{self, board, position};

fn hint(position: &Position, near: Option<Pos>) -> Hint {
    hint::hint(position, near, &Cancel::default()).unwrap().unwrap()
}

/// Checks that the outlined numbers and the truly proven flags settle the target by themselves.
fn assert_marked_cells_prove(position: &Position, hint: &Hint) {
    let (size, layouts) = (position.size(), brute_force::layouts(position));
    let is_mine = |pos| brute_force::mined(size, &layouts, pos) == layouts.len();
    let says_mine = hint.advice == Advice::Flag;
    let mined = brute_force::mined(size, &layouts, hint.target);
    assert_eq!(mined, if says_mine { layouts.len() } else { 0 }, "{position}{hint:?}");
    assert!(!hint.reason().contains('{') && !hint.dotted.contains(&hint.target));
    if hint.deduction() == Some(Deduction::MineCount) {
        return;
    }
    let (proven, free): (Vec<_>, Vec<_>) = (brute_force::covered(position).into_iter())
        .filter(|&pos| hint.numbers.iter().any(|number| number.distance(pos) == 1))
        .partition(|&pos| {
            position.cells[pos] == Seen::Flagged && is_mine(pos) && pos != hint.target
        });
    for choice in 0..1u32 << free.len() {
        let chosen = free.iter().enumerate().filter(|cell| choice >> cell.0 & 1 == 1);
        let layout = mask(size, chosen.map(|cell| *cell.1).chain(proven.iter().copied()));
        let fits =
            |&pos: &Pos| position.cells[pos] == Seen::Open(brute_force::number(size, layout, pos));
        if hint.numbers.iter().all(fits) {
            assert_eq!(layout & mask(size, [hint.target]) != 0, says_mine, "{position}{hint:?}");
        }
    }
}

#[test]
fn exactly_the_certain_cells_are_explained_and_by_the_cells_marked() {
    let mut kinds = std::collections::BTreeSet::new();
    for position in samples::small_positions(300) {
        let analysis = samples::analyze(&position);
        for pos in position.size().positions() {
            let hint = hint::explain(&position, pos, &Cancel::default()).unwrap();
            assert_eq!(hint.is_some(), analysis.is_safe(pos) || analysis.is_mine(pos));
            if let Some(hint) = hint {
                assert_marked_cells_prove(&position, &hint);
                kinds.extend(hint.deduction());
            }
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_hint_is_the_simplest_there_is_and_wrong_flags_come_first() {
    for position in samples::small_positions(400) {
        let cancel = Cancel::default();
        let Some(hint) = hint::hint(&position, None, &cancel).unwrap() else { continue };
        let has_wrong_flag =
            samples::analyze(&position).safe().any(|pos| position.cells[pos] == Seen::Flagged);
        assert_eq!(hint.advice == Advice::Unflag, has_wrong_flag);
        let seen = if has_wrong_flag { Seen::Flagged } else { Seen::Covered };
        let simplest = (position.cells.iter().filter(|cell| *cell.1 == seen))
            .filter_map(|(pos, _)| hint::explain(&position, pos, &cancel).unwrap())
            .filter(|other| !has_wrong_flag || other.advice == Advice::Unflag)
            .filter_map(|other| other.deduction())
            .min();
        assert_eq!(hint.deduction(), simplest, "{position}");
    }
}

#[test]
fn following_hints_ends_the_game_and_only_a_guess_loses_it() {
    for seed in 0..12 {
        let layout = samples::layout(Board::INTERMEDIATE, seed);
        let mut game = samples::begin(&layout);
        for pos in layout.size().positions().step_by(7) {
            game.apply(Move::Mark(pos, Mark::Flag));
        }
        let mut last = None;
        while game.outcome().is_none() {
            let position = game.position();
            let hint = hint(&position, last);
            for step in hint.moves(&position) {
                assert!(!game.apply(step).is_empty(), "{position}{hint:?}");
            }
            assert!(game.outcome() != Some(Outcome::Lost) || hint.deduction().is_none());
            last = Some(hint.target);
        }
    }
}

#[test]
fn the_hint_is_the_one_nearest_the_last_move() {
    let position = position("7x1/2 1.....1");
    assert_eq!(hint(&position, Some(Pos::new(0, 0))).target, Pos::new(1, 0));
    assert_eq!(hint(&position, Some(Pos::new(6, 0))).target, Pos::new(5, 0));
}

#[test]
fn each_kind_of_deduction_has_its_words() {
    for (text, target, reason) in [
        ("4x1/2 1...", (1, 0), "The 1 still needs 1 mine, and has only this cell left for it."),
        (
            "5x1/2 1F1..",
            (3, 0),
            "The 1 already touches its mine, so its other neighbours are safe.",
        ),
        (
            "4x3/3 11.. .... ....",
            (2, 0),
            "One 1 has 1 mine left, in the dotted cells. That mine also completes the other 1.",
        ),
        (
            "4x1/1 .1..",
            (3, 0),
            "Count the mines: 1 is left to find, and the outlined numbers need it in the dotted cells.",
        ),
    ] {
        let hint = hint(&position(text), None);
        assert_eq!((hint.target, hint.reason().as_str()), (target.into(), reason));
    }
}

#[test]
fn a_flag_without_proof_is_not_believed() {
    assert!(matches!(hint(&position("3x1/1 F1."), None).advice, Advice::Guess(_)));
}

#[test]
fn a_position_past_the_budget_still_gets_a_simple_hint() {
    let layout = samples::layout(board("100x100/3500"), 1);
    let hint = hint(&samples::tangled(&layout), None);
    assert_eq!(hint.deduction(), Some(Deduction::OneNumber));
    assert_eq!(hint.advice == Advice::Flag, layout.is_mine(hint.target));
}
