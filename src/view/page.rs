//! What the window asks of each game.

use std::fmt::Display;
use std::path::PathBuf;
use std::pin::Pin;
use std::rc::Rc;

use gtk::{gdk, gio};
use rand::SeedableRng;

use super::commands::Actions;
use super::frame::Frame;
use super::help::Topic;
use crate::model::{Launch, Random};

/// Something the player opened, dropped or pasted.
pub enum Offer {
    /// A game file's content. Pasted text has an empty name.
    Data {
        name: String,
        bytes: Vec<u8>,
    },
    PictureFile(PathBuf),
    Picture(gdk::Texture),
}

/// On an error, which is a cause such as "line 3 is too short", the game is as it was.
pub type Opening = Pin<Box<dyn Future<Output = Result<(), String>>>>;

pub trait Page {
    fn frame(&self) -> &Frame;

    fn actions(&self) -> &Actions;

    /// The menu beside the New button.
    fn new_menu(&self) -> gio::Menu;

    /// Starts the game that a launch's seed or board asks for.
    fn restart(self: Rc<Self>, launch: &Launch);

    /// The frame was shown or hidden, or has another scene. A long search stops out of sight.
    fn restage(self: Rc<Self>);

    fn open(self: Rc<Self>, offer: Offer) -> Opening;

    /// Saves whatever is not saved yet, because the window is closing.
    fn save(&self);

    fn preferences(self: Rc<Self>) -> Vec<adw::PreferencesGroup>;

    fn help(&self) -> Vec<Topic>;

    /// The keys that work on the board: what each does, and its accelerators between spaces.
    fn board_keys(&self) -> Vec<(String, &'static str)>;
}

/// Runs `read` off the main thread, and gives what it read to `show`.
pub fn opening<P: 'static, T: Send + 'static, E: Display>(
    page: Rc<P>,
    read: impl FnOnce() -> Result<T, E> + Send + 'static,
    show: fn(&Rc<P>, T),
) -> Opening {
    Box::pin(async move {
        let content = gio::spawn_blocking(|| read().map_err(|cause| cause.to_string()));
        show(&page, content.await.expect("reading does not panic")?);
        Ok(())
    })
}

/// The generator for a game's deals, which `--seed` makes repeatable.
pub fn generator(seed: Option<u64>) -> Random {
    Random::seed_from_u64(seed.unwrap_or_else(rand::random))
}
