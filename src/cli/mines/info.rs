//! `flagstone mines info`: the figures of a board or a replay.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;

use crate::cli::output;
use crate::model::clock::with_hundredths;
use crate::model::mines::formats::{self, Opened};
use crate::model::mines::{Layout, Metrics, Outcome, Replay, metrics};
use crate::store::file;

#[derive(Debug, clap::Args)]
pub struct Info {
    /// A layout, an MBF board, or an AVF, EVF or RAWVF replay
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Info {
    pub fn run(self) -> Result<()> {
        let name = self.file.display().to_string();
        let read = || anyhow::Ok(formats::read(&file::read(&self.file)?, &name)?);
        let opened = read().with_context(|| name.clone())?;
        let game = match &opened {
            Opened::Layout(_) => None,
            Opened::Replay(replay) => Some(GameReport::of(replay)),
        };
        let report = Report::of(opened.layout(), game);
        if self.json { output::answer_json(&report) } else { output::answer(report.text()) }
    }
}

#[derive(Serialize)]
struct Report<'a> {
    width: u8,
    height: u8,
    mines: usize,
    #[serde(rename = "3bv")]
    bbbv: u32,
    zini: u32,
    #[serde(flatten)]
    game: Option<GameReport<'a>>,
}

impl<'a> Report<'a> {
    fn of(layout: &Layout, game: Option<GameReport<'a>>) -> Self {
        Self {
            width: layout.size().width,
            height: layout.size().height,
            mines: layout.board().mines(),
            bbbv: metrics::bbbv(layout),
            zini: metrics::zini(layout),
            game,
        }
    }

    fn text(&self) -> String {
        let mut lines = vec![
            trn!(
                "Board: {width}×{height}, {n} mine",
                "Board: {width}×{height}, {n} mines",
                self.mines,
                width = self.width,
                height = self.height
            ),
            tr!("3BV: {count}", count = self.bbbv),
            tr!("Greedy ZiNi: {count}", count = self.zini),
        ];
        lines.extend(self.game.iter().flat_map(GameReport::lines));
        lines.join("\n")
    }
}

#[derive(Serialize)]
struct GameReport<'a> {
    time_s: f64,
    won: bool,
    solved_3bv: u32,
    clicks: u32,
    #[serde(rename = "3bv_per_s")]
    bbbv_per_s: Option<f64>,
    ioe: Option<f64>,
    player: &'a str,
    #[serde(skip)]
    outcome: Option<Outcome>,
    #[serde(skip)]
    metrics: Metrics,
}

impl<'a> GameReport<'a> {
    fn of(replay: &'a Replay) -> Self {
        let play = replay.end();
        let (metrics, outcome) = (Metrics::of(&play), play.game().outcome());
        Self {
            time_s: f64::from(metrics.time_ms) / 1000.0,
            won: outcome == Some(Outcome::Won),
            solved_3bv: metrics.solved_bbbv,
            clicks: metrics.clicks,
            bbbv_per_s: metrics.bbbv_per_second(),
            ioe: metrics.efficiency(),
            player: &replay.player,
            outcome,
            metrics,
        }
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        let time = with_hundredths(self.metrics.time_ms);
        let result = match self.outcome {
            Some(Outcome::Won) => tr!("Result: won in {time}", time = time),
            Some(Outcome::Lost) => tr!("Result: lost after {time}", time = time),
            None => tr!("Result: unfinished after {time}", time = time),
        };
        let estimate = self.metrics.estimated_ms().filter(|_| !self.won);
        [
            (!self.player.is_empty()).then(|| tr!("Player: {name}", name = self.player)),
            Some(result),
            Some(tr!("Solved 3BV: {count}", count = self.solved_3bv)),
            self.bbbv_per_s.map(|rate| tr!("3BV/s: {rate}", rate = format!("{rate:.2}"))),
            Some(tr!("Clicks: {count}", count = self.clicks)),
            self.ioe.map(|ioe| tr!("Efficiency (IOE): {ratio}", ratio = format!("{ioe:.2}"))),
            estimate.map(|ms| tr!("Estimated time: {time}", time = with_hundredths(ms))),
        ]
        .into_iter()
        .flatten()
    }
}
