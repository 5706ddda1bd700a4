//! Starts Flagstone on a private [`Desktop`], and drives it as an [`App`].
//!
//! ```ignore
//! let app = Desktop::new().open("corner.mines", "3x1/1\n..*\n");
//! app.click((0, 0));
//! app.expect_cell((1, 0), "1");
//! app.expect_text("Won in");
//! ```
//!
//! Input is handled some time after it is sent, so every check waits for what it expects. To show
//! that an input did nothing, follow it with one that does something, and check both.

mod accessible;
mod app;
mod desktop;
mod input;
mod process;
mod touch;

pub use app::{App, Cell};
pub use desktop::Desktop;
pub use input::Button;

/// A count that a long run raises through an environment variable.
pub fn amount(variable: &str, usual: usize) -> usize {
    std::env::var(variable).map_or(usual, |text| text.parse().expect("a whole number"))
}
