//! Each game on a touchscreen.

use crate::harness::{App, Desktop};
use crate::mines::{LAYOUT, OPENED};

fn opened() -> App {
    let app = Desktop::with_touchscreen().open("board.mines", LAYOUT);
    app.expect_text("Prepared Board");
    app.tap((0, 0));
    app.expect_board(OPENED);
    app
}

fn side_of_cells(app: &App) -> i32 {
    app.settle();
    app.centre_of((8, 7)).0 - app.centre_of((7, 7)).0
}

#[test]
fn mines_is_won_with_taps_and_long_presses() {
    let app = opened();
    for cell in [(3, 0), (3, 2)] {
        app.hold(cell, || app.expect_cell(cell, "flagged"));
    }
    app.hold((3, 0), || app.expect_cell((3, 0), "covered"));
    app.tap((2, 3));
    app.expect_board("..1### ..2### ..1F## ..11##");
    [(3, 1), (4, 0), (4, 1), (5, 0), (4, 2), (5, 2), (4, 3)].into_iter().for_each(|it| app.tap(it));
    app.expect_text("Won in");
}

#[test]
fn in_flag_mode_a_tap_flags_and_a_long_press_opens() {
    let app = opened();
    app.tap_on("Flag Mode");
    app.tap((3, 0));
    app.hold((3, 1), || app.expect_cell((3, 1), "2"));
    app.tap((3, 2));
    app.expect_board("..1F## ..22## ..1F## ..1###");
}

#[test]
fn in_the_editor_a_long_press_sets_the_start_and_lays_no_mine() {
    let app = opened();
    app.keys("ctrl+e");
    app.expect_text("Board Editor");
    let drawn = app.board();
    app.hold((1, 1), || app.until("a new start", || !app.description((1, 1)).is_empty()));
    app.tap((0, 3));
    app.expect_cell((0, 3), "mine");
    app.keys("ctrl+z");
    app.expect_board(&drawn);
}

#[test]
fn a_finger_that_slips_off_its_cell_opens_nothing() {
    let app = opened();
    app.stroke(&[[(3, 0), (4, 0)]]);
    app.stroke(&[[(4, 2), (3, 2)]]);
    app.tap((3, 1));
    app.expect_board("..1### ..22## ..1### ..1###");
}

#[test]
fn pinching_and_scrolling_open_nothing() {
    let app = Desktop::with_touchscreen().launch(&["--board", "16x16/40"]);
    let (side, covered) = (side_of_cells(&app), app.board());
    app.stroke(&[[(6, 7), (4, 7)], [(9, 7), (11, 7)]]);
    app.until("larger cells", || side_of_cells(&app) > side * 3 / 2);
    let before = app.centre_of((7, 7));
    app.stroke(&[[(7, 8), (7, 6)]]);
    app.until("the board to scroll", || app.centre_of((7, 7)).1 < before.1);
    app.keys("ctrl+0");
    app.until("the board to fit", || side_of_cells(&app) == side);
    app.expect_board(&covered);
}

#[test]
fn slide_is_won_with_taps_and_swipes() {
    let app = Desktop::with_touchscreen().open("position.txt", "0 2 3/1 5 6/4 7 8");
    app.expect_text("Slide the tiles back into order");
    app.tap((0, 1));
    app.expect_board("123 .56 478");
    app.stroke(&[[(2, 1), (2, 0)]]);
    app.expect_board("123 456 .78");
    app.stroke(&[[(2, 2), (1, 2)]]);
    app.expect_text("4 moves · ");
    app.expect_board("123 456 78.");
}

#[test]
fn gomoku_places_one_stone_for_a_tap_or_a_long_press() {
    let desktop = Desktop::with_touchscreen();
    desktop.set_settings("gomoku", r#""size": 5, "level": null"#);
    let app = desktop.launch(&["--game", "gomoku"]);
    app.tap((0, 0));
    app.hold((1, 1), || app.expect_cell((1, 1), "white"));
    app.stroke(&[[(3, 3), (4, 3)]]);
    app.tap((2, 2));
    app.expect_board("X.... .O... ..X.. ..... .....");
}
