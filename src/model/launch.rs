//! The three games, and what the window is asked to start with.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::mines::Board;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Game {
    #[default]
    Mines,
    Slide,
    Gomoku,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Mines, Self::Slide, Self::Gomoku];

    /// Its name in options, actions and folders.
    pub fn id(self) -> &'static str {
        match self {
            Self::Mines => "mines",
            Self::Slide => "slide",
            Self::Gomoku => "gomoku",
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Mines => tr!("Mines"),
            Self::Slide => tr!("Slide"),
            Self::Gomoku => tr!("Gomoku"),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, clap::Args)]
pub struct Launch {
    /// The game to show
    #[arg(long)]
    pub game: Option<Game>,
    /// Start a game of Mines on this board, such as 30x16/99
    #[arg(long, value_name = "WxH/M")]
    pub board: Option<Board>,
    /// Make new games repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A board, replay, picture or game record to open
    #[serde(skip)]
    pub file: Option<PathBuf>,
}
