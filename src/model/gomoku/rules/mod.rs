//! The rules: stones, what wins under each rule, and the points that renju forbids.

mod board;
mod renju;

use std::ops::Not;

use serde::{Deserialize, Serialize};

pub use board::{Board, Illegal, PointError, SizeError, point_name};
pub use renju::Foul;

/// How many stones in a row win.
pub const FIVE: usize = 5;

/// One step along a row, a column and each diagonal.
pub const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A stone's colour, and so a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stone {
    Black,
    White,
}

impl Stone {
    /// Whose turn it is after `played` moves.
    pub const fn to_move(played: usize) -> Self {
        if played.is_multiple_of(2) { Self::Black } else { Self::White }
    }

    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl Not for Stone {
    type Output = Self;

    fn not(self) -> Self {
        self.opponent()
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    /// Five or more in a row win
    #[default]
    Freestyle,
    /// Exactly five in a row win
    Standard,
    /// Black may not make a double three, a double four or an overline
    Renju,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];

    pub fn name(self) -> String {
        match self {
            Self::Freestyle => tr!("Freestyle"),
            Self::Standard => tr!("Standard"),
            Self::Renju => tr!("Renju"),
        }
    }

    /// Whether six or more in a row win for `stone`.
    pub const fn overline_wins(self, stone: Stone) -> bool {
        matches!((self, stone), (Self::Freestyle, _) | (Self::Renju, Stone::White))
    }

    /// Whether some points can be forbidden to `stone`.
    pub const fn restricts(self, stone: Stone) -> bool {
        matches!((self, stone), (Self::Renju, Stone::Black))
    }

    /// The rule's number in the Gomocup protocol.
    pub const fn gomocup_number(self) -> u8 {
        match self {
            Self::Freestyle => 0,
            Self::Standard => 1,
            Self::Renju => 4,
        }
    }

    pub fn from_gomocup_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.gomocup_number() == number)
    }
}
