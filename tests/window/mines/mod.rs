//! Mines, on boards whose mines are known.

mod coach;
mod files;
mod game;
mod keyboard;
mod pointer;
mod records;
mod review;

use serde_json::Value;

use crate::harness::{App, Desktop};

/// Logic clears it from the starting cell.
pub const LAYOUT: &str = "\
6x4/3@0,0
...*..
......
...*..
.....*
";
/// After a click on the starting cell.
pub const OPENED: &str = "..1### ..2### ..1### ..1###";
const COVERED: &str = "###### ###### ###### ######";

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

/// Starts [`LAYOUT`] afresh, and makes its first click.
fn reopen(app: &App) {
    app.desktop.launch_again(&["board.mines"]);
    app.expect_board(COVERED);
    app.click((0, 0));
    app.expect_board(OPENED);
}

/// Wins [`LAYOUT`] from [`OPENED`].
fn win(app: &App) {
    [(3, 1), (3, 3), (5, 0), (4, 3)].into_iter().for_each(|cell| app.click(cell));
    app.expect_text("Won in");
}

fn flip_preference(app: &App, name: &str) {
    app.keys("ctrl+comma");
    app.expect_window("Preferences");
    let stored = || std::fs::read(app.desktop.path(".config/flagstone/mines.json")).ok();
    let before = stored();
    app.press(name);
    app.until("the preference to be stored", || stored() != before);
    app.keys("Escape");
    app.expect_window("Flagstone");
}

/// Waits until so many games are stored, and gives their results.
fn results(app: &App, count: usize) -> Vec<Value> {
    let lines = app.wait(&format!("{count} results"), || {
        let lines = app.desktop.stored("mines/results.jsonl")?;
        (lines.matches('\n').count() == count).then_some(lines)
    });
    let result = |line| serde_json::from_str::<Value>(line).unwrap()["content"]["result"].take();
    lines.lines().map(result).collect()
}

/// The seconds on a clock that shows `mm:ss`.
fn clock(app: &App) -> Option<u32> {
    app.texts().iter().find_map(|text| {
        let (minutes, seconds) = text.split_once(':')?;
        Some(minutes.parse::<u32>().ok()? * 60 + seconds.parse::<u32>().ok()?)
    })
}
