//! The window.
//!
//! ```text
//! Window                      header bar, switcher, toasts, opening files
//! └ Page, one for each game   mines, slide, gomoku: joins a model to a Frame
//!   └ Frame
//!     ├ StatusLine
//!     ├ BoardView             Surface → GtkGrid → CellButton
//!     ├ ReviewBar             while reviewing
//!     └ CoachLine
//! ```

mod accessible;
mod application;
mod autosave;
mod board;
mod coach_line;
mod commands;
mod dialogs;
mod frame;
mod games;
mod gomoku;
mod grip;
mod help;
mod memory;
mod mines;
mod names;
mod opening;
mod page;
mod preferences;
mod records;
mod renderer;
mod review_bar;
mod slices;
mod slide;
mod status_line;
mod style;
mod timer;
mod toast;
mod tree;
mod window;

pub use application::run;

/// Where the files of `resources/` lie inside the binary.
const RESOURCES: &str = "/org/flagstone/Flagstone";
