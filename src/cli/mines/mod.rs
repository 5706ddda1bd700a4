//! `flagstone mines …`

mod analyze;
mod generate;
mod info;
mod simulate;

use anyhow::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print random layouts
    Generate(generate::Arguments),
    /// Give the exact odds of positions, and the best cell to open
    Analyze(analyze::Arguments),
    /// Measure how often the solver wins
    Simulate(simulate::Arguments),
    /// Measure a board or a replay
    Info(info::Info),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Generate(arguments) => arguments.run(),
            Self::Analyze(arguments) => arguments.run(),
            Self::Simulate(arguments) => arguments.run(),
            Self::Info(info) => info.run(),
        }
    }
}
