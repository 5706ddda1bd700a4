//! A recorded game.

use serde::{Deserialize, Serialize};

use super::{Game, Input, Layout, Play};

/// How a board's mines are chosen.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Logic alone clears the board from the first click.
    #[default]
    NoGuess,
    /// Every layout is as likely as any other.
    Classic,
}

/// Everything needed to play a game again: the mines, and each input with its time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub layout: Layout,
    pub mode: Mode,
    pub inputs: Vec<Input>,
    /// Text from a file: never markup.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub player: String,
}

impl Replay {
    /// The game before any input.
    pub fn beginning(&self) -> Play {
        Play::new(Game::with_layout(self.layout.clone()))
    }

    /// The game after all of it.
    pub fn end(&self) -> Play {
        let mut play = self.beginning();
        for &input in &self.inputs {
            play.feed(input);
        }
        play
    }
}
