//! The command line: the window's options, and the subcommands that need no display.

pub mod gomocup;
mod gomoku;
mod mines;
mod output;
mod slide;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::model::Launch;

/// Mines, Slide and Gomoku, with a coach
#[derive(Debug, Parser)]
#[command(name = "flagstone", version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(flatten)]
    launch: Launch,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Generate, analyze and measure Minesweeper boards
    #[command(subcommand)]
    Mines(mines::Command),
    /// Solve sliding puzzles
    #[command(subcommand)]
    Slide(slide::Command),
    /// Read Gomoku games
    #[command(subcommand)]
    Gomoku(gomoku::Command),
}

/// Runs the subcommand that was given, or else `window`.
pub fn run(window: impl FnOnce(Launch) -> anyhow::Result<()>) -> ExitCode {
    let arguments = Arguments::parse();
    output::exit_code(match arguments.command {
        Some(Command::Mines(command)) => command.run(),
        Some(Command::Slide(command)) => command.run(),
        Some(Command::Gomoku(command)) => command.run(),
        None => window(arguments.launch),
    })
}
