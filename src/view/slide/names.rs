//! Words that several parts of Slide use.

use crate::model::slide::Direction;
pub use crate::view::names::{in_play, in_review, size};

pub fn advice(number: usize, direction: Direction) -> String {
    match direction {
        Direction::Up => tr!("Slide tile {number} up", number = number),
        Direction::Left => tr!("Slide tile {number} left", number = number),
        Direction::Down => tr!("Slide tile {number} down", number = number),
        Direction::Right => tr!("Slide tile {number} right", number = number),
    }
}
