//! Seeded random input to all three games. It must bring no crash, warning or growth in memory.
//!
//! The pointer keeps to the board and no button ending in “…” is pressed, so that the monkey never
//! gets a file chooser to play with.

use std::fs;

use rand::prelude::*;

use crate::harness::{App, Desktop, amount};
use flagstone::model::Random;

/// A run has at least [`FEWEST_BURSTS`], of at most this many inputs each.
const LONGEST_BURST: usize = 250;
const FEWEST_BURSTS: usize = 12;
/// Shorter runs end while caches are still filling.
const INPUTS_TO_JUDGE_MEMORY: usize = 40_000;
const GROWTH_LIMIT_KIB: u64 = 4 * 1024;
const WEIGHINGS: usize = 10;

/// None of these moves the coach's line to where the board was. A repeated key is more likely.
const KEYS: &str = "Left Right Up Down Left Right Up Down Home End Prior Next space space Return \
    f f s b w Escape ctrl+z ctrl+z ctrl+y ctrl+h ctrl+h ctrl+Return ctrl+Return shift+Return \
    ctrl+d ctrl+f ctrl+m ctrl+c ctrl+shift+r ctrl+shift+h";
const RARE_KEYS: &str = "ctrl+n ctrl+r ctrl+g ctrl+p";
/// These do, so the board is measured again after them.
const SCENE_KEYS: &str = "alt+1 alt+1 alt+2 alt+3 ctrl+e ctrl+v ctrl+plus ctrl+minus ctrl+0 \
    ctrl+shift+n";
const DIALOG_KEYS: &str = "F1 ctrl+question ctrl+comma ctrl+t";
const BOARDS: &str = "9x9/10 8x8/10 16x16/40 30x16/99 100x100/1500 1x1/0 5x5/24 2x40/9 40x1/3";
const BUTTONS: [&str; 8] = [
    "Start",
    "Review",
    "Play Again",
    "Play On From Here",
    "Play Replay",
    "Next Move",
    "Open the Rest",
    "Play",
];

struct Monkey {
    app: App,
    random: Random,
}

impl Monkey {
    fn pick(&mut self, words: &'static str) -> &'static str {
        words.split_whitespace().choose(&mut self.random).unwrap()
    }

    fn input(&mut self, [left, top, width, height]: [i32; 4]) -> String {
        let (x, y) = (self.random.random_range(0..width), self.random.random_range(0..height));
        let there = format!("mousemove {} {}", left + x, top + y);
        match self.random.random_range(0..100) {
            0..35 => format!("{there} mousedown 1 mouseup 1"),
            35..43 => format!("{there} mousedown 3 mouseup 3"),
            43..50 => format!("{there} mousedown {}", self.pick("1 2 3")),
            50..57 => format!("{there} mouseup {}", self.pick("1 2 3")),
            57..60 => format!("{there} click --delay 0 {}", self.pick("4 5 6 7")),
            60..97 => format!("key --delay 1 {}", self.pick(KEYS)),
            _ => format!("key --delay 1 {}", self.pick(RARE_KEYS)),
        }
    }

    fn burst(&mut self, length: usize) {
        let app = &self.app;
        let area = app.wait("the board", || {
            app.board_area().or_else(|| {
                app.shows("Paused").then(|| app.keys("ctrl+p"));
                None
            })
        });
        let inputs: Vec<_> = (0..length).map(|_| self.input(area)).collect();
        self.app.xdotool(&inputs.join(" "));
        self.app.until("the main window alone", || self.app.window_count() == 1);
    }

    /// Buttons that the burst left down stay down meanwhile.
    fn change_scene(&mut self) {
        match self.random.random_range(0..20) {
            0..11 => {
                let keys = self.pick(SCENE_KEYS);
                self.app.keys(keys);
            }
            11..13 => {
                let size = [360..1200, 480..900].map(|range| self.random.random_range(range));
                let [width, height] = size;
                self.app.xdotool(&format!(
                    "getactivewindow windowsize {width} {height} windowmove 0 0"
                ));
            }
            13..15 => {
                let board = self.pick(BOARDS);
                self.app.desktop.launch_again(&["--board", board]);
            }
            15 => {
                let keys = self.pick(DIALOG_KEYS);
                self.app.visit_dialog(keys);
            }
            _ => {
                let name = BUTTONS.choose(&mut self.random).unwrap();
                self.app.try_press(name);
            }
        }
        self.app.settle();
        self.app.xdotool("mouseup 1 mouseup 2 mouseup 3");
    }

    /// The memory in use depends on the sizes of the window and the boards, so these are set back.
    fn restore_scene(&self) {
        self.app.xdotool("getactivewindow windowsize 840 660 windowmove 0 0");
        self.app.desktop.launch_again(&["--board", "9x9/10"]);
        for keys in ["ctrl+0", "alt+2 ctrl+n", "alt+3 ctrl+n ctrl+0", "alt+1"] {
            self.app.keys(keys);
            self.app.settle();
        }
    }

    /// Memory of its own, whether or not it is swapped out.
    fn memory_kib(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.app.id())).unwrap();
        let kib = |line: &str| {
            let value = line.strip_prefix("RssAnon:").or(line.strip_prefix("VmSwap:"))?;
            value.trim_end_matches("kB").trim().parse::<u64>().ok()
        };
        status.lines().filter_map(kib).sum()
    }
}

#[test]
fn random_input_breaks_nothing() {
    let seed = amount("FLAGSTONE_SEED", 1) as u64;
    let inputs = amount("FLAGSTONE_INPUTS", 600);
    let length = LONGEST_BURST.min(inputs / FEWEST_BURSTS);
    let bursts = inputs.div_ceil(length);
    let app = Desktop::new().launch(&["--seed", &seed.to_string()]);
    let mut monkey = Monkey { app, random: Random::seed_from_u64(seed) };
    let mut memory = Vec::new();
    for burst in 1..=bursts {
        monkey.burst(length);
        monkey.change_scene();
        if inputs >= INPUTS_TO_JUDGE_MEMORY && burst % (bursts / WEIGHINGS) == 0 {
            monkey.restore_scene();
            memory.push(monkey.memory_kib());
            println!("{} inputs, {} KiB", burst * length, memory[memory.len() - 1]);
        }
    }
    monkey.app.quit();

    if let [_, _, settled, .., last] = memory[..] {
        assert!(last <= settled + GROWTH_LIMIT_KIB);
    }
}
