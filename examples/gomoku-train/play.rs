//! Games of the engine against itself.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use flagstone::model::Random;
use flagstone::model::cancel::Cancel;
use flagstone::model::gomoku::engine::network::Network;
use flagstone::model::gomoku::engine::{Engine, Limits, opening};
use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::record::{self, Turn};

const MEMORY: usize = 2 << 20;
const OPENING_STONES: std::ops::RangeInclusive<usize> = 2..=7;
const OPENING_ENTRANTS: usize = 4;
const OPENING_NODES: u64 = 300;
/// The share of moves chosen carelessly, so that the network also sees what a search must refute.
const EXPLORATION: f64 = 0.06;
const CARELESS: Limits = Limits { plies: 1, whim: 300, ..Limits::NONE };
/// Games that last longer are mostly dead draws, with little to teach.
const MOST_STONES: usize = 90;
/// A game is over once five is this near.
const DECIDED_MOVES: usize = 3;

#[derive(clap::Args)]
pub struct Options {
    /// Play with this network instead of the built-in one
    #[arg(long)]
    weights: Option<PathBuf>,
    #[arg(long)]
    games: u64,
    /// Positions to search for each move
    #[arg(long)]
    nodes: u64,
    #[arg(long)]
    seed: u32,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let read = |path| Network::from_bytes(&std::fs::read(path)?).context("not a network");
        let network = self.weights.as_ref().map(read).transpose()?;
        let network = network.as_ref().unwrap_or_else(|| Network::built_in());
        let progress = ProgressBar::new(self.games);
        (0..self.games).into_par_iter().try_for_each(|number| {
            let mut random = Random::seed_from_u64(u64::from(self.seed) << 32 | number);
            let turns = play(&mut Engine::new(network, MEMORY), self.nodes, &mut random);
            let line = record::write(&turns, record::start().board());
            progress.inc(1);
            Ok(writeln!(io::stdout(), "{line}")?)
        })
    }
}

fn play(engine: &mut Engine, nodes: u64, random: &mut Random) -> Vec<Turn> {
    let never = Cancel::default();
    let (start, stones) = (record::start(), random.random_range(OPENING_STONES));
    let entrants = (0..OPENING_ENTRANTS).map(|_| opening::scatter(&start, stones, random));
    let limits = Limits { nodes: OPENING_NODES, ..Limits::NONE };
    let (mut game, _) =
        opening::most_even(engine, entrants, limits, &never).expect("nothing cancels it");
    let mut turns: Vec<_> =
        game.moves().iter().map(|&played| Turn { played, searched: None }).collect();
    while turns.len() < MOST_STONES {
        let mut search = |limits| engine.best_move(&game, limits, &never).expect("there is room");
        let analysis = search(Limits { nodes, ..Limits::NONE });
        let played = if !analysis.score.is_proven() && random.random_bool(EXPLORATION) {
            search(Limits { seed: random.random(), ..CARELESS }).best
        } else {
            analysis.best
        };
        turns.push(Turn { played, searched: Some((analysis.best, analysis.score)) });
        game.play(played);
        if analysis.score.moves_to_five().is_some_and(|moves| moves <= DECIDED_MOVES) {
            break;
        }
    }
    turns
}
