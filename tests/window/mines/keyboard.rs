use super::*;

#[test]
fn a_game_is_lost_and_then_won_with_the_keyboard() {
    let app = on_layout(LAYOUT);
    app.keys("space");
    app.expect_board(OPENED);
    app.keys("Right Right Right Return");
    app.expect_board("..1!## ..2### ..1*## ..1##*");
    app.keys("ctrl+r");
    app.expect_board(COVERED);
    app.keys("Home space Right Right Right f Down Down f Left space Right Up space Right space");
    app.expect_board("..1F1. ..222. ..1F21 ..11##");
    app.keys("Next End Left Return");
    app.expect_text("assisted, so no record");
    let outcomes: Vec<_> = results(&app, 2).iter().map(|game| game["outcome"].clone()).collect();
    assert_eq!(outcomes, ["lost", "won"]);
}

#[test]
fn tab_leaves_the_board_in_one_press_and_comes_back_to_the_cursor() {
    let app = opened();
    let at_cursor = || app.focus().is_some_and(|name| name == "Row 2, column 3: 2");
    let elsewhere = || app.focus().is_some_and(|name| !name.starts_with("Row "));
    app.keys("Right Right Down");
    for (away, back) in [("Tab", "shift+Tab"), ("shift+Tab", "Tab")] {
        app.until("the focus on the cursor", at_cursor);
        app.keys(away);
        app.until("the focus off the board", elsewhere);
        app.keys(back);
    }
    app.until("the focus on the cursor", at_cursor);
}

#[test]
fn each_dialog_opens_by_its_key_and_gives_the_keyboard_back() {
    let app = opened();
    for keys in ["F1", "ctrl+question", "ctrl+comma", "ctrl+t"] {
        app.visit_dialog(keys);
    }
    app.keys("End f");
    app.expect_cell((5, 0), "flagged");
}

#[test]
fn the_board_has_the_keyboard_from_the_start_and_after_each_switch() {
    let app = Desktop::new().launch(&[]);
    app.keys("space");
    app.expect_cell((0, 0), "empty");
    app.keys("alt+3 space");
    app.expect_cell((7, 7), "black");
    app.keys("alt+2 space");
    app.expect_text("Slide the tiles back");
    app.keys("alt+1 ctrl+p");
    app.expect_text("Paused");
    app.desktop.launch_again(&["--board", "3x2/0"]);
    app.expect_board("### ###");
    app.keys("space");
    app.expect_board("... ...");
}

#[test]
fn a_cursor_key_scrolls_back_from_wherever_the_wheel_went() {
    let app = Desktop::new().launch(&["--board", "100x100/900"]);
    app.mouse().to((3, 3)).then("click --repeat 40 --delay 1 5 key Right").send();
    app.settle();
    app.keys("f");
    app.expect_cell((1, 0), "flagged");
}
