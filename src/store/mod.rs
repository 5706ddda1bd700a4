//! Settings, games in progress and records, as versioned JSON under the XDG folders.
//!
//! One thread does all the writing, in the order it was asked for, so no click waits for the disk.
//! A file that cannot be understood is never written to. Whatever goes wrong becomes a
//! [`Trouble`], and play goes on.

mod disk;
mod document;
pub mod file;
pub mod gnome_mines;
mod ledger;
pub mod slide_tables;
pub mod table;

use std::path::PathBuf;

pub use disk::Trouble;
pub use document::{Document, Settings};
pub use ledger::{Entry, Ledger};

use crate::model::{Game, gomoku, mines, slide};
use disk::Disk;

/// A value with a stored format. A change that an older release would misread raises `VERSION`.
pub trait Stored: serde::Serialize + serde::de::DeserializeOwned + Send + 'static {
    const VERSION: u32 = 1;
}

#[derive(Clone)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
    disk: Disk,
}

impl Store {
    /// Keeps settings in `config` and all else in `data`. Neither has to exist yet.
    pub fn new(config: PathBuf, data: PathBuf) -> Self {
        Self { config, data, disk: Disk::start() }
    }

    pub fn for_user() -> Self {
        Self::new(
            glib::user_config_dir().join("flagstone"),
            glib::user_data_dir().join("flagstone"),
        )
    }

    /// The folder that holds a game's data.
    pub fn folder(&self, game: Game) -> PathBuf {
        self.data.join(game.id())
    }

    pub fn settings<T: Stored + Clone + Default + PartialEq>(&self, name: &str) -> Settings<T> {
        Settings::open(&self.disk, self.config.join(name))
    }

    /// Where a game in progress is kept, and the one that was.
    pub fn progress<T: Stored>(&self, game: Game) -> (Document<T>, Option<T>) {
        Document::open(&self.disk, self.folder(game).join("current"))
    }

    pub fn ledger<T: Stored + Clone + Sync>(&self, game: Game) -> Ledger<T> {
        Ledger::new(&self.disk, self.folder(game))
    }

    /// Replaces a file atomically, in turn with the other writes.
    pub fn write(&self, path: PathBuf, bytes: Vec<u8>) {
        self.disk.write(move || disk::replace(&path, &bytes));
    }

    /// What the player should be told. Each trouble arrives once.
    pub fn troubles(&self) -> async_channel::Receiver<Trouble> {
        self.disk.troubles()
    }

    /// Waits until everything asked for so far is written.
    pub fn flush(&self) {
        self.disk.flush();
    }
}

impl Stored for mines::Setup {}
impl Stored for mines::GameResult {}
impl Stored for mines::Replay {}
impl Stored for gomoku::Contest {}
impl Stored for gomoku::GameResult {}
impl Stored for gomoku::Game {}
impl Stored for slide::session::Setup {}
impl Stored for slide::statistics::Solve {}
impl Stored for slide::Game {}
