//! Trains the Gomoku engine's network on its own games. See `docs/gomoku-engine.md`.

mod learn;
mod model;
mod play;
mod record;
mod sample;
mod vectors;

use clap::Parser;

/// Trains the Gomoku engine's network on its own games
#[derive(Parser)]
enum Command {
    /// Print games of the engine against itself, one a line
    Play(play::Options),
    /// Fit a new network to such games
    Learn(learn::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Play(options) => options.run(),
        Command::Learn(options) => options.run(),
    }
}
