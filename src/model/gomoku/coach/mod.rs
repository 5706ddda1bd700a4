//! The engine's findings in players' words: a [`hint`] during a game, and a [`review`] after it.
//!
//! A forced win is only ever claimed from a score that the search has proven.

mod hint;
mod review;

pub use hint::{Hint, Reason, hint};
pub use review::{Remark, Review, Step, review};
