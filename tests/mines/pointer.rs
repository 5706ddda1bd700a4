use flagstone::model::grid::Pos;
use flagstone::model::mines::{Action, Button, Clicks, Controls, Game, Input, Play, Point};

use crate::{drawn, layout};

/// Plays words such as `L11 l11`, 100 ms apart, on a board with a 1 open at 1,1 beside a mine at
/// 0,0. A capital presses and a small letter releases Left, Right, Middle or Shift+left, at the
/// column and row that follow; `v` moves and `x` cancels.
fn played_with(controls: Controls, words: &str) -> Play {
    let mut play = Play::new(Game::with_layout(layout("*..* .... ...*")));
    play.feed(Input { ms: 0, action: Action::Controls(controls) });
    for (word, ms) in ["L11", "l11"].into_iter().chain(words.split(' ')).zip((0..).step_by(100)) {
        let &[letter, x, y] = word.as_bytes() else { panic!("{word}") };
        let point = Point::centre_of(Pos::new(x - b'0', y - b'0'));
        let change = if letter.is_ascii_uppercase() { Action::Press } else { Action::Release };
        let action = match letter.to_ascii_lowercase() {
            b'l' => change(Button::Left, point),
            b'r' => change(Button::Right, point),
            b'm' => change(Button::Middle, point),
            b's' => change(Button::ShiftLeft, point),
            b'x' => Action::Cancel,
            _ => Action::Motion(point),
        };
        play.feed(Input { ms, action });
    }
    play
}

fn played(words: &str) -> Play {
    played_with(Controls::default(), words)
}

const CHORDED: &str = "F11. 112. 001.";

#[test]
fn every_way_to_chord_chords_once_and_leaves_nothing_pressed() {
    // The second release is over a mine, which it must neither open nor flag.
    for chord in [
        "L11 R11 r11 l30",
        "L11 R11 l11 r30",
        "R11 L11 r11 l30",
        "R11 L11 l11 r30",
        "M11 m11",
        "S11 l11",
    ] {
        let play = played(&format!("R00 r00 {chord}"));
        assert_eq!(drawn(play.game()), CHORDED, "{chord}");
        assert_eq!(play.clicks(), Clicks { left: 1, right: 1, chords: 1 }, "{chord}");
        assert_eq!(play.pressed(), []);
    }
    assert_eq!(played("R00 r00 L11 R11 r11 v30").pressed(), []);
}

#[test]
fn a_held_right_button_flags_and_then_chords() {
    assert_eq!(drawn(played("R00").game()), "F... .1.. ....");
    let play = played("R00 v11 L11 l11 r11");
    assert_eq!((drawn(play.game()).as_str(), play.clicks().total()), (CHORDED, 3));
}

#[test]
fn a_chord_needs_exactly_as_many_flags() {
    assert_eq!(drawn(played("M11 m11").game()), ".... .1.. ....");
    assert_eq!(drawn(played("R00 r00 R10 r10 M11 m11").game()), "FF.. .1.. ....");
    assert_eq!(drawn(played("R10 r10 M11 m11").game()), "!X1* 112. 001*");
}

#[test]
fn the_release_decides_the_cell() {
    assert_eq!(drawn(played("L00 l10").game()), ".1.. .1.. ....");
    assert_eq!(drawn(played("L00 l99").game()), ".... .1.. ....");
    assert_eq!(drawn(played("L00 x00 l00").game()), ".... .1.. ....");
}

#[test]
fn fast_and_wasted_clicks_all_count() {
    let play = played("L10 l10 L10 l10 L20 l20 R11 r11");
    assert_eq!(drawn(play.game()), ".11. .1.. ....");
    assert_eq!(play.clicks(), Clicks { left: 4, right: 1, chords: 0 });
}

#[test]
fn held_cells_look_pressed() {
    assert_eq!(played("L10 v20").pressed(), [Pos::new(2, 0)]);
    assert_eq!(played("R00 r00 M00").pressed(), [Pos::new(1, 0), Pos::new(0, 1)]);
    assert_eq!(played("L10 v99").pressed(), []);
}

#[test]
fn preferences_add_question_marks_and_chords_by_one_click() {
    let controls = Controls { question_marks: true, click_chords: true };
    assert_eq!(drawn(played("R00 r00 R00 r00").game()), ".... .1.. ....");
    assert_eq!(drawn(played_with(controls, "R00 r00 R00 r00").game()), "?... .1.. ....");
    assert_eq!(drawn(played("R00 r00 L11 l11").game()), "F... .1.. ....");
    assert_eq!(drawn(played_with(controls, "R00 r00 L11 l11").game()), CHORDED);
}

#[test]
fn time_and_clicks_run_from_the_first_opened_cell_to_the_end() {
    let play = played("L00 l00 L10 l10");
    assert_eq!((play.started_ms(), play.time_ms(), play.clicks().total()), (Some(100), 200, 2));
}
