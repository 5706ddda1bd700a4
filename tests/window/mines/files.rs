use super::*;

#[test]
fn a_bad_file_is_named_with_its_cause_and_the_game_is_kept() {
    let app = opened();
    let oversized = vec![b'.'; 17 << 20];
    for (name, content, cause) in [
        ("short.mines", &b"3x2/1\n..*\n..\n"[..], "line 3"),
        ("<b>&.mines", b"", "empty"),
        ("cut.mbf", &[9, 9, 0, 10, 1, 1], "cut off"),
        ("wide.mines", b"101x1/0\n", "100"),
        ("huge.mines", &oversized, "16 MiB"),
    ] {
        app.desktop.launch_again(&[&app.desktop.write(name, content)]);
        let message = app.expect_text(&format!("“{name}” cannot be opened"));
        assert!(message.contains(cause), "{message}");
    }
    app.desktop.launch_again(&["absent.mines"]);
    app.expect_text("“absent.mines” cannot be opened");
    app.expect_board(OPENED);
}

#[test]
fn a_pasted_layout_is_played_and_other_text_changes_nothing() {
    let app = opened();
    app.desktop.set_clipboard("dear diary");
    app.keys("ctrl+v");
    app.expect_text("That cannot be opened");
    app.expect_board(OPENED);
    app.desktop.set_clipboard("\u{feff}3 × 2/1\r\n\r\n ..* \r\n...\r\n");
    app.keys("ctrl+v");
    app.expect_board("### ###");
    app.keys("space");
    app.expect_board(".1# .1#");
}

#[test]
fn a_saved_game_opens_again_as_a_replay() {
    let app = opened();
    win(&app);
    let won = app.board();
    app.keys("ctrl+s");
    app.accept_chooser("Save Game");
    app.expect_text("Saved “game.rawvf”");
    let app = app.quit().launch(&["game.rawvf"]);
    app.expect_text("Review · ");
    app.keys("End");
    app.expect_board(&won);
    results(&app, 1);
}

#[test]
fn a_second_launch_hands_over_to_the_first_window() {
    let app = opened();
    app.desktop.launch_again(&[]);
    app.expect_board(OPENED);
    app.desktop.launch_again(&["--board", "3x2/0"]);
    app.expect_board("### ###");
    assert_eq!(app.window_count(), 1);
    assert_eq!(results(&app, 1)[0]["outcome"], Value::Null);
}

#[test]
fn a_damaged_save_is_left_alone_and_the_player_is_told() {
    let desktop = Desktop::new();
    desktop.write(".local/share/flagstone/mines/current.json", "{\"vers");
    let app = desktop.open("board.mines", LAYOUT);
    app.expect_text("is damaged");
    app.expect_board(COVERED);
    app.keys("space");
    app.expect_board(OPENED);
    app.quit().launch(&[]).expect_board(OPENED);
    assert_eq!(desktop.stored("mines/current.json").unwrap(), "{\"vers");
}

#[test]
fn a_run_of_toasts_leaves_only_the_last() {
    let app = opened();
    app.keys(&"ctrl+c ".repeat(30));
    app.desktop.launch_again(&["absent.mines"]);
    app.expect_text("cannot be opened");
    app.keys("ctrl+c");
    app.expect_no_text("cannot be opened");
    app.expect_no_text("Copied");
    assert!(!app.shows("cannot be opened"));
}

#[test]
fn a_toast_can_be_dismissed_as_soon_as_it_shows() {
    let app = opened();
    app.keys(&format!("--delay 0 {}", "ctrl+c Escape ".repeat(20)));
    app.desktop.launch_again(&["absent.mines"]);
    app.press("Dismiss");
    app.expect_no_text("cannot be opened");
    app.desktop.launch_again(&["absent.mines"]);
    app.expect_text("cannot be opened");
    app.keys("Escape");
    app.expect_no_text("cannot be opened");
}
