//! The store, on sound disks and faulty ones, and the files of every format it has had.

mod documents;
mod gnome_mines;
mod ledger;
mod released;
mod table;

use std::path::Path;

use flagstone::store::{Store, Stored, Trouble};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Note(u32);

impl Stored for Note {}

fn store_in(home: &Path) -> Store {
    Store::new(home.join("config"), home.join("data"))
}

fn wait<T>(future: impl Future<Output = T>) -> T {
    glib::MainContext::new().block_on(future)
}

/// What the player has been told since the last call.
fn told(store: &Store) -> Vec<Trouble> {
    store.flush();
    std::iter::from_fn(|| store.troubles().try_recv().ok()).collect()
}

fn put(path: &Path, content: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, content).unwrap();
}
