//! Seeded boards, and a seeded player who uses every kind of input.

use flagstone::model::Random;
use flagstone::model::grid::Pos;
use flagstone::model::mines::{
    Action, Board, Button, Controls, FirstClick, Gesture, Input, Layout, Mode, Point, Replay,
};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub fn random_layout(random: &mut Random, longest_side: usize) -> Layout {
    let (width, height) =
        (random.random_range(1..=longest_side), random.random_range(2..=longest_side));
    let board = Board::new(width, height, random.random_range(0..=width * height / 4)).unwrap();
    Layout::random(board, Pos::new(0, 0), FirstClick::Safe, random)
}

/// Mostly flags mines and opens safe cells, so that games last.
pub fn random_replay(seed: u64) -> Replay {
    let random = &mut Random::seed_from_u64(seed);
    let layout = random_layout(random, 9);
    let mut replay =
        Replay { layout, mode: Mode::Classic, inputs: Vec::new(), player: "Ann".into() };
    let mut ms = 0;
    for _ in 0..random.random_range(1..90) {
        for action in random_actions(random, &replay.layout) {
            ms += random.random_range(0..400);
            replay.inputs.push(Input { ms, action });
        }
    }
    replay
}

fn random_actions(random: &mut Random, layout: &Layout) -> Vec<Action> {
    let pos = layout.size().pos(random.random_range(0..layout.size().area()));
    let point = if random.random_bool(0.05) { Point(-3, 4) } else { Point::centre_of(pos) };
    let flags = layout.is_mine(pos) != random.random_bool(0.06);
    let sensible = if flags { Button::Right } else { Button::Left };
    let any = *[Button::Left, Button::Right, Button::Middle].choose(random).unwrap();
    match random.random_range(0..24) {
        0..6 => vec![Action::Press(sensible, point), Action::Release(sensible, point)],
        6..10 if flags => vec![Action::Gesture(Gesture::Mark(pos))],
        6..10 => vec![Action::Gesture(Gesture::Open(pos))],
        10 | 11 => vec![Action::Gesture(Gesture::Chord(pos))],
        12 => vec![Action::Press(any, point)],
        13 | 14 => vec![Action::Release(any, point)],
        15 => vec![Action::Press(Button::ShiftLeft, point), Action::Release(Button::Left, point)],
        16 => vec![Action::Motion(point)],
        17 | 18 => vec![Action::Undo],
        19 => vec![Action::Redo],
        20 => vec![Action::Cancel],
        21 => vec![Action::Controls(Controls {
            question_marks: random.random(),
            click_chords: random.random(),
        })],
        _ => vec![Action::OpenRest],
    }
}
