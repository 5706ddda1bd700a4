//! `flagstone slide …`

use std::cell::OnceCell;
use std::io::{self, BufRead};
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::output;
use crate::model::cancel::Cancel;
use crate::model::slide::Position;
use crate::model::slide::solve::{self, Solution, Tables};
use crate::model::text::{self, AtLine};
use crate::store::slide_tables;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Find a short solution, or the shortest
    Solve(Solve),
}

#[derive(Debug, clap::Args)]
pub struct Solve {
    /// Rows split by "/", with 0 for the gap, such as "1 2 3/4 5 6/0 7 8"
    /// [default: one on each line of standard input]
    position: Vec<String>,
    /// Find the fewest single-tile moves. Beyond 4x4 this can take very long
    #[arg(long)]
    optimal: bool,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
    #[arg(skip)]
    tables: OnceCell<Option<Tables>>,
}

#[derive(serde::Serialize)]
struct Answer {
    moves: String,
    length: usize,
    optimal: bool,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let Self::Solve(solve) = self;
        if solve.position.is_empty() {
            solve.answer_each(io::stdin().lock())
        } else {
            solve.answer(&solve.position.join(" ").parse()?)
        }
    }
}

impl Solve {
    fn answer_each(&self, input: impl BufRead) -> Result<()> {
        for line in text::stream(input) {
            let (line, position) = line?;
            if !position.trim().is_empty() {
                self.answer(&position.parse().map_err(|cause| AtLine { line, cause })?)?;
            }
        }
        Ok(())
    }

    fn answer(&self, position: &Position) -> Result<()> {
        // An interrupt ends the process, and leaves nothing half done.
        let never = Cancel::default();
        let solution = if self.optimal {
            self.prove(position, &never)
        } else {
            solve::quick(position, &never)
        };
        let Solution { route, optimal } = solution.expect("nothing cancels the search");
        let (moves, length) = (route.to_string(), route.len());
        if self.json {
            return output::answer_json(&Answer { moves, length, optimal });
        }
        output::answer(match (length, optimal) {
            (0, _) => tr!("Already solved"),
            (_, true) => {
                trn!(
                    "{n} move, optimal: {moves}",
                    "{n} moves, optimal: {moves}",
                    length,
                    moves = moves
                )
            }
            (_, false) => trn!("{n} move: {moves}", "{n} moves: {moves}", length, moves = moves),
        })
    }

    fn prove(&self, position: &Position, cancel: &Cancel) -> Option<Solution> {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {msg}");
        let spinner = ProgressBar::new_spinner()
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        if !spinner.is_hidden() {
            spinner.enable_steady_tick(Duration::from_millis(100));
        }
        let load = || {
            spinner.set_message(tr!("Preparing the pattern tables"));
            slide_tables::load(&slide_tables::folder_for_user(), cancel)
        };
        let tables = (position.size() == Tables::SIZE).then(|| self.tables.get_or_init(load));
        solve::optimal(position, tables.and_then(Option::as_ref), cancel, |length| {
            spinner.set_message(trn!(
                "At least {n} move is needed. Press Ctrl+C to stop.",
                "At least {n} moves are needed. Press Ctrl+C to stop.",
                length
            ));
        })
    }
}
