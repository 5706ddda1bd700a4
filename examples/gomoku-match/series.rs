//! A match: every opening twice, with the colours swapped.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use flagstone::model::gomoku::rules::Stone;
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::game::{self, Conduct, Outcome};
use crate::openings::{self, Setting};
use crate::player::Allowance;
use crate::tally::Tally;

#[derive(clap::Args)]
pub struct Options {
    /// The first engine's command, with any arguments
    first: String,
    /// The second engine's
    second: String,
    /// A file with an opening on each line, such as h8,i9,j10
    #[arg(long)]
    openings: PathBuf,
    #[command(flatten)]
    setting: Setting,
    #[command(flatten)]
    allowance: Allowance,
    /// Games to play at once
    #[arg(long, default_value_t = 1)]
    jobs: usize,
    /// Also print each game: the first engine's colour, the winner and the moves
    #[arg(long)]
    games: bool,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let openings = openings::read(&self.openings, &self.setting.empty()?)?;
        ensure!(!openings.is_empty(), "{} has no openings", self.openings.display());
        rayon::ThreadPoolBuilder::new().num_threads(self.jobs).build_global()?;
        let progress = ProgressBar::new(2 * openings.len() as u64);
        let fixtures =
            openings.iter().flat_map(|game| [(game, Stone::Black), (game, Stone::White)]);
        let outcomes = fixtures.par_bridge().map(|(opening, first)| {
            let mut commands = [self.first.as_str(), self.second.as_str()];
            commands.rotate_left(first as usize);
            let outcome = game::play(opening.clone(), commands, self.allowance)?;
            progress.suspend(|| self.announce(first, &outcome))?;
            progress.inc(1);
            Ok((first, outcome))
        });
        let outcomes = outcomes.collect::<Result<Vec<_>>>()?;
        progress.finish_and_clear();
        Ok(self.summarize(&outcomes)?)
    }

    fn announce(&self, first: Stone, outcome: &Outcome) -> io::Result<()> {
        let moves = openings::write(&outcome.game);
        if let Some(error) = &outcome.forfeit {
            eprintln!("{:?} forfeits after {moves}: {error:#}", outcome.game.to_move());
        }
        if self.games {
            let winner = outcome.winner.map_or("Draw".to_owned(), |stone| format!("{stone:?}"));
            writeln!(io::stdout(), "{first:?}\t{winner}\t{moves}")?;
        }
        Ok(())
    }

    fn summarize(&self, outcomes: &[(Stone, Outcome)]) -> io::Result<()> {
        let (mut tally, mut conduct) = (Tally::default(), [Conduct::default(); 2]);
        for &(first, ref outcome) in outcomes {
            match outcome.winner {
                Some(winner) if winner == first => tally.wins += 1,
                Some(_) => tally.losses += 1,
                None => tally.draws += 1,
            }
            conduct[0].add(outcome.conduct[first as usize]);
            conduct[1].add(outcome.conduct[!first as usize]);
        }
        let mut out = io::stdout().lock();
        for (command, conduct) in [&self.first, &self.second].into_iter().zip(conduct) {
            let Conduct { moves, thinking, longest, late, forfeits } = conduct;
            let mean = thinking / moves.max(1);
            write!(out, "{command}: {moves} moves, mean {mean:.1?}, longest {longest:.1?}, ")?;
            writeln!(out, "{late} late, {forfeits} forfeits")?;
        }
        writeln!(out, "{tally}")
    }
}
