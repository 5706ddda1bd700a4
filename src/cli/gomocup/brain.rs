//! The game as the protocol sees it, and the answer to each request.

use std::time::Instant;

use anyhow::{Context, Error, Result, bail, ensure};

use super::request::{Command, Owner, Request};
use super::settings::Settings;
use crate::model::cancel::Cancel;
use crate::model::gomoku::engine::network::Network;
use crate::model::gomoku::engine::{Computer, Decision, Engine, Level, Limits, Situation};
use crate::model::gomoku::rules::Stone;
use crate::model::grid::Pos;

const ABOUT: &str = concat!(r#"name="Flagstone", version=""#, env!("CARGO_PKG_VERSION"), '"');

pub struct Brain {
    level: Option<Level>,
    closing: Cancel,
    settings: Settings,
    /// `INFO` is never answered, so a bad one fails the next command.
    bad_info: Option<Error>,
    size: Option<u8>,
    stones: Vec<(Pos, Owner)>,
    engine: Engine<'static>,
    memory: usize,
}

impl Brain {
    /// Thinking is cut short once `closing` is cancelled.
    pub fn new(level: Option<Level>, closing: Cancel) -> Self {
        Self {
            level,
            closing,
            settings: Settings::default(),
            bad_info: None,
            size: None,
            stones: Vec::new(),
            engine: Engine::new(Network::built_in(), 0),
            memory: 0,
        }
    }

    pub fn answer(&mut self, request: Request) -> Option<String> {
        match request {
            Request::Info { key, value } => {
                self.bad_info = self.settings.set(&key, &value).err().or(self.bad_info.take());
                None
            }
            Request::Unknown(word) => Some(format!("UNKNOWN {word} is not a command")),
            Request::Command(command) => {
                let started = Instant::now();
                let answer = self.bad_info.take().map_or(command, Err).and_then(|c| self.obey(c));
                self.settings.spend(started.elapsed());
                Some(answer.unwrap_or_else(|error| format!("ERROR {error}")))
            }
        }
    }

    /// A command that fails leaves the board as it was.
    fn obey(&mut self, command: Command) -> Result<String> {
        match command {
            Command::About => return Ok(ABOUT.to_owned()),
            Command::Start(size) => self.start(size),
            Command::Restart => self.start(self.size()?),
            Command::Takeback(pos) => {
                let stone = self.stones.iter().position(|stone| stone.0 == pos);
                self.stones.remove(stone.with_context(|| format!("there is no stone on {pos}"))?);
            }
            Command::Begin => return self.reply_to(self.stones.clone()),
            Command::Turn(pos) => {
                return self.reply_to([&self.stones[..], &[(pos, Owner::Opponent)]].concat());
            }
            Command::Board(stones) => return self.reply_to(stones),
            Command::Swap2Board(moves) => return self.swap2(&moves),
        }
        Ok("OK".to_owned())
    }

    fn start(&mut self, size: u8) {
        self.size = Some(size);
        self.stones.clear();
        self.settings.start_game();
    }

    fn size(&self) -> Result<u8> {
        self.size.context("START must come first")
    }

    fn set_up(&self, stones: impl Iterator<Item = (Pos, Stone)>, turn: Stone) -> Result<Situation> {
        let mut situation = Situation::new(self.size()?, self.settings.rule, &[])?;
        for (pos, stone) in stones {
            ensure!(situation.board().points().size().contains(pos), "{pos} is off the board");
            ensure!(situation.board()[pos].is_none(), "{pos} is taken");
            situation.give_turn_to(stone);
            situation.play(pos);
        }
        situation.give_turn_to(turn);
        Ok(situation)
    }

    fn reply_to(&mut self, stones: Vec<(Pos, Owner)>) -> Result<String> {
        let own = stones.iter().filter(|stone| stone.1 == Owner::Engine).count();
        let own = if 2 * own < stones.len() { Stone::White } else { Stone::Black };
        let colour = |owner| if owner == Owner::Engine { own } else { !own };
        let situation = self.set_up(stones.iter().map(|&(pos, by)| (pos, colour(by))), own)?;
        let pos = self.think(&situation).context("there is no legal move")?;
        self.stones = stones;
        self.stones.push((pos, Owner::Engine));
        Ok(pos.to_string())
    }

    fn think(&mut self, situation: &Situation) -> Option<Pos> {
        if self.level.is_some() {
            return self.computer().choose_move(situation, &Cancel::default());
        }
        let started = Instant::now();
        if self.memory != self.settings.table_memory() {
            self.memory = self.settings.table_memory();
            self.engine = Engine::new(Network::built_in(), self.memory);
        }
        let limits = self.settings.limits();
        let limits = Limits { time: limits.time.saturating_sub(started.elapsed()), ..limits };
        Some(self.engine.best_move(situation, limits, &self.closing)?.best)
    }

    fn computer(&self) -> Computer {
        let mut computer = Computer::new(self.level.unwrap_or(Level::Master), rand::random());
        computer.time = computer.time.min(self.settings.limits().time);
        computer.memory = computer.memory.min(self.settings.table_memory());
        computer.threads = self.settings.limits().threads;
        computer
    }

    fn swap2(&mut self, moves: &[Pos]) -> Result<String> {
        let stones = moves.iter().enumerate().map(|(played, &pos)| (pos, Stone::to_move(played)));
        let situation = self.set_up(stones, Stone::to_move(moves.len()))?;
        // The computer brings its own memory, and both together could pass the limit.
        (self.engine, self.memory) = (Engine::new(Network::built_in(), 0), 0);
        let list = |points: &[Pos]| Vec::from_iter(points.iter().map(Pos::to_string)).join(" ");
        let (computer, never) = (self.computer(), Cancel::default());
        let answer = match moves.len() {
            0 => computer.propose(&situation, &never).map(|points| list(&points)),
            3 | 5 => computer.decide(&situation, &never).map(|decision| match decision {
                Decision::TakeBlack => "SWAP".to_owned(),
                Decision::TakeWhite(pos) => list(&[pos]),
                Decision::AddTwo(points) => list(&points),
            }),
            _ => bail!("Swap2 has 0, 3 or 5 stones"),
        };
        answer.context("there is no legal move")
    }
}
