//! Files of openings: a line for each, with moves such as `h8,i9,j10`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flagstone::model::Random;
use flagstone::model::cancel::Cancel;
use flagstone::model::gomoku::engine::{Engine, Limits, Situation, opening};
use flagstone::model::gomoku::rules::{Board, Rule};
use flagstone::model::text;
use rand::{RngExt, SeedableRng};

const STONES: std::ops::RangeInclusive<usize> = 3..=6;
const ENTRANTS: usize = 16;

#[derive(clap::Args)]
pub struct Setting {
    #[arg(long, default_value_t = Board::DEFAULT_SIZE)]
    size: u8,
    #[arg(long, value_enum, default_value_t)]
    rule: Rule,
}

impl Setting {
    pub fn empty(&self) -> Result<Situation> {
        Ok(Situation::new(self.size, self.rule, &[])?)
    }
}

#[derive(clap::Args)]
pub struct Options {
    #[arg(long)]
    count: usize,
    /// Positions to search in each candidate at first
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    setting: Setting,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let (empty, mut engine) = (self.setting.empty()?, Engine::default());
        let mut random = Random::seed_from_u64(self.seed);
        let limits = Limits { nodes: self.nodes, ..Limits::NONE };
        for _ in 0..self.count {
            let stones = random.random_range(STONES);
            let entrants = (0..ENTRANTS).map(|_| opening::scatter(&empty, stones, &mut random));
            let (even, _) = opening::most_even(&mut engine, entrants, limits, &Cancel::default())
                .expect("nothing cancels it");
            writeln!(io::stdout(), "{}", write(&even))?;
        }
        Ok(())
    }
}

pub fn write(game: &Situation) -> String {
    Vec::from_iter(game.moves().iter().map(|&pos| game.board().name(pos))).join(",")
}

pub fn read(path: &Path, empty: &Situation) -> Result<Vec<Situation>> {
    let bytes = std::fs::read(path).with_context(|| path.display().to_string())?;
    let opening = |line: &str| {
        let mut game = empty.clone();
        for name in line.split([',', ' ', '\t']).filter(|name| !name.is_empty()) {
            let pos = game.board().point(name)?;
            game.board().check(pos, game.to_move())?;
            game.play(pos);
            ensure!(game.winner().is_none(), "the game is already over");
        }
        Ok(game)
    };
    text::lines(&text::decode(&bytes))
        .map(|(number, line)| opening(line).with_context(|| format!("{}:{number}", path.display())))
        .collect()
}
