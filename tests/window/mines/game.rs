use std::time::Instant;

use super::*;

#[test]
fn the_first_launch_offers_a_beginner_board_that_needs_no_guess() {
    let app = Desktop::new().launch(&[]);
    app.expect_text("Beginner · No Guessing");
    app.expect_board(&"######### ".repeat(9));
    app.right_click((0, 0));
    app.click((0, 0));
    app.click((8, 8));
    app.expect_cell((8, 8), "empty");
    app.expect_cell((0, 0), "flagged");
    assert!(app.texts().contains(&"9".into()));
}

#[test]
fn a_board_too_dense_says_so_and_its_first_click_wins_in_no_time() {
    let app = Desktop::new().launch(&["--board", "5x5/24"]);
    app.expect_text("This board may need a guess");
    app.expect_text("24 mines · Classic");
    app.click((2, 2));
    app.expect_cell((2, 2), "8");
    app.expect_text("Won in 00:00.00");
    app.keys("ctrl+t");
    app.expect_text("Best Times");
    app.press("History");
    app.expect_text("3BV/s");
    assert!(!app.shows("NaN") && !app.shows("inf"));
}

#[test]
fn the_custom_dialog_offers_only_classic_past_the_density_limit() {
    let app = Desktop::new().launch(&[]);
    app.click_on("Choose a Game to Start");
    app.expect_text("Custom…");
    app.keys("Down Down Down Down Return");
    app.until("the keyboard in the dialog", || {
        app.focus().is_some_and(|name| name.contains("Width"))
    });
    app.type_text("10\t10\t60\t");
    app.expect_text("With more than 36 mines");
    app.keys("Tab Tab");
    app.until("the keyboard on Play", || app.focus().is_some_and(|name| name.contains("Play")));
    app.keys("space");
    app.expect_text("10×10, 60 mines · Classic");
}

#[test]
fn open_the_rest_wins_only_if_every_flag_is_right() {
    let app = opened();
    [(3, 0), (3, 2), (4, 3)].into_iter().for_each(|cell| app.right_click(cell));
    app.expect_text("As many flags as mines");
    app.press("Open the Rest");
    app.expect_cell((5, 3), "exploded mine");
    app.expect_cell((4, 3), "wrong flag");
    app.keys("ctrl+z");
    [(4, 3), (5, 3)].into_iter().for_each(|cell| app.right_click(cell));
    app.keys("shift+Return");
    app.expect_text("Won in");
}

#[test]
fn an_opening_that_reaches_a_wrong_flag_leaves_a_game_to_win() {
    let app = on_layout(LAYOUT);
    app.right_click((1, 1));
    app.click((0, 0));
    app.expect_board("..1### .F2### ..1### ..1###");
    app.right_click((1, 1));
    app.click((1, 1));
    app.expect_board(OPENED);
    win(&app);
}

#[test]
fn undo_and_redo_walk_through_a_loss() {
    let app = opened();
    app.click((3, 0));
    app.expect_cell((3, 0), "exploded mine");
    app.keys("ctrl+z");
    app.expect_board(OPENED);
    app.expect_text("Assisted");
    app.keys("ctrl+shift+z");
    app.expect_cell((3, 0), "exploded mine");
    app.keys("ctrl+z");
    win(&app);
    assert_eq!(results(&app, 2)[1]["assisted"], true);
}

#[test]
fn ten_restarts_leave_one_clock_at_the_right_speed() {
    let app = opened();
    app.keys(&"ctrl+r space ".repeat(10));
    results(&app, 10);
    app.keys("ctrl+r");
    app.expect_board(COVERED);
    let before_start = Instant::now();
    app.keys("space");
    app.expect_board(OPENED);
    let after_start = Instant::now();
    app.until("two seconds", || clock(&app) >= Some(2));
    assert!(before_start.elapsed().as_secs() >= 2);
    let at_least = after_start.elapsed().as_millis() as u64;
    app.click((3, 0));
    let ms = results(&app, 12)[11]["metrics"]["time_ms"].as_u64().unwrap();
    assert!((at_least..=before_start.elapsed().as_millis() as u64).contains(&ms), "{ms} ms");
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let app = on_layout(LAYOUT);
    let began = Instant::now();
    app.click((0, 0));
    app.expect_board(OPENED);
    let mine = app.centre_of((3, 0));
    app.keys("ctrl+p");
    app.expect_text("Paused");
    let paused = Instant::now();
    assert_eq!(app.board(), "");
    app.mouse().at(mine).click(crate::harness::Button::Left).send();
    app.keys("ctrl+z ctrl+h");
    let rest = paused.elapsed();
    app.press("Resume");
    app.expect_board(OPENED);

    let window = app.xdotool("getactivewindow");
    app.xdotool(&format!("windowminimize {window}"));
    app.expect_text("Paused");
    app.xdotool(&format!("windowactivate {window}"));
    app.expect_window("Flagstone");
    app.keys("space");
    app.expect_board(OPENED);
    app.keys("Right Right Right space");
    let ms = results(&app, 1)[0]["metrics"]["time_ms"].as_u64().unwrap();
    assert!(u128::from(ms) <= (began.elapsed() - rest).as_millis());
}

#[test]
fn a_game_comes_back_after_a_kill_and_after_quitting() {
    let app = opened();
    app.right_click((3, 0));
    app.expect_cell((3, 0), "flagged");
    let saved_ms = || {
        let saved: Value = serde_json::from_str(&app.desktop.stored("mines/current.json")?).ok()?;
        saved["content"]["clock_ms"].as_u64()
    };
    let flagged_by = u64::from(app.wait("the clock", || clock(&app))) + 1;
    app.until("a later save", || saved_ms() > Some(flagged_by * 1000));

    let app = app.kill().launch(&[]);
    app.expect_board("..1F## ..2### ..1### ..1###");
    assert!(clock(&app) >= Some(flagged_by as u32));
    app.click((3, 1));
    let app = app.quit().launch(&[]);
    app.expect_board("..1F## ..22## ..1### ..1###");
    app.click((3, 3));
    app.click((5, 0));
    app.click((4, 3));
    app.expect_text("Won in");
    assert_eq!(results(&app, 1)[0]["outcome"], "won");
}

#[test]
fn the_level_and_the_size_of_the_window_are_remembered() {
    let app = Desktop::new().launch(&["--board", "8x8/10"]);
    app.resize(500, 700);
    let size = |app: &App| app.frame().map(|[_, _, width, height]| (width, height));
    let chosen = size(&app);
    app.centre_of((7, 7));
    let app = app.quit().launch(&[]);
    app.expect_text("Small");
    app.until("the same size", || size(&app) == chosen);
}
