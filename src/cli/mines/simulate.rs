//! `flagstone mines simulate`

use std::time::Instant;

use anyhow::Result;
use clap::value_parser;
use serde::Serialize;

use crate::cli::output;
use crate::model::cancel::Cancel;
use crate::model::grid::Pos;
use crate::model::mines::simulate::Simulation;
use crate::model::mines::{Board, FirstClick};

const MOST_THREADS: i64 = 1024;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The size and mine count, such as 30x16/99
    #[arg(long, value_name = "WxH/M")]
    board: Board,
    /// What the first click is promised. It goes in a corner if safe, and at 3,3 if an opening
    #[arg(long, value_name = "PROMISE")]
    first_click: FirstClick,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// Play the same games again, on any number of threads
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many threads to play on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    games: u64,
    wins: u64,
    seconds: f64,
    win_rate: f64,
    interval: [f64; 2],
    abandoned: u64,
    start: Pos,
    seed: u64,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        // A chosen seed is kept short enough for every JSON reader to hold exactly.
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let simulation = Simulation { board: self.board, first_click: self.first_click, seed };
        let threads = self.threads.map_or(0, usize::from);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let (bar, began) = (output::progress_bar(self.games), Instant::now());
        let score = pool.install(|| simulation.run(self.games, &Cancel::default(), || bar.inc(1)));
        drop(bar);
        let report = Report {
            games: score.games,
            wins: score.wins,
            seconds: began.elapsed().as_secs_f64(),
            win_rate: score.win_rate(),
            interval: score.interval(),
            abandoned: score.abandoned,
            start: simulation.start(),
            seed,
        };
        if self.json { output::answer_json(&report) } else { output::answer(report.describe()) }
    }
}

impl Report {
    fn describe(&self) -> String {
        let percent = |rate: f64| format!("{:.2}", rate * 100.0);
        let mut lines = vec![
            trn!(
                "Won {wins} of {n} game: {rate}% (95% confidence interval {low}% to {high}%)",
                "Won {wins} of {n} games: {rate}% (95% confidence interval {low}% to {high}%)",
                self.games,
                wins = self.wins,
                rate = percent(self.win_rate),
                low = percent(self.interval[0]),
                high = percent(self.interval[1]),
            ),
            tr!(
                "First click at {start}, seed {seed}, {seconds} s",
                start = self.start,
                seed = self.seed,
                seconds = format!("{:.2}", self.seconds),
            ),
        ];
        if self.abandoned > 0 {
            lines.push(trn!(
                "{n} game went past the solver’s budget and counts as lost",
                "{n} games went past the solver’s budget and count as lost",
                self.abandoned
            ));
        }
        lines.join("\n")
    }
}
