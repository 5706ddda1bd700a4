//! Gomoku: five in a row.
//!
//! A [`Game`] applies the [`rules`] to [`Move`]s, and a [`Contest`] adds who plays it.

pub mod coach;
mod contest;
pub mod engine;
pub mod formats;
mod game;
pub mod rules;
pub mod session;

pub use contest::{Contest, GameResult, Opponent};
pub use game::{Game, Move, Opening, Outcome, Phase, Refusal, Seat};
