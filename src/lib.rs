//! Flagstone: Mines, Slide and Gomoku, each with a coach.
//!
//! Imports run one way: `view` and [`cli`] → [`store`] → [`model`]. No game imports another.

#[macro_use]
pub mod i18n;

pub mod cli;
pub mod model;
pub mod store;
#[cfg(feature = "window")]
pub mod view;

/// The application ID, which also names the desktop file, the icons and the Flatpak.
pub const APP_ID: &str = "org.flagstone.Flagstone";
