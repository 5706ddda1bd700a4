//! Killing the program in the middle of a write. Nothing that was stored may be lost.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::harness::{App, Desktop, amount};

const LONGEST_WATCH: Duration = Duration::from_secs(3);

/// A way to keep one game writing.
struct Scribe {
    game: &'static str,
    /// A file to start on, whose game is there to resume after every kill.
    file: Option<&'static str>,
    /// Each round of these stores a result and a replay, and then the game in progress.
    keys: &'static str,
}

const MINES: Scribe =
    Scribe { game: "mines", file: Some("4x2/2@0,0\n..*.\n...*\n"), keys: "ctrl+r space" };
const SLIDE: Scribe =
    Scribe { game: "slide", file: None, keys: "ctrl+v sleep 0.1 key Left ctrl+r" };
const GOMOKU: Scribe = Scribe { game: "gomoku", file: None, keys: "space ctrl+g ctrl+n space" };

fn parse(desktop: &Desktop, name: &str) -> Option<Value> {
    let text = desktop.stored(name)?;
    Some(serde_json::from_str(&text).unwrap_or_else(|error| panic!("{name}: {error}")))
}

/// Says whether the kill left the draft behind.
fn kill_while_writing(app: App, keys: &str, draft: &str) -> bool {
    let desktop = app.desktop.clone();
    let draft = desktop.path(".local/share/flagstone").join(draft);
    std::fs::remove_file(&draft).ok();
    let script = format!("key {keys} ").repeat(3);
    let mut playing = desktop.command("xdotool").args(script.split_whitespace()).spawn().unwrap();
    let began = Instant::now();
    while !draft.exists() && began.elapsed() < LONGEST_WATCH {
        thread::sleep(Duration::from_micros(50));
    }
    app.kill();
    playing.wait().unwrap();
    draft.exists()
}

fn loses_nothing(Scribe { game, file, keys }: Scribe) {
    let (desktop, kills) = (Desktop::new(), amount("FLAGSTONE_KILLS", 2));
    desktop.set_settings("gomoku", r#""level": null"#);
    desktop.set_clipboard("1 2 3/4 5 6/7 0 8");
    if let Some(file) = file {
        let app = desktop.open("game.txt", file);
        app.expect_text("Prepared Board");
        app.quit();
    }
    let results = || desktop.stored(&format!("{game}/results.jsonl")).unwrap_or_default();

    // A draft exists only while the game in progress, or a replay, is being written.
    let mut caught_writing = 0;
    for draft in [".draft", "replays/.draft"].iter().cycle().take(kills) {
        let (app, before) = (desktop.launch(&["--game", game]), results());
        assert!(!app.shows("damaged") && app.shows("Prepared Board") == file.is_some());
        caught_writing += usize::from(kill_while_writing(app, keys, &format!("{game}/{draft}")));
        assert!(results().starts_with(&before));
        assert!(parse(&desktop, &format!("{game}/current.json")).is_some() || file.is_none());
    }

    for line in results().lines() {
        let id = &serde_json::from_str::<Value>(line).unwrap()["content"]["replay"];
        parse(&desktop, &format!("{game}/replays/{id}.json")).expect("the replay is there");
    }
    let app = desktop.launch(&["--game", game]);
    app.visit_dialog("ctrl+t");
    assert!(!app.shows("damaged"));
    let games = results().lines().count();
    println!("{game}: {kills} kills, {caught_writing} in mid-write; {games} games are whole");
}

#[test]
fn a_kill_while_mines_writes_loses_nothing() {
    loses_nothing(MINES);
}

#[test]
fn a_kill_while_slide_writes_loses_nothing() {
    loses_nothing(SLIDE);
}

#[test]
fn a_kill_while_gomoku_writes_loses_nothing() {
    loses_nothing(GOMOKU);
}
