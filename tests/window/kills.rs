//! Killing the program in the middle of a write. Nothing that was stored may be lost.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::harness::{Desktop, amount};

const LAYOUT: &str = "4x2/2@0,0\n..*.\n...*\n";
/// Each retry stores a result, a replay and the game in progress.
const RETRIES: &str = "key ctrl+r space ctrl+r space ctrl+r space ctrl+r space";
/// These exist only while the game in progress, or a replay, is being written.
const DRAFTS: [&str; 2] = ["mines/.draft", "mines/replays/.draft"];
const LONGEST_WATCH: Duration = Duration::from_secs(3);

fn parse(desktop: &Desktop, name: &str) -> Value {
    let text = desktop.stored(name).unwrap_or_else(|| panic!("{name} is gone"));
    serde_json::from_str(&text).unwrap_or_else(|error| panic!("{name}: {error}"))
}

#[test]
fn a_kill_during_a_write_loses_nothing() {
    let (desktop, kills) = (Desktop::new(), amount("FLAGSTONE_KILLS", 2));
    let results = || desktop.stored("mines/results.jsonl").unwrap_or_default();
    let app = desktop.open("board.mines", LAYOUT);
    app.expect_board("#### ####");
    app.quit();

    let mut caught_writing = 0;
    for draft in DRAFTS.iter().cycle().take(kills) {
        let draft = desktop.path(".local/share/flagstone").join(draft);
        std::fs::remove_file(&draft).ok();
        let app = desktop.launch(&[]);
        app.expect_text("Prepared Board");
        let before = results();

        let mut retries = desktop.command("xdotool").args(RETRIES.split(' ')).spawn().unwrap();
        let began = Instant::now();
        while !draft.exists() && began.elapsed() < LONGEST_WATCH {
            thread::sleep(Duration::from_micros(50));
        }
        app.kill();
        retries.wait().unwrap();
        caught_writing += usize::from(draft.exists());

        assert!(results().starts_with(&before));
        parse(&desktop, "mines/current.json");
    }

    for line in results().lines() {
        let id = &serde_json::from_str::<Value>(line).unwrap()["content"]["replay"];
        parse(&desktop, &format!("mines/replays/{id}.json"));
    }
    let app = desktop.launch(&[]);
    app.expect_text("Prepared Board");
    app.visit_dialog("ctrl+t");
    assert!(!app.shows("damaged"));
    let games = results().lines().count();
    println!("{kills} kills, {caught_writing} left a write unfinished; {games} games are whole");
}
