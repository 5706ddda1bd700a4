//! Keeping a game in progress on disk, away from the click that changed it, and the one before
//! it at hand.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use super::timer::Timer;
use crate::store::{Document, Stored};

const AFTER_MOVE: Duration = Duration::from_millis(400);
/// A crash loses at most this much of a running clock.
const WHILE_TIMED: Duration = Duration::from_secs(1);

pub struct Autosave<T> {
    document: Document<T>,
    snapshot: Box<dyn Fn() -> Option<T>>,
    shelf: RefCell<Option<T>>,
    timer: Timer,
    unsaved: Cell<bool>,
    clock_running: Cell<bool>,
}

impl<T: Stored> Autosave<T> {
    /// `snapshot` gives the game to keep, or `None` when there is nothing to resume.
    pub fn new(document: Document<T>, snapshot: impl Fn() -> Option<T> + 'static) -> Rc<Self> {
        Rc::new(Self {
            document,
            snapshot: Box::new(snapshot),
            shelf: RefCell::default(),
            timer: Timer::default(),
            unsaved: Cell::default(),
            clock_running: Cell::default(),
        })
    }

    /// Saves shortly. Further changes do not put that off.
    pub fn changed(self: &Rc<Self>, clock_running: bool) {
        self.clock_running.set(clock_running);
        if !self.unsaved.replace(true) {
            self.save_in(AFTER_MOVE);
        }
    }

    /// Saves at once, if there is anything new.
    pub fn now(self: &Rc<Self>) {
        if self.unsaved.take() || self.clock_running.get() {
            self.document.save((self.snapshot)());
        }
        if self.clock_running.get() {
            self.save_in(WHILE_TIMED);
        }
    }

    /// Keeps the game, if it is unfinished, because another is about to take its place.
    pub fn shelve(&self) {
        (self.snapshot)().map(|game| self.shelf.replace(Some(game)));
    }

    pub fn has_shelved(&self) -> bool {
        self.shelf.borrow().is_some()
    }

    pub fn unshelve(&self) -> Option<T> {
        self.shelf.take()
    }

    fn save_in(self: &Rc<Self>, delay: Duration) {
        self.timer.set(
            delay,
            glib::clone!(
                #[weak(rename_to = autosave)]
                self,
                move || autosave.now()
            ),
        );
    }
}
