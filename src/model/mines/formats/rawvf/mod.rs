//! RAWVF, the text replay that many programs read: `Key: value` lines, the rows of the board after
//! `Board:`, and a mouse event a line after `Events:`.

mod mouse;
mod read;
mod write;

pub use self::read::Fault;
pub(super) use self::read::{read, resembles};
pub use self::write::write;
use super::rows::Cell;
use crate::model::mines::{Action, Button, Point};

type Event = fn(Point) -> Action;

const CODES: [(&str, Event); 8] = [
    ("mv", Action::Motion),
    ("lc", |point| Action::Press(Button::Left, point)),
    ("lr", |point| Action::Release(Button::Left, point)),
    ("rc", |point| Action::Press(Button::Right, point)),
    ("rr", |point| Action::Release(Button::Right, point)),
    ("mc", |point| Action::Press(Button::Middle, point)),
    ("mr", |point| Action::Release(Button::Middle, point)),
    ("sc", |point| Action::Press(Button::ShiftLeft, point)),
];

#[derive(Clone, Copy)]
struct Square {
    is_mine: bool,
}

impl Cell for Square {
    const SYMBOLS: &str = "* 0";

    fn from_symbol(symbol: char) -> Option<Self> {
        matches!(symbol, '*' | '0').then_some(Self { is_mine: symbol == '*' })
    }

    fn symbol(self) -> char {
        if self.is_mine { '*' } else { '0' }
    }
}
