//! How long each action keeps the window from answering.
//!
//! The real program runs on the window tests' desktop, with a screen reader's bus. While an action
//! plays out, it is asked a question that only its main thread can answer, again and again. The
//! slowest answer is the longest time for which that thread was held. An argument picks the
//! sittings whose title contains it.

#[path = "../tests/window/harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod harness;

use std::time::{Duration, Instant};
use std::{env, fs, thread};

use harness::{App, Cell, Desktop, amount};

const SCREEN: &str = "1280x1024x24";
const BETWEEN_QUESTIONS: Duration = Duration::from_millis(1);
/// Longer than any animation, or the computer's shortest thought.
const WATCH: Duration = Duration::from_millis(700);
const GAMES_IN_HISTORY: usize = 100_000;

/// One run of the program, and the milliseconds that each action took in it.
struct Sitting {
    app: App,
    holds: Vec<(&'static str, f64)>,
}

impl Sitting {
    fn new(arguments: &str) -> Self {
        Self::of(Desktop::lenient(SCREEN).launch(&arguments.split(' ').collect::<Vec<_>>()))
    }

    fn of(app: App) -> Self {
        thread::sleep(WATCH);
        Self { app, holds: Vec::new() }
    }

    fn time(&mut self, action: &'static str, command: &mut std::process::Command) {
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

    fn click_at(&mut self, action: &'static str, (x, y): (i32, i32), button: u8) {
        self.xdotool(action, &format!("mousemove {x} {y} sleep 0.05 click {button}"));
    }

    fn click(&mut self, action: &'static str, cell: Cell, button: u8) {
        self.click_at(action, self.app.centre_of(cell), button);
    }

    fn click_on(&mut self, action: &'static str, name: &str) {
        self.click_at(action, self.app.centre_of_named(name), 1);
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

    fn dialogs(&mut self) {
        self.visit("Main menu", "F10");
        self.click_on("New menu", "Choose a Game to Start");
        self.keys("Close it", "Escape");
        self.visit("Preferences", "ctrl+comma");
        self.visit("How to Play", "F1");
        self.visit("Keyboard Shortcuts", "ctrl+question");
        self.visit("Records", "ctrl+t");
    }
}

fn mines(board: &str) -> Sitting {
    let mut sitting = Sitting::new(&format!("--board {board} --seed 11"));
    sitting.click("First click", (4, 4), 1);
    sitting.keys("Hint", "ctrl+h");
    sitting.keys("Play the hint", "ctrl+Return");
    sitting.keys("Undo and redo", "ctrl+z ctrl+y");
    sitting.keys("Show the odds", "ctrl+d");
    sitting.keys("Hide the odds", "ctrl+d");
    sitting.keys("Pause", "ctrl+p");
    sitting.keys("Resume", "ctrl+p");
    sitting.keys("Zoom in", "ctrl+plus");
    sitting.keys("Fit to the window", "ctrl+0");
    sitting.resize();
    sitting.keys("Copy the board", "ctrl+c");
    sitting.app.keys(&format!("Prior Prior Home {}", "space Right space Down ".repeat(30)));
    sitting.app.expect_text("Play Again");
    sitting.keys("Review", "ctrl+shift+r");
    sitting.keys("Step and jump in the review", "Left Home End");
    sitting.keys("Board editor", "ctrl+e");
    sitting.keys("New game", "ctrl+n");
    sitting.keys("Switch to Slide", "alt+2");
    sitting.keys("Switch to Gomoku", "alt+3");
    sitting.keys("Switch back", "alt+1");
    sitting.open("Change to Beginner", &["--board", "9x9/10"]);
    sitting.open("Change back", &["--board", board]);
    sitting
}

fn slide(side: u8) -> Sitting {
    let desktop = Desktop::lenient(SCREEN);
    desktop.set_settings("slide", &format!(r#""size": {{"width": {side}, "height": {side}}}"#));
    let mut sitting = Sitting::of(desktop.launch(&["--game", "slide", "--seed", "11"]));
    sitting.keys("Start", "space");
    sitting.keys("Slide tiles", "Up Left Down Right");
    sitting.keys("Hint", "ctrl+h");
    sitting.keys("Play the hint", "ctrl+Return");
    sitting.keys("Peek", "ctrl+d ctrl+d");
    sitting.keys("Pause and resume", "ctrl+p ctrl+p");
    sitting.resize();
    sitting.keys("Solve for me", "ctrl+shift+h");
    sitting.app.expect_text("Play Again");
    sitting.keys("Review", "ctrl+shift+r");
    sitting.keys("Step and jump in the review", "Right End Home");
    sitting.keys("New game", "ctrl+n");
    sitting
}

fn gomoku(lines: u8) -> Sitting {
    let desktop = Desktop::lenient(SCREEN);
    desktop.set_settings("gomoku", &format!(r#""size": {lines}, "rule": "renju""#));
    let mut sitting = Sitting::of(desktop.launch(&["--game", "gomoku", "--seed", "11"]));
    sitting.click("A stone and its answer", (7, 7), 1);
    sitting.keys("Hint", "ctrl+h");
    sitting.app.expect_text("Play It");
    sitting.keys("Play the hint", "ctrl+Return");
    sitting.keys("Move numbers", "ctrl+m");
    sitting.keys("Undo and redo", "ctrl+z ctrl+y");
    sitting.resize();
    sitting.keys("Resign", "ctrl+g");
    sitting.keys("Review", "ctrl+shift+r");
    sitting.keys("Step and jump in the review", "Left Home End");
    sitting.keys("New game", "ctrl+n");
    sitting
}

fn dialogs(game: &str) -> Sitting {
    let mut sitting = Sitting::new(&format!("--game {game}"));
    sitting.dialogs();
    sitting
}

fn history() -> Sitting {
    let app = Desktop::lenient(SCREEN).launch(&["--board", "3x3/0"]);
    app.keys("space");
    let game = app.wait("a result", || app.desktop.stored("mines/results.jsonl"));
    let desktop = app.quit();
    let ledger = desktop.path(".local/share/flagstone/mines/results.jsonl");
    fs::write(ledger, game.repeat(GAMES_IN_HISTORY)).expect("the ledger is written");
    let mut sitting = Sitting::of(desktop.launch(&[]));
    sitting.keys("Win", "space");
    sitting.keys("Records", "ctrl+t");
    sitting.click_on("History", "History");
    sitting.click_on("Sort it", "Time");
    sitting.xdotool("Scroll it", "mousemove_relative 0 100 click --repeat 8 --delay 40 5");
    sitting.keys("Close it", "Escape");
    sitting
}

fn files() -> Sitting {
    let mut sitting = Sitting::new("--board 9x9/10");
    let header = "RawVF_Version: Rev5\nWidth: 9\nHeight: 9\nMines: 1\nBoard:\n";
    let board = format!("*00000000\n{}", "000000000\n".repeat(8));
    let events =
        "0.00 mv 5 5 (70 70)\n".repeat(800_000) + "0.00 lc 5 5 (70 70)\n0.01 lr 5 5 (70 70)\n";
    let replay =
        sitting.app.desktop.write("long.rawvf", format!("{header}{board}Events:\n{events}"));
    sitting.open("A replay of 16 MB", &[&replay]);
    sitting.app.expect_text("Review · ");
    sitting.open("A game of Gomoku", &["h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10"]);
    sitting
}

fn main() {
    let sittings: [(_, fn() -> _); _] = [
        ("Mines, Beginner", || mines("9x9/10")),
        ("Mines, Expert", || mines("30x16/99")),
        ("Mines, 100×100", || mines("100x100/2000")),
        ("Slide, 4×4", || slide(4)),
        ("Slide, 6×6", || slide(6)),
        ("Gomoku, 15×15", || gomoku(15)),
        ("Gomoku, 22×22", || gomoku(22)),
        ("Dialogs of Mines", || dialogs("mines")),
        ("Dialogs of Slide", || dialogs("slide")),
        ("Dialogs of Gomoku", || dialogs("gomoku")),
        ("Records of 100,000 games", history),
        ("Opening files", files),
        ("Doing nothing", || {
            let mut sitting = Sitting::new("--board 30x16/99");
            sitting.xdotool("The measure's own floor", "sleep 0");
            sitting
        }),
    ];
    let wanted = env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for (title, sit) in sittings.into_iter().filter(|sitting| sitting.0.contains(&wanted)) {
        let rounds: Vec<_> = (0..amount("FLAGSTONE_ROUNDS", 3)).map(|_| sit().holds).collect();
        println!("{title}");
        for (step, (action, _)) in rounds[0].iter().enumerate() {
            let mut holds: Vec<_> = rounds.iter().map(|round| round[step].1).collect();
            holds.sort_by(f64::total_cmp);
            println!("  {action:30}{:6.1} ms", holds[holds.len() / 2]);
        }
    }
}
