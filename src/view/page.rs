//! What the window asks of each game.

use std::path::PathBuf;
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

pub trait Page {
    fn frame(&self) -> &Frame;

    fn actions(&self) -> &Actions;

    /// The menu beside the New button.
    fn new_menu(&self) -> gio::Menu;

    /// Acts on the options of a launch that is meant for this game.
    fn launch(self: Rc<Self>, launch: &Launch);

    /// A game that is not shown neither counts time nor thinks.
    fn set_shown(self: Rc<Self>, shown: bool);

    fn minimised(self: Rc<Self>) {}

    /// On an error, which is a cause such as "line 3 is too short", the game is as it was.
    fn open(self: Rc<Self>, offer: Offer) -> Result<(), String>;

    /// Saves whatever is not saved yet, because the window is closing.
    fn save(&self);

    fn preferences(self: Rc<Self>) -> Vec<adw::PreferencesGroup>;

    fn help(&self) -> Vec<Topic>;

    /// The keys that work on the board: what each does, and its accelerators between spaces.
    fn board_keys(&self) -> Vec<(String, &'static str)>;
}

/// The generator for a game's deals, which `--seed` makes repeatable.
pub fn generator(seed: Option<u64>) -> Random {
    Random::seed_from_u64(seed.unwrap_or_else(rand::random))
}
