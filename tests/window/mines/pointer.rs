use super::*;
use crate::harness::Button::{Left, Right};

#[test]
fn a_game_is_won_with_the_pointer() {
    let app = opened();
    app.right_click((3, 0));
    app.mouse().to((3, 2)).click(Right).to((2, 1)).click(Left).to((2, 3)).click(Left).send();
    app.expect_board("..1F## ..22## ..1F## ..11##");
    app.click((3, 1));
    app.expect_board("..1F1# ..222# ..1F2# ..11##");
    app.click((4, 0));
    app.expect_board("..1F1. ..222. ..1F21 ..11##");
    app.click((4, 3));
    app.expect_text("Won in");
    app.press("Play Again");
    app.expect_text("Beginner");
    app.quit();
}
