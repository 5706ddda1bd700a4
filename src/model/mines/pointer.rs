//! The mouse as Minesweeper players know it.
//!
//! Right down marks at once. Left up opens the cell under the pointer at that moment. With both
//! buttons down, in either order, the first release chords and the second does nothing. Middle up
//! and Shift+left also chord.

use serde::{Deserialize, Serialize};

use super::Button;
use crate::model::grid::Pos;

/// One click, whatever device made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gesture {
    Open(Pos),
    Mark(Pos),
    Chord(Pos),
}

impl Gesture {
    pub fn pos(self) -> Pos {
        let (Self::Open(pos) | Self::Mark(pos) | Self::Chord(pos)) = self;
        pos
    }
}

/// What the next release would do to the cell under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Open,
    Chord,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pointer {
    left: bool,
    right: bool,
    held: Option<Held>,
}

impl Pointer {
    pub fn held(&self) -> Option<Held> {
        self.held
    }

    pub fn press(&mut self, button: Button, cell: Option<Pos>) -> Option<Gesture> {
        self.set_down(button, true);
        match button {
            Button::Right if !self.left => return cell.map(Gesture::Mark),
            Button::Left if !self.right => self.held = Some(Held::Open),
            _ => self.held = Some(Held::Chord),
        }
        None
    }

    pub fn release(&mut self, button: Button, cell: Option<Pos>) -> Option<Gesture> {
        self.set_down(button, false);
        match self.held? {
            Held::Open if self.left => None,
            Held::Open => self.held.take().and(cell).map(Gesture::Open),
            Held::Chord => self.held.take().and(cell).map(Gesture::Chord),
        }
    }

    fn set_down(&mut self, button: Button, down: bool) {
        match button {
            Button::Left | Button::ShiftLeft => self.left = down,
            Button::Right => self.right = down,
            Button::Middle => {}
        }
    }
}
