//! Mines: Minesweeper.
//!
//! A [`Board`] is a size and a mine count, a [`Layout`] says where the mines are, and a
//! [`Position`] is what the player sees of one. A [`Game`] applies the rules to [`Move`]s, and a
//! [`Play`] turns timed [`Input`] into those moves, for live games and [`Replay`]s alike.

mod attempt;
mod board;
mod draft;
pub mod formats;
mod game;
pub mod generator;
pub mod guess;
pub mod hint;
mod input;
mod layout;
pub mod metrics;
mod play;
mod pointer;
mod position;
mod replay;
pub mod review;
pub mod session;
pub mod simulate;
pub mod solver;
mod statistics;

pub use attempt::{Attempt, GameResult, Origin, Setup};
pub use board::{Board, BoardError, MAX_SIDE};
pub use draft::Draft;
pub use game::{Face, Game, Mark, Move, Outcome};
pub use input::{Action, Button, CELL_PIXELS, Controls, Input, Point};
pub use layout::{FirstClick, Layout};
pub use metrics::Metrics;
pub use play::{Clicks, Play, Step};
pub use pointer::{Gesture, Held};
pub use position::{Position, Seen};
pub use replay::{Mode, Replay};
pub use statistics::Statistics;
