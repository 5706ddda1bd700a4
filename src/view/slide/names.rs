//! Words that several parts of Slide use.

use crate::model::clock;
use crate::model::grid::Size;
use crate::model::slide::Direction;

pub fn size(size: Size) -> String {
    tr!("{width}×{height}", width = size.width, height = size.height)
}

pub fn advice(number: usize, direction: Direction) -> String {
    match direction {
        Direction::Up => tr!("Slide tile {number} up", number = number),
        Direction::Left => tr!("Slide tile {number} left", number = number),
        Direction::Down => tr!("Slide tile {number} down", number = number),
        Direction::Right => tr!("Slide tile {number} right", number = number),
    }
}

pub fn win(moves: u32, ms: u32) -> String {
    trn!(
        "Solved in {time} with {n} move",
        "Solved in {time} with {n} moves",
        moves,
        time = clock::with_hundredths(ms),
    )
}
