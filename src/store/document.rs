//! One value in one file: `{"version": 1, "content": …}`.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Stored;
use super::disk::{self, Disk, Trouble};

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    content: T,
}

pub(super) fn encode<T: Serialize>(version: u32, content: &T) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(&Versioned { version, content })?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub(super) fn decode<T: DeserializeOwned>(
    known: u32,
    bytes: &[u8],
    path: &Path,
) -> Result<T, Trouble> {
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    match serde_json::from_slice::<Versioned<T>>(bytes) {
        Ok(read) if read.version == known => Ok(read.content),
        _ if serde_json::from_slice::<Version>(bytes).is_ok_and(|read| read.version > known) => {
            Err(Trouble::Newer(path.to_owned()))
        }
        _ => Err(Trouble::Damaged(path.to_owned())),
    }
}

/// `None` if there is no such file.
pub(super) fn load<T: Stored>(path: &Path) -> Result<Option<T>, Trouble> {
    match fs::read(path) {
        Ok(bytes) => decode(T::VERSION, &bytes, path).map(Some),
        Err(_) if path.symlink_metadata().is_err() => Ok(None),
        Err(_) => Err(Trouble::Damaged(path.to_owned())),
    }
}

pub struct Document<T> {
    disk: Disk,
    path: PathBuf,
    content: PhantomData<fn(T)>,
}

impl<T: Stored> Document<T> {
    /// Uses `stem.json`, or if that cannot be understood, `stem.2.json`, and so on.
    pub(super) fn open(disk: &Disk, stem: PathBuf) -> (Self, Option<T>) {
        let mut path = stem.with_extension("json");
        for next in 2.. {
            match load(&path) {
                Ok(value) => {
                    return (Self { disk: disk.clone(), path, content: PhantomData }, value);
                }
                Err(trouble) => disk.reporter().report(trouble),
            }
            path = stem.with_extension(format!("{next}.json"));
        }
        unreachable!("a folder holds only so many files")
    }

    /// Stores a value, or with `None` removes the file.
    pub fn save(&self, value: Option<T>) {
        let path = self.path.clone();
        self.disk.write(move || match value {
            Some(value) => disk::replace(&path, &encode(T::VERSION, &value)?),
            None => disk::remove(&path),
        });
    }
}

/// A value that is saved whenever it changes.
pub struct Settings<T> {
    document: Document<T>,
    value: RefCell<T>,
}

impl<T: Stored + Clone + Default + PartialEq> Settings<T> {
    pub(super) fn open(disk: &Disk, stem: PathBuf) -> Self {
        let (document, value) = Document::open(disk, stem);
        Self { document, value: RefCell::new(value.unwrap_or_default()) }
    }

    pub fn get(&self) -> T {
        self.value.borrow().clone()
    }

    pub fn update(&self, change: impl FnOnce(&mut T)) {
        let mut value = self.get();
        change(&mut value);
        if self.value.replace(value.clone()) != value {
            self.document.save(Some(value));
        }
    }
}
