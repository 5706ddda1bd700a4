//! What a player does, as it is recorded.

use serde::{Deserialize, Serialize};

use super::Gesture;
use crate::model::grid::{Pos, Size};

/// Pointer positions are recorded as if each cell were this many pixels wide.
pub const CELL_PIXELS: i16 = 16;

/// Where the pointer is, in [`CELL_PIXELS`] to a cell. It may be off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point(pub i16, pub i16);

impl Point {
    pub fn centre_of(pos: Pos) -> Self {
        let middle = |cell: u8| i16::from(cell) * CELL_PIXELS + CELL_PIXELS / 2;
        Self(middle(pos.x), middle(pos.y))
    }

    /// A point that was measured on cells `cell_pixels` wide. It stays in the same cell.
    pub fn scaled(x: i32, y: i32, cell_pixels: u16) -> Self {
        let scale = |pixels: i32| {
            let scaled =
                (i64::from(pixels) * i64::from(CELL_PIXELS)).div_euclid(cell_pixels.into());
            scaled.clamp(i16::MIN.into(), i16::MAX.into()) as i16
        };
        Self(scale(x), scale(y))
    }

    pub fn cell(self, size: Size) -> Option<Pos> {
        size.at(self.0.div_euclid(CELL_PIXELS).into(), self.1.div_euclid(CELL_PIXELS).into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Button {
    Left,
    Right,
    Middle,
    /// The left button going down with Shift held, which chords. It comes up as `Left`.
    ShiftLeft,
}

/// The preferences that change what input means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controls {
    /// Marking a flagged cell gives a question mark.
    pub question_marks: bool,
    /// A single click on a number chords.
    pub click_chords: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Motion(Point),
    Press(Button, Point),
    Release(Button, Point),
    /// The buttons were taken away, by a pause for instance, so their release means nothing.
    Cancel,
    /// A whole gesture from the keyboard, a finger, a double click or the coach.
    Gesture(Gesture),
    OpenRest,
    Undo,
    Redo,
    Controls(Controls),
}

/// An action and its time in milliseconds. Times never fall, and may begin before the clock does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u32, Action)", into = "(u32, Action)")]
pub struct Input {
    pub ms: u32,
    pub action: Action,
}

impl From<(u32, Action)> for Input {
    fn from((ms, action): (u32, Action)) -> Self {
        Self { ms, action }
    }
}

impl From<Input> for (u32, Action) {
    fn from(input: Input) -> Self {
        (input.ms, input.action)
    }
}
