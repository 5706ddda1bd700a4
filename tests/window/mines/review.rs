use super::*;

#[test]
fn a_review_opens_on_the_losing_move_and_play_goes_on_from_it() {
    let app = opened();
    app.click((3, 1));
    app.click((3, 2));
    app.press("Review");
    let before_the_loss = "..1### ..22## ..1### ..1###";
    app.expect_text("Review · ");
    app.expect_board(before_the_loss);
    app.keys("Home");
    app.expect_board(COVERED);
    app.press("Next Move");
    app.expect_board(OPENED);
    app.press("Play Replay");
    app.expect_cell((3, 2), "exploded mine");
    app.keys("Left");
    app.expect_board(before_the_loss);
    app.until("the lesson", || app.description((3, 2)) == "Marked as a mine");
    app.press("Play On From Here");
    app.expect_text("Assisted");
    app.expect_board(before_the_loss);
    win(&app);
}

#[test]
fn the_editor_draws_a_board_checks_it_and_plays_it() {
    let app = Desktop::new().launch(&["--board", "4x2/1"]);
    app.keys("ctrl+e");
    app.expect_board(".... ....");
    app.click((3, 0));
    app.expect_board("..1* ..11");
    app.right_click((0, 0));
    app.expect_text("This board needs a guess");
    app.keys("End Down space");
    app.expect_board("..2* ..2*");
    app.expect_text("Solvable without guessing");
    app.keys("ctrl+z");
    app.expect_board("..1* ..11");
    app.keys("ctrl+y ctrl+c");
    let copied = app.wait("the layout", || app.desktop.clipboard());
    assert_eq!(copied.trim(), "4x2/2@0,0\n...*\n...*");
    app.press("Play");
    app.expect_board("#### ####");
    app.click((0, 0));
    app.expect_text("Won in");
}
