//! Rules, solvers, file formats, and the objects that signal the view. Nothing here uses GTK.

pub mod cancel;
pub mod clock;
pub mod gomoku;
pub mod grid;
pub mod history;
pub mod job;
mod launch;
pub mod live;
pub mod mines;
pub mod slide;
pub mod text;

pub use launch::{Game, Launch};

/// The generator behind every seeded choice. Its stream is the same on every platform.
pub type Random = rand_pcg::Pcg64Mcg;
