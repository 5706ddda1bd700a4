//! The live game as a GObject: it adds the clock and the dealing of mines, and signals the view.

use std::cell::{Cell, Ref, RefCell};
use std::sync::LazyLock;

use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;
use rand::SeedableRng;

use super::generator::{self, GenerateError};
use super::{Action, Attempt, Board, Controls, FirstClick, Input, Layout, Origin, Setup};
use crate::model::Random;
use crate::model::clock::Clock;
use crate::model::grid::Pos;
use crate::model::job::Job;

/// How far the mines of a no-guess board have got.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Dealing {
    #[default]
    Idle,
    /// Input waits here meanwhile, so none is lost.
    Busy(Vec<Action>),
    Failed(GenerateError),
}

#[derive(Clone, Copy)]
pub enum Event {
    /// Another game began.
    Started,
    /// Cells changed.
    Moved,
    /// The game is won, lost, or about to be abandoned.
    Ended,
    /// Anything else that shows: pressed cells, the clock, the dealing.
    Changed,
}

impl Event {
    const ALL: [Self; 4] = [Self::Started, Self::Moved, Self::Ended, Self::Changed];

    fn signal(self) -> &'static str {
        ["started", "moved", "ended", "changed"][self as usize]
    }
}

mod imp {
    use super::*;

    #[derive(glib::Properties)]
    #[properties(wrapper_type = super::Session)]
    pub struct Session {
        #[property(name = "mines-left", type = i32, get = |session: &Self| session.attempt.borrow().game().mines_left())]
        pub attempt: RefCell<Attempt>,
        /// The player asked for a pause.
        #[property(get, set = Self::set_paused)]
        pub paused: Cell<bool>,
        /// Something else has the window.
        #[property(get, set = Self::set_away)]
        pub away: Cell<bool>,
        pub clock: Cell<Clock>,
        pub controls: Cell<Controls>,
        pub first_click: Cell<FirstClick>,
        pub random: RefCell<Random>,
        pub dealing: RefCell<Dealing>,
        pub dealer: Job,
    }

    impl Session {
        fn set_paused(&self, paused: bool) {
            self.obj().interrupt(&self.paused, paused && self.attempt.borrow().is_under_way());
        }

        fn set_away(&self, away: bool) {
            self.obj().interrupt(&self.away, away);
        }
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Session {
        const NAME: &'static str = "FlagstoneMinesSession";
        type Type = super::Session;

        fn new() -> Self {
            Self {
                attempt: RefCell::new(Attempt::new(Setup::new(Board::default(), Origin::Classic))),
                paused: Cell::default(),
                away: Cell::default(),
                clock: Cell::default(),
                controls: Cell::default(),
                first_click: Cell::default(),
                random: RefCell::new(Random::seed_from_u64(0)),
                dealing: RefCell::default(),
                dealer: Job::default(),
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Session {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 4]> =
                LazyLock::new(|| Event::ALL.map(|event| Signal::builder(event.signal()).build()));
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub struct Session(ObjectSubclass<imp::Session>);
}

impl Session {
    pub fn new(random: Random) -> Self {
        let session: Self = glib::Object::new();
        session.reseed(random);
        session
    }

    pub fn connect_event(&self, event: Event, handle: impl Fn() + 'static) {
        self.connect_local(event.signal(), false, move |_| {
            handle();
            None
        });
    }

    pub fn attempt(&self) -> Ref<'_, Attempt> {
        self.imp().attempt.borrow()
    }

    pub fn clock(&self) -> Clock {
        self.imp().clock.get()
    }

    pub fn dealing(&self) -> Ref<'_, Dealing> {
        self.imp().dealing.borrow()
    }

    pub fn reseed(&self, random: Random) {
        self.imp().random.replace(random);
    }

    pub fn set_preferences(&self, controls: Controls, first_click: FirstClick) {
        self.imp().controls.set(controls);
        self.imp().first_click.set(first_click);
    }

    /// Begins or resumes a game, abandoning one that is under way.
    pub fn start(&self, setup: Setup) {
        let imp = self.imp();
        if self.attempt().is_under_way() {
            self.feed(Action::Cancel);
            self.emit(Event::Ended);
        }
        imp.dealer.cancel();
        imp.dealing.take();
        imp.clock.set(Clock::stopped_at(setup.clock_ms));
        imp.attempt.replace(Attempt::new(setup));
        imp.paused.set(false);
        self.feed(Action::Cancel);
        self.notify_paused();
        self.notify_mines_left();
        self.emit(Event::Started);
    }

    /// Marks the game as one that sets no record.
    pub fn assist(&self) {
        if self.attempt().game().outcome().is_none() {
            self.imp().attempt.borrow_mut().assist();
            self.emit(Event::Changed);
        }
    }

    pub fn act(&self, action: Action) {
        let imp = self.imp();
        if let Dealing::Busy(waiting) = &mut *imp.dealing.borrow_mut() {
            return waiting.push(action);
        }
        if self.paused() || self.away() {
            return;
        }
        if self.attempt().play().controls() != imp.controls.get() {
            self.feed(Action::Controls(imp.controls.get()));
        }
        let unlaid = self.attempt().game().layout().is_none();
        let first = unlaid.then(|| self.attempt().play().targets(action).pop()).flatten();
        match first {
            Some(first) => self.deal(first, action),
            None => self.play(action),
        }
    }

    fn play(&self, action: Action) {
        let pressed = self.attempt().play().pressed();
        if self.feed(action) {
            self.notify_mines_left();
            self.emit(Event::Moved);
            // A move that is redone ends the game in a way that has been recorded already.
            if self.attempt().game().outcome().is_some() && action != Action::Redo {
                self.emit(Event::Ended);
            }
        } else if self.attempt().play().pressed() != pressed {
            self.emit(Event::Changed);
        }
    }

    /// Says whether any cell changed.
    fn feed(&self, action: Action) -> bool {
        let (imp, ms) = (self.imp(), self.clock().ms());
        let step = imp.attempt.borrow_mut().feed(Input { ms, action });
        if self.attempt().is_under_way() && !self.paused() && !self.away() {
            let mut clock = self.clock();
            clock.set_running(true);
            imp.clock.set(clock);
        } else {
            imp.clock.set(Clock::stopped_at(ms));
        }
        !step.changed.is_empty()
    }

    fn interrupt(&self, state: &Cell<bool>, value: bool) {
        if state.replace(value) != value {
            self.feed(Action::Cancel);
            self.emit(Event::Changed);
        }
    }

    fn deal(&self, first: Pos, action: Action) {
        let (imp, board) = (self.imp(), self.attempt().game().board());
        let mut random = Random::from_rng(&mut *imp.random.borrow_mut());
        imp.dealing.replace(Dealing::Busy(vec![action]));
        if self.attempt().origin() != Origin::NoGuess {
            let layout = Layout::random(board, first, imp.first_click.get(), &mut random);
            return self.dealt(Ok(layout.starting_at(Some(first))));
        }
        imp.dealer.start(
            move |cancel| generator::no_guess(board, first, &mut random, cancel),
            glib::clone!(
                #[weak(rename_to = session)]
                self,
                move |layout| session.dealt(layout)
            ),
        );
        self.emit(Event::Changed);
    }

    fn dealt(&self, layout: Result<Layout, GenerateError>) {
        let Dealing::Busy(waiting) = self.imp().dealing.take() else { return };
        match layout {
            Ok(layout) => {
                self.imp().attempt.borrow_mut().lay(layout);
                waiting.into_iter().for_each(|action| self.act(action));
            }
            Err(error) => {
                self.imp().dealing.replace(Dealing::Failed(error));
                self.feed(Action::Cancel);
                self.emit(Event::Changed);
            }
        }
    }

    fn emit(&self, event: Event) {
        self.emit_by_name::<()>(event.signal(), &[]);
    }
}
