use super::*;

#[test]
fn hints_clear_a_board_that_needs_no_guess() {
    let app = Desktop::new().launch(&["--board", "7x6/7", "--seed", "3"]);
    app.click((3, 3));
    app.expect_cell((3, 3), "empty");
    while !app.shows("Won in") {
        let before = app.board();
        app.keys("ctrl+h");
        let headline = app.expect_text("ed cell is");
        assert!(headline.starts_with("The "), "{headline}");
        app.keys("ctrl+Return");
        app.until("the hint's move", || app.board() != before);
    }
    app.expect_text("assisted, so no record");
}

#[test]
fn a_hint_points_out_a_wrong_flag() {
    let app = opened();
    app.right_click((3, 3));
    app.click_on("Hint");
    app.expect_text("The flag on the ticked cell is wrong");
    assert_eq!(app.description((3, 3)), "Ticked as safe");
    app.expect_announcement("The flag on the ticked cell is wrong");
    app.press("Remove the Flag");
    app.expect_board(OPENED);
    win(&app);
    app.expect_announcement("Won in");
}

#[test]
fn a_hint_says_when_only_the_count_of_mines_settles_it() {
    let app = on_layout("5x1/1@0,0\n..*..\n");
    app.click((0, 0));
    app.right_click((2, 0));
    app.keys("ctrl+h");
    app.expect_text("Count the mines");
}

#[test]
fn odds_follow_play() {
    let app = opened();
    let expect_odds = |cell, odds: &str| {
        app.until(odds, || app.description(cell) == format!("{odds} chance of a mine"));
    };
    app.keys("ctrl+d");
    app.expect_text("Assisted");
    expect_odds((3, 0), "100%");
    expect_odds((3, 1), "0%");
    app.click((3, 1));
    // One mine is left, and five cells that no number touches.
    expect_odds((5, 3), "20%");
    app.keys("ctrl+d");
    app.until("no odds", || app.description((5, 3)).is_empty());
}

#[test]
fn each_loss_gets_its_verdict() {
    let app = opened();
    app.click((3, 0));
    app.expect_text("That mine could be proven");
    app.expect_announcement("That mine could be proven");
    reopen(&app);
    app.click((5, 3));
    app.expect_text("That was a guess you didn’t need");
    assert!([(3, 1), (3, 3)].iter().any(|&cell| app.description(cell) == "Ticked as safe"));

    app.desktop.launch_again(&[&app.desktop.write("toss.mines", "2x3/1@0,0\n..\n..\n*.\n")]);
    app.expect_board("## ## ##");
    app.click((0, 0));
    app.keys("ctrl+h");
    app.expect_text("Nothing is certain");
    app.click((0, 2));
    app.expect_text("You had to guess");
    app.expect_text("That cell was 50% safe");
}

#[test]
fn words_that_the_coach_takes_back_leave_no_trace() {
    let desktop = Desktop::new();
    desktop.set_settings("mines", r#""tips_seen": 3"#);
    let app = desktop.launch(&["--seed", "5"]);
    app.click((4, 4));
    app.expect_cell((4, 4), "empty");
    app.keys("ctrl+h");
    app.expect_text("ed cell is");
    app.settle();
    app.keys("Escape");
    let [left, top, width, height] = app.wait("the board", || app.board_area());
    let (columns, rows) = (left..left + width / 2, top + height + 4..top + height + 64);
    let paper = desktop.colour((columns.start, rows.start));
    app.until("a blank line", || {
        rows.clone().all(|y| columns.clone().all(|x| desktop.colour((x, y)) == paper))
    });
}
