//! Slide: the sliding picture puzzle.

mod game;
mod moves;
mod notation;
mod plan;
mod position;
pub mod review;
pub mod session;
pub mod solve;
pub mod statistics;

pub use game::{Game, Step};
pub use moves::{Direction, Move, Route};
pub use notation::is_meant_as_position;
pub use plan::Plan;
pub use position::{MAX_SIDE, MIN_SIDE, Position, PositionError, Tile, checked_size};
