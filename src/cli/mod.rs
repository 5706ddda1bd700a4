//! The command line: the window's options, and the subcommands that need no display.

mod gomoku;
mod mines;
mod output;
mod slide;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::model::mines::Board;

/// Mines, Slide and Gomoku, with a coach
#[derive(Debug, Parser)]
#[command(name = "flagstone", version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    /// Start a game of Mines on this board, such as 30x16/99
    #[arg(long, value_name = "WxH/M")]
    board: Option<Board>,
    /// Make new games repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A board, replay, picture or game record to open
    file: Option<PathBuf>,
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

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    output::exit_code(match arguments.command {
        Some(Command::Mines(command)) => command.run(),
        Some(Command::Slide(command)) => command.run(),
        Some(Command::Gomoku(command)) => command.run(),
        None => Err(anyhow::anyhow!(tr!("this build has no window"))),
    })
}
