use super::*;
use crate::harness::Button::{Left, Middle, Right};

#[test]
fn a_game_is_won_with_the_pointer() {
    let app = opened();
    app.right_click((3, 0));
    app.mouse().to((3, 2)).click(Right).to((2, 1)).click(Left).to((2, 3)).click(Left).send();
    app.expect_board("..1F## ..22## ..1F## ..11##");
    app.click((3, 1));
    app.click((4, 0));
    app.expect_board("..1F1. ..222. ..1F21 ..11##");
    app.click((4, 3));
    app.expect_text("Won in");
    assert_eq!(results(&app, 1)[0]["outcome"], "won");
    app.click_on("Play Again");
    app.expect_text("Beginner");
    app.quit();
}

#[test]
fn a_loss_shows_every_mine_and_a_stray_click_starts_nothing() {
    let app = opened();
    app.mouse().to((3, 2)).click(Right).to((3, 1)).click(Right).to((3, 0)).click(Left).send();
    app.expect_board("..1!## ..2W## ..1F## ..1##*");
    app.click((5, 0));
    app.keys("ctrl+z");
    app.expect_board("..1### ..2F## ..1F## ..1###");
}

#[test]
fn every_kind_of_chord_acts_once() {
    let app = opened();
    app.right_click((3, 2));
    let on_number = || app.mouse().to((2, 2));
    // The second release comes over a mine, which it must not open.
    for chord in [
        on_number().down(Left).down(Right).up(Right).to((3, 0)).up(Left),
        on_number().down(Left).down(Right).up(Left).to((3, 0)).up(Right),
        on_number().down(Right).down(Left).up(Right).to((3, 0)).up(Left),
        on_number().down(Right).down(Left).up(Left).to((3, 0)).up(Right),
        on_number().click(Middle),
        on_number().then("keydown shift").click(Left).then("keyup shift"),
    ] {
        chord.send();
        app.expect_board("..1### ..22## ..1F## ..11##");
        app.keys("ctrl+z");
        app.expect_board("..1### ..2### ..1F## ..1###");
    }
}

#[test]
fn cells_look_pressed_only_while_they_are_held() {
    let app = opened();
    let neighbour = app.centre_of((3, 1));
    let looks_covered = || app.desktop.colour(neighbour) == 0x6c89a8;
    app.until("a covered cell", looks_covered);
    for (first, second) in [(Left, Right), (Right, Left)] {
        app.mouse().to((2, 1)).down(Left).down(Right).send();
        app.until("a pressed cell", || !looks_covered());
        app.mouse().up(first).up(second).send();
        app.until("the cell to rise", looks_covered);
    }
    app.expect_board(OPENED);
}

#[test]
fn the_one_and_a_half_click_flags_and_chords() {
    let app = opened();
    app.mouse().to((3, 2)).down(Right).to((2, 2)).click(Left).up(Right).send();
    app.expect_board("..1### ..22## ..1F## ..11##");
}

#[test]
fn a_click_opens_the_cell_where_it_ends() {
    let app = opened();
    let (x, y) = app.centre_of((3, 0));
    let above = (x, y - (app.centre_of((3, 1)).1 - y) * 6 / 10);
    app.mouse().to((3, 0)).down(Left).at(above).up(Left).send();
    app.mouse().to((3, 0)).down(Left).to((3, 1)).up(Left).send();
    app.expect_board("..1### ..22## ..1### ..1###");
}

#[test]
fn no_fast_click_is_dropped() {
    let app = opened();
    let flags = app.mouse().to((3, 0)).click(Right).click(Right).click(Right);
    let flags = flags.to((3, 2)).click(Right).to((5, 3)).click(Right).click(Right);
    // The second click on a cell that has just opened is a chord.
    flags.to((3, 3)).click(Left).to((3, 1)).click(Left).click(Left).send();
    app.expect_board("..1F1# ..222# ..1F2# ..11##");
}

#[test]
fn clicks_made_while_the_mines_are_laid_all_count() {
    let app = Desktop::new().launch(&["--board", "30x16/99", "--seed", "1"]);
    app.mouse().to((0, 0)).click(Left).to((29, 15)).click(Right).send();
    app.expect_cell((0, 0), "empty");
    app.expect_cell((29, 15), "flagged");
}

#[test]
fn flag_mode_turns_a_click_into_a_flag() {
    let app = opened();
    app.click_on("Flag Mode");
    app.click((3, 2));
    app.click((2, 2));
    app.expect_board("..1### ..22## ..1F## ..11##");
    app.keys("ctrl+f");
    app.click((4, 3));
    app.expect_cell((4, 3), "2");
}

#[test]
fn preferences_bring_question_marks_and_take_away_the_one_click_chord() {
    let app = opened();
    flip_preference(&app, "Question Marks");
    for content in ["flagged", "question mark", "covered", "flagged"] {
        app.right_click((3, 2));
        app.expect_cell((3, 2), content);
    }
    flip_preference(&app, "Chord With One Click");
    app.click((2, 2));
    app.right_click((3, 0));
    app.expect_board("..1F## ..2### ..1F## ..1###");
    app.mouse().to((2, 1)).click(Left).click(Left).send();
    app.expect_cell((3, 1), "2");
}

#[test]
fn a_held_pointer_flags_only_if_that_is_preferred() {
    let app = opened();
    app.mouse().to((3, 1)).down(Left).then("sleep 1").up(Left).send();
    app.expect_cell((3, 1), "2");
    flip_preference(&app, "Hold the Pointer to Flag");
    app.mouse().to((3, 0)).down(Left).send();
    app.expect_cell((3, 0), "flagged");
    app.mouse().up(Left).to((3, 3)).click(Left).send();
    app.expect_board("..1F## ..22## ..1### ..11##");
}

#[test]
fn the_largest_board_scrolls_and_zooms() {
    let mut rows = vec![".".repeat(100); 100];
    rows[99].replace_range(97.., "*.*");
    let app = on_layout(&format!("100x100/2\n{}\n", rows.join("\n")));
    app.right_click((0, 0));
    app.expect_cell((0, 0), "flagged");
    app.mouse().then("click --repeat 40 --delay 5 5").send();
    app.expect_cell((0, 99), "covered");
    app.keys(&format!("End {}", "Next ".repeat(10)));
    app.expect_cell((99, 99), "covered");
    app.settle();
    app.click((95, 95));
    app.expect_cell((98, 98), "2");
    app.right_click((99, 99));
    app.expect_cell((99, 99), "flagged");

    let side = || app.centre_of((99, 99)).0 - app.centre_of((98, 99)).0;
    let before = side();
    app.keys("ctrl+plus Left");
    app.until("larger cells", || side() > before);
}

#[test]
fn buttons_held_while_the_board_goes_away_press_nothing_else() {
    let app = opened();
    for (away, back) in [("ctrl+p", "ctrl+p"), ("alt+3", "alt+1"), ("ctrl+e", "Escape")] {
        let (held, (x, y)) = (app.mouse().to((5, 0)).down(Left), app.centre_of((1, 2)));
        let held = held.then(&format!("key {away} sleep 0.3")).at((x, y));
        held.down(Middle).up(Left).up(Middle).then(&format!("key {back}")).send();
        app.expect_board(OPENED);
    }
    app.mouse().to((5, 0)).down(Left).send();
    app.desktop.launch_again(&["--board", "3x2/1"]);
    app.mouse().to((2, 1)).down(Middle).up(Left).up(Middle).send();
    app.right_click((0, 0));
    app.expect_board("F## ###");
    app.keys("alt+3");
    app.expect_cell((14, 14), "empty");
    assert!(!app.board().contains('X'));
}

#[test]
fn buttons_held_on_a_control_that_is_then_disabled_press_nothing_else() {
    let app = opened();
    app.mouse().at(app.centre_of_named("Hint")).down(Left).send();
    app.keys("Right Right Right space");
    app.expect_text("Play Again");
    app.mouse().to((0, 3)).down(Middle).up(Left).up(Middle).send();
    app.keys("ctrl+z");
    app.expect_cell((3, 0), "covered");
}
