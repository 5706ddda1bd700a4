//! Gomoku: five in a row.

pub mod coach;
pub mod engine;
pub mod formats;
mod game;
pub mod rules;

pub use game::{
    EXTENDED_STONES, Game, Move, OPENING_STONES, Opening, Outcome, Phase, Refusal, Seat,
};
