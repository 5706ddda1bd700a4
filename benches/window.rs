//! How long each action keeps the window from answering.
//!
//! The real program runs on the window tests' desktop. While an action plays out, it is asked a
//! question that only its main thread can answer, again and again. The slowest answer is the
//! longest time for which that thread was held.
//!
//! Once an assistive tool has looked at a cell, GTK reports each change to it. So everything is
//! timed twice, the second time with every widget read between actions. An argument picks the
//! sittings whose title contains it.

#[path = "../tests/window/harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod harness;

use std::time::{Duration, Instant};
use std::{env, thread};

use harness::{App, Desktop, amount};

const SCREEN: &str = "1280x1024x24";
const BETWEEN_QUESTIONS: Duration = Duration::from_millis(1);
/// Longer than any animation, or the computer's shortest thought.
const WATCH: Duration = Duration::from_millis(700);
const ON_THE_BOARD: &str = "420 340";
const ON_A_HEADING: &str = "290 120";
const GAMES_IN_HISTORY: usize = 100_000;

/// One run of the program, and the milliseconds that each action took in it.
struct Sitting {
    app: App,
    screen_reader: bool,
    holds: Vec<(&'static str, f64)>,
}

impl Sitting {
    fn new(screen_reader: bool) -> Self {
        // Starting reads the board, so it is one that no sitting goes on with.
        let app = Desktop::lenient(SCREEN).launch(&["--board", "2x2/1"]);
        Self { app, screen_reader, holds: Vec::new() }
    }

    fn time(&mut self, action: &'static str, command: &mut std::process::Command) {
        if self.screen_reader {
            self.app.texts();
        }
        let mut input = command.spawn().expect("the input is sent");
        let (began, mut longest) = (Instant::now(), Duration::ZERO);
        while began.elapsed() < WATCH {
            let asked = Instant::now();
            self.app.window_count();
            longest = longest.max(asked.elapsed());
            thread::sleep(BETWEEN_QUESTIONS);
        }
        input.wait().expect("the input is sent");
        self.holds.push((action, longest.as_secs_f64() * 1000.0));
    }

    fn xdotool(&mut self, action: &'static str, script: &str) {
        self.time(action, self.app.desktop.command("xdotool").args(script.split(' ')));
    }

    fn keys(&mut self, action: &'static str, keys: &str) {
        self.xdotool(action, &format!("key --delay 50 {keys}"));
    }

    /// Finding a widget by its name would read all the others, as a screen reader does.
    fn click_in_window(&mut self, action: &'static str, point: &str) {
        let script = format!("getactivewindow mousemove --window %1 {point} sleep 0.05 click 1");
        self.xdotool(action, &script);
    }

    fn click_on(&mut self, action: &'static str, name: &str) {
        let (x, y) = self.app.centre_of_named(name);
        self.xdotool(action, &format!("mousemove {x} {y} sleep 0.05 click 1"));
    }

    fn await_result(&self, game: &str) -> String {
        self.app.wait("a result", || self.app.desktop.stored(&format!("{game}/results.jsonl")))
    }

    /// Opens a menu or a dialog, and closes it again.
    fn visit(&mut self, action: &'static str, keys: &str) {
        self.keys(action, keys);
        self.keys("Close it", "Escape");
    }

    fn open(&mut self, action: &'static str, arguments: &[&str]) {
        self.time(action, self.app.desktop.flagstone().args(arguments));
    }

    fn resize(&mut self) {
        self.xdotool("Resize the window", "getactivewindow windowsize 1000 780 windowmove 0 0");
    }
}

fn mines(sitting: &mut Sitting, board: &str) {
    sitting.open("Start", &["--board", board, "--seed", "11"]);
    sitting.click_in_window("First click", ON_THE_BOARD);
    sitting.keys("Hint", "ctrl+h");
    sitting.keys("Play the hint", "ctrl+Return");
    sitting.keys("Undo and redo", "ctrl+z ctrl+y");
    sitting.keys("Show and hide the odds", "ctrl+d ctrl+d");
    sitting.keys("Pause and resume", "ctrl+p ctrl+p");
    sitting.keys("Zoom in and back", "ctrl+plus ctrl+0");
    sitting.resize();
    sitting.keys("Copy the board", "ctrl+c");
    sitting.app.keys(&format!("Prior Prior Home {}", "space Right space Down ".repeat(30)));
    sitting.await_result("mines");
    sitting.keys("Review", "ctrl+shift+r");
    sitting.keys("Step and jump in the review", "Left Home End");
    sitting.keys("Board editor", "ctrl+e");
    sitting.keys("New game", "ctrl+n");
    sitting.keys("Switch games and back", "alt+3 alt+1");
    sitting.open("Change the level", &["--board", "8x8/10"]);
}

fn slide(sitting: &mut Sitting, side: u8) {
    let size = format!(r#""size": {{"width": {side}, "height": {side}}}"#);
    sitting.app.desktop.set_settings("slide", &size);
    sitting.open("Start", &["--game", "slide", "--seed", "11"]);
    sitting.keys("Shuffle", "space");
    sitting.keys("Slide tiles", "Up Left Down Right");
    sitting.keys("Hint", "ctrl+h");
    sitting.keys("Play the hint", "ctrl+Return");
    sitting.keys("Peek", "ctrl+d ctrl+d");
    sitting.keys("Pause and resume", "ctrl+p ctrl+p");
    sitting.resize();
    sitting.keys("Solve for me", "ctrl+shift+h");
    sitting.await_result("slide");
    sitting.keys("Review", "ctrl+shift+r");
    sitting.keys("Step and jump in the review", "Right End Home");
    sitting.keys("New game", "ctrl+n");
}

fn gomoku(sitting: &mut Sitting, lines: u8) {
    sitting.app.desktop.set_settings("gomoku", &format!(r#""size": {lines}, "rule": "renju""#));
    sitting.open("Start", &["--game", "gomoku", "--seed", "11"]);
    sitting.click_in_window("A stone and its answer", ON_THE_BOARD);
    sitting.keys("Hint", "ctrl+h");
    thread::sleep(WATCH);
    sitting.keys("Play the hint", "ctrl+Return");
    sitting.keys("Move numbers", "ctrl+m");
    sitting.keys("Undo and redo", "ctrl+z ctrl+y");
    sitting.resize();
    sitting.keys("Resign", "ctrl+g");
    sitting.await_result("gomoku");
    sitting.keys("Review", "ctrl+shift+r");
    sitting.keys("Step and jump in the review", "Left Home End");
    sitting.keys("New game", "ctrl+n");
}

fn dialogs(sitting: &mut Sitting) {
    sitting.visit("Main menu", "F10");
    sitting.click_on("New menu", "Choose a Game to Start");
    sitting.keys("Close it", "Escape");
    sitting.visit("Preferences", "ctrl+comma");
    sitting.visit("How to Play", "F1");
    sitting.visit("Keyboard Shortcuts", "ctrl+question");
    sitting.visit("Records", "ctrl+t");
}

fn history(sitting: &mut Sitting) {
    sitting.open("Start", &["--board", "3x3/0"]);
    sitting.app.keys("space");
    let games = sitting.await_result("mines").repeat(GAMES_IN_HISTORY);
    sitting.app.desktop.write(".local/share/flagstone/mines/results.jsonl", games);
    sitting.keys("Win", "ctrl+n space");
    sitting.keys("Records", "ctrl+t");
    sitting.click_on("History", "History");
    sitting.click_in_window("Sort it", ON_A_HEADING);
    sitting.xdotool("Scroll it", "mousemove_relative 0 100 click --repeat 8 --delay 40 5");
    sitting.keys("Close it", "Escape");
    sitting.app.until("Records to close", || sitting.app.window_count() == 1);
}

fn files(sitting: &mut Sitting) {
    let header = "RawVF_Version: Rev5\nWidth: 9\nHeight: 9\nMines: 1\nBoard:\n";
    let board = format!("*00000000\n{}", "000000000\n".repeat(8));
    let moves = "0.00 mv 5 5 (70 70)\n".repeat(800_000);
    let click = "0.00 lc 5 5 (70 70)\n0.01 lr 5 5 (70 70)\n";
    let replay = format!("{header}{board}Events:\n{moves}{click}");
    sitting.open("A replay of 16 MB", &[&sitting.app.desktop.write("long.rawvf", replay)]);
    sitting.app.expect_text("Review · ");
    sitting.open("A game of Gomoku", &["h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10"]);
}

/// Each action's median over the rounds.
fn medians(sit: fn(&mut Sitting), screen_reader: bool) -> Vec<(&'static str, f64)> {
    let round = |_| {
        let mut sitting = Sitting::new(screen_reader);
        sit(&mut sitting);
        sitting.holds
    };
    let rounds: Vec<_> = (0..amount("FLAGSTONE_ROUNDS", 3)).map(round).collect();
    let median = |step: usize| {
        let mut holds: Vec<_> = rounds.iter().map(|round| round[step]).collect();
        holds.sort_by(|a, b| a.1.total_cmp(&b.1));
        holds[holds.len() / 2]
    };
    (0..rounds[0].len()).map(median).collect()
}

fn main() {
    let sittings: [(_, fn(&mut Sitting)); _] = [
        ("Doing nothing", |sitting| sitting.xdotool("The measure's own floor", "sleep 0")),
        ("Mines, Beginner", |sitting| mines(sitting, "9x9/10")),
        ("Mines, Expert", |sitting| mines(sitting, "30x16/99")),
        ("Mines, 100×100", |sitting| mines(sitting, "100x100/2000")),
        ("Slide, 4×4", |sitting| slide(sitting, 4)),
        ("Slide, 6×6", |sitting| slide(sitting, 6)),
        ("Gomoku, 15×15", |sitting| gomoku(sitting, 15)),
        ("Gomoku, 22×22", |sitting| gomoku(sitting, 22)),
        ("Menus and dialogs", dialogs),
        ("Records of 100,000 games", history),
        ("Opening files", files),
    ];
    let wanted = env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for (title, sit) in sittings.into_iter().filter(|sitting| sitting.0.contains(&wanted)) {
        println!("{title:32}{:>8}{:>24}", "ms", "with a screen reader");
        for ((action, plain), (_, read)) in medians(sit, false).into_iter().zip(medians(sit, true))
        {
            println!("  {action:30}{plain:8.1}{read:24.1}");
        }
    }
}
