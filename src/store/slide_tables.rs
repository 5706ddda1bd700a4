//! The cache of Slide's pattern tables: their bytes, then a little-endian CRC-32 of them.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::disk;
use crate::model::cancel::Cancel;
use crate::model::slide::solve::Tables;

/// A change to what the tables hold needs a new name.
const FILE_NAME: &str = "slide-4x4-v1.tables";
const CHECKSUM_BYTES: usize = size_of::<u32>();

pub fn folder_for_user() -> PathBuf {
    glib::user_cache_dir().join("flagstone")
}

/// The tables cached in `folder`, or else new ones, which are cached if it takes writes.
/// `None` if cancelled.
pub fn load(folder: &Path, cancel: &Cancel) -> Option<Tables> {
    let path = folder.join(FILE_NAME);
    read(&path).or_else(|| {
        let tables = Tables::build(cancel)?;
        // Without a cache the next run is slower, and nothing worse.
        write(&path, &tables).ok();
        Some(tables)
    })
}

fn read(path: &Path) -> Option<Tables> {
    let length = Tables::BYTES + CHECKSUM_BYTES;
    let mut bytes = Vec::with_capacity(length + 1);
    File::open(path).ok()?.take(length as u64 + 1).read_to_end(&mut bytes).ok()?;
    let (content, checksum) = bytes.split_last_chunk::<CHECKSUM_BYTES>()?;
    (crc32fast::hash(content).to_le_bytes() == *checksum).then_some(())?;
    bytes.truncate(content.len());
    Tables::from_bytes(bytes)
}

fn write(path: &Path, tables: &Tables) -> io::Result<()> {
    let checksum = crc32fast::hash(tables.bytes()).to_le_bytes();
    disk::replace(path, &[tables.bytes(), &checksum].concat())
}
