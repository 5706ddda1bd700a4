//! The five strengths of the computer.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::glance::Glance;
use super::network::Network;
use super::position::Position;
use super::{Engine, Limits, Situation};
use crate::model::Random;
use crate::model::cancel::Cancel;
use crate::model::grid::Pos;

/// Leaves a tenth of a second to spare.
const THINKING_TIME: Duration = Duration::from_millis(900);

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Blocks fours, but often overlooks an open three
    Beginner,
    /// Sees threes, but not what they lead to
    #[default]
    Casual,
    /// Reads a few moves ahead
    Club,
    /// Reads long forcing lines
    Expert,
    /// Full strength, on every core
    Master,
}

enum Style {
    Glance(Glance),
    Search(Limits),
}

impl Level {
    pub const ALL: [Self; 5] =
        [Self::Beginner, Self::Casual, Self::Club, Self::Expert, Self::Master];

    pub fn name(self) -> String {
        match self {
            Self::Beginner => trc!("Gomoku", "Beginner"),
            Self::Casual => tr!("Casual Player"),
            Self::Club => tr!("Club Player"),
            Self::Expert => trc!("Gomoku", "Expert"),
            Self::Master => tr!("Master"),
        }
    }

    fn style(self, threads: usize) -> Style {
        match self {
            Self::Beginner => Style::Glance(Glance { attention: 0.55, error: 0.3 }),
            Self::Casual => Style::Glance(Glance { attention: 1.0, error: 0.15 }),
            Self::Club => Style::Search(Limits { nodes: 100, whim: 150, ..Limits::NONE }),
            Self::Expert => Style::Search(Limits { nodes: 3000, whim: 40, ..Limits::NONE }),
            Self::Master => Style::Search(Limits { whim: 12, threads, ..Limits::NONE }),
        }
    }
}

/// The computer as an opponent. Its methods give `None` when cancelled.
#[derive(Clone, Copy, Debug)]
pub struct Computer {
    pub level: Level,
    /// Different seeds give different games. One seed may serve a whole game.
    pub seed: u64,
    /// The most that a move or a decision may take.
    pub time: Duration,
    /// Bytes to remember positions in.
    pub memory: usize,
    /// How many the master thinks with. The other levels use one.
    pub threads: usize,
}

impl Computer {
    /// Answers within a second.
    pub fn new(level: Level, seed: u64) -> Self {
        let Limits { time, threads, .. } = Limits::all_cores(THINKING_TIME);
        Self { level, seed, time, memory: Engine::DEFAULT_MEMORY, threads }
    }

    pub(super) fn engine(self) -> Engine<'static> {
        Engine::new(Network::built_in(), self.memory)
    }

    /// A legal move, if there is one.
    pub fn choose_move(self, situation: &Situation, cancel: &Cancel) -> Option<Pos> {
        let Self { level, seed, time, threads, .. } = self;
        let position = Position::new(situation);
        let mut random = Random::seed_from_u64(seed ^ position.key());
        let board = situation.board();
        let chosen = match level.style(threads) {
            _ if situation.moves().is_empty() => {
                let mut aside = || random.random_range(-1..=1);
                board.step(board.centre(), (aside(), aside()), 1)
            }
            Style::Glance(glance) => {
                glance.choose(&position, &mut random).map(|cell| position.lines().pos(cell))
            }
            Style::Search(limits) => self
                .engine()
                .best_move(situation, Limits { seed, time, ..limits }, cancel)
                .map(|analysis| analysis.best),
        };
        chosen.filter(|_| !cancel.is_cancelled())
    }
}
