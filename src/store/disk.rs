//! The thread that reads and writes in turn, and what it reports.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("{}", tr!("“{file}” is damaged. It has been left as it is.", file = .0.display()))]
    Damaged(PathBuf),
    #[error("{}", tr!("“{file}” is from a newer version of Flagstone. It has been left as it is.",
        file = .0.display()))]
    Newer(PathBuf),
    #[error("{}", tr!("Games and settings cannot be saved, but you can play on: {cause}", cause = .0))]
    Unwritable(String),
}

type Task = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub(super) struct Disk {
    tasks: mpsc::Sender<Task>,
    reporter: Reporter,
    troubles: async_channel::Receiver<Trouble>,
}

#[derive(Clone)]
pub(super) struct Reporter {
    sender: async_channel::Sender<Trouble>,
    /// The files already named, with `None` for a disk that takes no writes.
    told: Arc<Mutex<HashSet<Option<PathBuf>>>>,
}

impl Reporter {
    pub fn report(&self, trouble: Trouble) {
        let subject = match &trouble {
            Trouble::Damaged(path) | Trouble::Newer(path) => Some(path.clone()),
            Trouble::Unwritable(_) => None,
        };
        if self.told.lock().is_ok_and(|mut told| told.insert(subject)) {
            self.sender.try_send(trouble).ok();
        }
    }
}

impl Disk {
    pub fn start() -> Self {
        let (tasks, queue) = mpsc::channel::<Task>();
        std::thread::spawn(move || queue.into_iter().for_each(|task| task()));
        let (sender, troubles) = async_channel::unbounded();
        Self { tasks, reporter: Reporter { sender, told: Arc::default() }, troubles }
    }

    pub fn reporter(&self) -> Reporter {
        self.reporter.clone()
    }

    pub fn troubles(&self) -> async_channel::Receiver<Trouble> {
        self.troubles.clone()
    }

    pub fn write(&self, write: impl FnOnce() -> io::Result<()> + Send + 'static) {
        let reporter = self.reporter();
        self.queue(move || {
            if let Err(error) = write() {
                reporter.report(Trouble::Unwritable(error.to_string()));
            }
        });
    }

    /// Runs `read` after every write asked for so far, and before any asked for later.
    pub fn read<T, F>(&self, read: F) -> impl Future<Output = T> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce() -> T + Send + 'static,
    {
        let (sender, answer) = async_channel::bounded(1);
        self.queue(move || drop(sender.try_send(read())));
        async move { answer.recv().await.expect("the disk thread answers every task") }
    }

    pub fn flush(&self) {
        let (sender, done) = mpsc::channel::<()>();
        self.queue(move || drop(sender));
        done.recv().ok();
    }

    fn queue(&self, task: impl FnOnce() + Send + 'static) {
        self.tasks.send(Box::new(task)).expect("the disk thread lives as long as its senders");
    }
}

/// Makes the folder that holds `path`, and keeps other copies of Flagstone out of it meanwhile.
pub(super) fn lock_folder_of(path: &Path) -> io::Result<File> {
    let folder = path.parent().expect("stored files are in a folder");
    fs::create_dir_all(folder)?;
    let lock = File::open(folder)?;
    // Some network file systems cannot lock a folder, and saving matters more.
    lock.lock().ok();
    Ok(lock)
}

pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_under(&lock_folder_of(path)?, path, bytes)
}

/// The draft has a fixed name, so one left behind by a crash is reused and none pile up.
pub(super) fn replace_under(_lock: &File, path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_file_name(".draft");
    let mut file = File::create(&draft)?;
    file.write_all(bytes)?;
    file.sync_data()?;
    fs::rename(draft, path)
}

/// Succeeds if `path` is gone afterwards.
pub(super) fn remove(path: &Path) -> io::Result<()> {
    if path.exists() { fs::remove_file(path) } else { Ok(()) }
}
