//! Mines, on boards whose mines are known.

mod pointer;

use crate::harness::{App, Desktop};

/// Two mines wall off the right-hand side, and logic clears it from the top left corner.
const LAYOUT: &str = "6x4/3@0,0\n...*..\n......\n...*..\n.....*\n";
/// After a click on the starting cell.
const OPENED: &str = "..1### ..2### ..1### ..1###";

/// Starts on a layout, and waits until it is shown.
fn on_layout(layout: &str) -> App {
    let app = Desktop::new().open("board.mines", layout);
    app.expect_text("Prepared Board");
    app
}

/// [`LAYOUT`] after its first click.
fn opened() -> App {
    let app = on_layout(LAYOUT);
    app.click((0, 0));
    app.expect_board(OPENED);
    app
}
