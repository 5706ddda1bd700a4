//! The Records window that all the games share, on a ledger of Slide.

use std::fs;

use crate::harness::{App, Desktop};

/// Oldest first, and neither the fastest nor the slowest is at an end.
fn with_history(games: u32) -> App {
    let line = |game: u32| {
        let (date, ms) = (1_700_000_000 + 60 * game, 10_000 + (game * 7 + 3) % games * 10);
        let result = format!(r#""size":{{"width":3,"height":3}},"ms":{ms},"moves":30"#);
        let entry = format!(r#""date":{date},"result":{{{result},"assisted":false}}"#);
        format!("{{\"version\":1,\"content\":{{{entry}}}}}\n")
    };
    let (desktop, ledger) = (Desktop::new(), (0..games).map(line).collect::<String>());
    desktop.write(".local/share/flagstone/slide/results.jsonl", ledger);
    let app = desktop.launch(&["--game", "slide"]);
    app.keys("ctrl+t");
    app.expect_text("Best Times");
    app
}

#[track_caller]
fn expect_times(app: &App, first: [&str; 2]) {
    app.until(&format!("the times {first:?}"), || {
        let table = app.texts().into_iter().skip_while(|text| text != "Tiles/s");
        let mut times: Vec<_> = table.filter(|text| text.starts_with("00:1")).collect();
        times.dedup();
        times.iter().take(2).eq(first)
    });
}

#[test]
fn the_history_starts_with_the_newest_game_and_sorts_both_ways() {
    let app = with_history(30);
    app.press("History");
    expect_times(&app, ["00:10.26", "00:10.19"]);
    app.click_on("Time");
    expect_times(&app, ["00:10.00", "00:10.01"]);
    app.click_on("Time");
    expect_times(&app, ["00:10.29", "00:10.28"]);
    app.press("Summary");
    app.expect_no_text("Tiles/s");
    app.press("History");
    expect_times(&app, ["00:10.26", "00:10.19"]);
    app.keys("Escape");
    app.expect_window("Flagstone");
}

#[test]
fn the_history_is_exported_and_is_cleared_only_when_confirmed() {
    let app = with_history(3);
    let choose = |item| {
        app.until("Records alone", || app.window_count() == 2);
        app.expect_dialog("Records");
        // A click is lost if it comes while the last dialog is still going.
        app.until(item, || {
            app.click_on("Records Menu");
            app.settle();
            app.shows(item)
        });
        app.choose("Down", item);
    };
    choose("Export as CSV…");
    app.accept_chooser("Export History");
    app.expect_text("Saved “flagstone-slide.csv”");
    let csv = fs::read_to_string(app.desktop.path("flagstone-slide.csv")).unwrap();
    let columns: Vec<_> = csv.lines().map(|row| row.split_once(',').unwrap().1).collect();
    assert_eq!(columns[..2], ["Size,Result,Time,Moves,Tiles/s", "3x3,Won,10.000,30,3.000"]);
    assert_eq!(columns.len(), 4);

    for (answer, left) in [("Cancel", 3), ("Clear", 0)] {
        choose("Clear History…");
        app.expect_text("This deletes all 3 games");
        app.expect_dialog("Clear History?");
        app.choose("Tab", answer);
        app.expect_text(if left == 0 { "No Games Yet" } else { "Best Times" });
        app.expect_no_text("This deletes");
        let ledger = app.desktop.stored("slide/results.jsonl").unwrap_or_default();
        assert_eq!(ledger.lines().count(), left);
    }
}
