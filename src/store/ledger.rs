//! Finished games: a line each in `results.jsonl`, and a replay each in `replays/`.
//!
//! Lines are appended under a lock, so two running copies lose nothing of each other's.
//! Nothing is read until it is asked for, and after that only the new lines.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use super::disk::{self, Disk, Reporter};
use super::{Stored, document};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry<T> {
    /// When the game ended, in Unix seconds.
    pub date: i64,
    /// Names the file that holds the game's replay, if it has one.
    pub replay: Option<u64>,
    pub result: T,
}

#[derive(Clone)]
pub struct Ledger<T> {
    disk: Disk,
    folder: PathBuf,
    seen: Arc<Mutex<Seen<T>>>,
}

/// The part of the file that has been read.
struct Seen<T> {
    entries: Arc<Vec<Entry<T>>>,
    length: u64,
    last_line: Vec<u8>,
}

impl<T> Default for Seen<T> {
    fn default() -> Self {
        Self { entries: Arc::default(), length: 0, last_line: Vec::new() }
    }
}

impl<T: Stored + Clone + Sync> Ledger<T> {
    pub(super) fn new(disk: &Disk, folder: PathBuf) -> Self {
        Self { disk: disk.clone(), folder, seen: Arc::default() }
    }

    /// Records a game that has just ended.
    pub fn add<R: Stored>(&self, result: T, replay: R) {
        // 53 bits, so that any JSON reader keeps the number whole.
        let id = rand::random::<u64>() >> 11;
        let path = replay_path(&self.folder, id);
        self.disk.write(move || disk::replace(&path, &document::encode(R::VERSION, &replay)?));
        self.append(vec![Entry { date: glib::real_time() / 1_000_000, replay: Some(id), result }]);
    }

    pub fn append(&self, entries: Vec<Entry<T>>) {
        let path = self.results_path();
        self.disk.write(move || {
            let _lock = disk::lock_folder_of(&path)?;
            let mut file = File::options().read(true).append(true).create(true).open(&path)?;
            let length = file.metadata()?.len();
            let mut last = [b'\n'];
            file.read_at(&mut last, length.saturating_sub(1))?;
            // A line that a crash cut short must not swallow the next one.
            let mut lines = if last == [b'\n'] { Vec::new() } else { vec![b'\n'] };
            for entry in &entries {
                lines.extend(document::encode(T::VERSION, entry)?);
            }
            file.write_all(&lines).or_else(|error| file.set_len(length).and(Err(error)))?;
            file.sync_data()
        });
    }

    /// Every game recorded before this call, in the order they were added.
    pub fn entries(&self) -> impl Future<Output = Arc<Vec<Entry<T>>>> + use<T> {
        let (path, seen, reporter) = (self.results_path(), self.seen.clone(), self.disk.reporter());
        self.disk.read(move || {
            let mut seen = seen.lock().expect("only the disk thread takes this lock");
            if seen.catch_up(&path, &reporter).is_err() {
                *seen = Seen::default();
                if path.exists() {
                    reporter.report(disk::Trouble::Damaged(path));
                }
            }
            seen.entries.clone()
        })
    }

    /// The replay that an [`Entry`] names, or why it cannot be had.
    pub fn replay<R: Stored>(
        &self,
        id: u64,
    ) -> impl Future<Output = Result<R, String>> + use<T, R> {
        let path = replay_path(&self.folder, id);
        self.disk.read(move || {
            let replay = document::load(&path).map_err(|trouble| trouble.to_string())?;
            replay.ok_or_else(|| tr!("The replay of that game is no longer stored."))
        })
    }

    /// Deletes every result and its replay, apart from those that this version cannot read.
    pub fn clear(&self) {
        let (path, folder) = (self.results_path(), self.folder.clone());
        self.disk.write(move || {
            let lock = disk::lock_folder_of(&path)?;
            let (mut kept, mut replays) = (Vec::new(), Vec::new());
            for line in fs::read(&path)?.split_inclusive(|&byte| byte == b'\n') {
                match document::decode::<Entry<T>>(T::VERSION, line, &path) {
                    Ok(entry) => replays.extend(entry.replay),
                    Err(_) => kept.extend(line),
                }
            }
            disk::replace_under(&lock, &path, &kept)?;
            replays.into_iter().try_for_each(|id| disk::remove(&replay_path(&folder, id)))
        });
    }

    fn results_path(&self) -> PathBuf {
        self.folder.join("results.jsonl")
    }
}

fn replay_path(folder: &Path, id: u64) -> PathBuf {
    folder.join(format!("replays/{id}.json"))
}

impl<T: Stored + Clone> Seen<T> {
    fn catch_up(&mut self, path: &Path, reporter: &Reporter) -> io::Result<()> {
        let mut file = File::open(path)?;
        let _lock = disk::lock_folder_of(path)?;
        // Another copy may have cleared the file and filled it again.
        let mut line = vec![0; self.last_line.len()];
        let offset = self.length - line.len() as u64;
        if file.read_exact_at(&mut line, offset).is_err() || line != self.last_line {
            *self = Self::default();
        }
        file.seek(SeekFrom::Start(self.length))?;
        for line in BufReader::new(&file).split(b'\n') {
            let line = line?;
            if !line.trim_ascii().is_empty() {
                match document::decode(T::VERSION, &line, path) {
                    Ok(entry) => Arc::make_mut(&mut self.entries).push(entry),
                    Err(trouble) => reporter.report(trouble),
                }
            }
            self.last_line = line;
            self.last_line.push(b'\n');
        }
        self.length = file.stream_position()?;
        self.last_line.truncate(self.length as usize);
        Ok(())
    }
}
