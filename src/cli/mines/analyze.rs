//! `flagstone mines analyze`

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::cli::output;
use crate::model::cancel::Cancel;
use crate::model::grid::Pos;
use crate::model::mines::formats::text;
use crate::model::mines::solver::{self, Analysis, Best, SolveError};
use crate::model::mines::{Position, Seen, hint};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A file of positions [default: standard input]
    file: Option<PathBuf>,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    mine_probability: Vec<Vec<Option<f64>>>,
    safe: Vec<Pos>,
    mines: Vec<Pos>,
    best: Option<Pos>,
    win_probability: Option<f64>,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        match self.file.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) => (File::open(path).map_err(Into::into))
                .and_then(|file| self.answer_each(BufReader::new(file)))
                .with_context(|| path.display().to_string()),
            None => self.answer_each(io::stdin().lock()),
        }
    }

    fn answer_each(&self, source: impl BufRead) -> Result<()> {
        let mut positions = text::positions(source).peekable();
        // A conversation may end before its first question, but an empty file is a mistake.
        ensure!(
            self.file.is_none() || positions.peek().is_some(),
            tr!("there is no position in it")
        );
        for (position, number) in positions.zip(1u64..) {
            let position = position?;
            let context = || tr!("position {number}", number = number);
            let analysis = solver::analyze(&position, &Cancel::default()).with_context(context)?;
            if self.json {
                output::answer_json(&report(&position, &analysis).with_context(context)?)?;
            } else {
                let advice = advice(&analysis).with_context(context)?;
                let gap = if number == 1 { "" } else { "\n" };
                output::answer(format!("{gap}{}{advice}", drawing(&position, &analysis)))?;
            }
        }
        Ok(())
    }
}

fn report(position: &Position, analysis: &Analysis) -> Result<Report, SolveError> {
    let size = position.size();
    let row = |y| (0..size.width).map(|x| analysis.probability(Pos::new(x, y))).collect();
    let best = analysis.best(&Cancel::default())?;
    Ok(Report {
        mine_probability: (0..size.height).map(row).collect(),
        safe: analysis.safe().collect(),
        mines: analysis.mines().collect(),
        best: best.map(Best::pos),
        win_probability: best.and_then(Best::guess).and_then(|guess| guess.win_chance),
    })
}

/// The board with its coordinates, and each covered cell's chance of a mine.
fn drawing(position: &Position, analysis: &Analysis) -> String {
    let cell = |pos| match (position.cells[pos], analysis.probability(pos)) {
        (Seen::Open(0), _) => ".".to_owned(),
        (Seen::Open(number), _) => number.to_string(),
        _ if analysis.is_mine(pos) => "*".to_owned(),
        (_, chance) => format!("{}%", hint::percent(chance.unwrap_or_default())),
    };
    let line = |label: String, text: &dyn Fn(u8) -> String| {
        let cells: String = (0..position.size().width).map(|x| format!("{:>4}", text(x))).collect();
        format!("{label:>3}{cells}\n")
    };
    let rows =
        (0..position.size().height).map(|y| line(format!("{y}:"), &|x| cell(Pos::new(x, y))));
    let columns = line(String::new(), &|x| format!("{x}:"));
    format!("{}\n{columns}{}", position.board, rows.collect::<String>())
}

fn advice(analysis: &Analysis) -> Result<String, SolveError> {
    Ok(match analysis.best(&Cancel::default())? {
        None => tr!("Only mines are left."),
        Some(Best::Safe(pos)) => tr!("Best: {cell}, which is safe.", cell = pos),
        Some(Best::Guess(guess)) => tr!(
            "Best: {cell}, a guess that is {percent}% safe. {reason}",
            cell = guess.pos,
            percent = hint::percent(guess.safety),
            reason = hint::guess_reason(guess),
        ),
    })
}
