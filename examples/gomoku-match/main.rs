//! Plays two Gomocup engines against each other. See `docs/gomoku-engine.md`.

mod game;
mod openings;
mod player;
mod series;
mod tally;

use clap::Parser;

/// Plays two Gomocup engines against each other
#[derive(Parser)]
enum Command {
    /// Play each opening with both colours, and report the first engine's score
    Play(series::Options),
    /// Print even openings, one a line
    Openings(openings::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Play(options) => options.run(),
        Command::Openings(options) => options.run(),
    }
}
