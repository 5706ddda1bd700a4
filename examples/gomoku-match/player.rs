//! An engine in a child process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use flagstone::model::gomoku::engine::Situation;
use flagstone::model::grid::Pos;

/// An engine that is silent for this long beyond its time has hung.
const PATIENCE: Duration = Duration::from_secs(20);
/// The protocol's `time_left` for a game without a clock.
const UNLIMITED: i32 = i32::MAX;

/// What each engine may spend on a move.
#[derive(Clone, Copy, clap::Args)]
pub struct Allowance {
    /// Milliseconds for each move
    #[arg(long, default_value_t = 200)]
    time: u64,
    /// Positions for each move, in engines that know `INFO max_node`
    #[arg(long)]
    nodes: Option<u64>,
}

impl Allowance {
    pub fn time(self) -> Duration {
        Duration::from_millis(self.time)
    }
}

pub struct Player {
    child: Child,
    input: ChildStdin,
    answers: Receiver<String>,
    allowance: Allowance,
    /// Whether the engine has been shown the game, and so needs only the latest move.
    in_game: bool,
}

impl Player {
    /// Starts `command`, a program and its arguments, for one game. Nothing carries over from
    /// another game, and a crash costs only this one.
    pub fn start(command: &str, game: &Situation, allowance: Allowance) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().context("an engine's command is empty")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {command}"))?;
        let input = child.stdin.take().expect("the input is piped");
        let output = BufReader::new(child.stdout.take().expect("the output is piped"));
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            let is_chatter = |line: &str| {
                line.trim().is_empty() || line.starts_with("MESSAGE") || line.starts_with("DEBUG")
            };
            let lines = output.lines().map_while(Result::ok);
            lines.filter(|line| !is_chatter(line)).try_for_each(|line| sender.send(line))
        });
        let mut player = Self { child, input, answers, allowance, in_game: false };

        let answer = player.ask(&format!("START {}", game.board().size()))?;
        ensure!(answer == "OK", "{command} answered START with “{answer}”");
        player.send(&format!("INFO rule {}", game.board().rule().gomocup_number()))?;
        player.send(&format!("INFO timeout_match {UNLIMITED}"))?;
        player.send(&format!("INFO timeout_turn {}", allowance.time))?;
        if let Some(nodes) = allowance.nodes {
            player.send(&format!("INFO max_node {nodes}"))?;
        }
        Ok(player)
    }

    /// The engine's move, and how long it took.
    pub fn play(&mut self, game: &Situation) -> Result<(Pos, Duration)> {
        let request = match game.moves().last() {
            None => "BEGIN".to_owned(),
            Some(last) if self.in_game => format!("TURN {last}"),
            Some(_) => {
                let owner = |pos| if game.board()[pos] == Some(game.to_move()) { 1 } else { 2 };
                let stones = game.moves().iter().map(|&pos| format!("{pos},{}\r\n", owner(pos)));
                format!("BOARD\r\n{}DONE", stones.collect::<String>())
            }
        };
        self.in_game = true;
        let started = Instant::now();
        let answer = self.ask(&format!("INFO time_left {UNLIMITED}\r\n{request}"))?;
        Ok((answer.parse().map_err(|_| anyhow!("it answered “{answer}”"))?, started.elapsed()))
    }

    fn send(&mut self, lines: &str) -> Result<()> {
        self.input.write_all(format!("{lines}\r\n").as_bytes()).context("it stopped listening")
    }

    fn ask(&mut self, lines: &str) -> Result<String> {
        self.send(lines)?;
        let answer = self.answers.recv_timeout(self.allowance.time() + PATIENCE);
        Ok(answer.context("it did not answer")?.trim().to_owned())
    }
}

impl Drop for Player {
    /// Some engines never quit by themselves. Failure here means that this one already has.
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
