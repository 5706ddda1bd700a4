//! `flagstone slide …`

use anyhow::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {}
    }
}
