//! `flagstone mines …`

mod info;

use anyhow::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Measure a board or a replay
    Info(info::Info),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Info(info) => info.run(),
        }
    }
}
