//! The base class of each game's session: the signals that the view hears, pausing, and the clock.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::LazyLock;

use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::clock::Clock;

/// A session lets go of its game before it emits, so a handler is free to read or play.
#[derive(Clone, Copy)]
pub enum Event {
    /// Another game began.
    Started,
    /// The position is another, by a move, an undo or a redo.
    Moved,
    /// The game has a result to record.
    Ended,
    /// Anything else that shows, such as a pause.
    Changed,
}

const SIGNAL_NAMES: [&str; 4] = ["started", "moved", "ended", "changed"];

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::LiveGame, ext_trait = LiveGameProperties)]
    pub struct LiveGame {
        /// The player asked for a pause. Only a game on the clock can have one.
        #[property(get, set = Self::set_paused, explicit_notify)]
        pub paused: Cell<bool>,
        /// The window shows this game, and not another, a review or an editor.
        #[property(get, set = Self::set_shown, explicit_notify)]
        pub shown: Cell<bool>,
        pub timed: Cell<bool>,
        pub clock: Cell<Clock>,
    }

    impl LiveGame {
        fn set_paused(&self, paused: bool) {
            self.switch("paused", &self.paused, paused && self.timed.get());
        }

        fn set_shown(&self, shown: bool) {
            self.switch("shown", &self.shown, shown);
        }

        fn switch(&self, property: &str, state: &Cell<bool>, value: bool) {
            if state.replace(value) != value {
                self.obj().wind(self.clock.get().ms(), self.timed.get());
                self.obj().notify(property);
                self.obj().emit_event(Event::Changed);
            }
        }
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LiveGame {
        const NAME: &'static str = "FlagstoneLiveGame";
        const ABSTRACT: bool = true;
        type Type = super::LiveGame;
    }

    #[glib::derived_properties]
    impl ObjectImpl for LiveGame {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 4]> =
                LazyLock::new(|| SIGNAL_NAMES.map(|name| Signal::builder(name).build()));
            &*SIGNALS
        }
    }
}

pub use imp::LiveGameProperties;

glib::wrapper! {
    pub struct LiveGame(ObjectSubclass<imp::LiveGame>);
}

// SAFETY: the class has no virtual methods for a subclass to fill in.
unsafe impl<T: ObjectImpl> IsSubclassable<T> for LiveGame {}

pub trait LiveGameExt: IsA<LiveGame> {
    /// Calls `handle` for as long as `owner` lives.
    fn connect_event<O: 'static>(
        &self,
        event: Event,
        owner: &Rc<O>,
        handle: impl Fn(&Rc<O>) + 'static,
    ) {
        let owner = Rc::downgrade(owner);
        self.connect_local(SIGNAL_NAMES[event as usize], false, move |_| {
            owner.upgrade().inspect(&handle);
            None
        });
    }

    fn clock(&self) -> Clock {
        self.as_ref().imp().clock.get()
    }

    /// Shown and not paused: input counts, the clock may run, and the computer may think.
    fn is_active(&self) -> bool {
        let imp = self.as_ref().imp();
        imp.shown.get() && !imp.paused.get()
    }

    /// For subclasses: ends a pause, and sets the clock for another game.
    fn reset_clock(&self, ms: u32, under_way: bool) {
        let imp = self.as_ref().imp();
        imp.clock.take();
        imp.paused.set(false);
        self.wind(ms, under_way);
        self.notify("paused");
    }

    /// For subclasses: has the clock run if it should, and otherwise stop at `ms`.
    fn wind(&self, ms: u32, under_way: bool) {
        let (imp, running) = (self.as_ref().imp(), under_way && self.is_active());
        imp.timed.set(under_way);
        // Setting a running clock afresh would drop a fraction of a millisecond with every move.
        if !(running && self.clock().is_running()) {
            let mut clock = Clock::stopped_at(ms);
            clock.set_running(running);
            imp.clock.set(clock);
        }
    }

    /// For subclasses.
    fn emit_event(&self, event: Event) {
        self.emit_by_name::<()>(SIGNAL_NAMES[event as usize], &[]);
    }
}

impl<T: IsA<LiveGame>> LiveGameExt for T {}
