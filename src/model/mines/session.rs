//! The live game as a GObject: it deals the mines, times the input, and signals the view.

use std::cell::{Cell, Ref, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;
use rand::SeedableRng;

use super::generator::{self, GenerateError};
use super::{Action, Attempt, Board, Controls, FirstClick, Input, Layout, Origin, Setup};
use crate::model::Random;
use crate::model::grid::Pos;
use crate::model::job::Job;
use crate::model::live::{Event, LiveGame, LiveGameExt};

/// How far the mines of a no-guess board have got.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Dealing {
    #[default]
    Idle,
    /// Input waits here meanwhile, so none is lost.
    Busy(Vec<Action>),
    Failed(GenerateError),
}

mod imp {
    use super::*;

    #[derive(glib::Properties)]
    #[properties(wrapper_type = super::Session)]
    pub struct Session {
        #[property(name = "mines-left", type = i32, get = |session: &Self| session.attempt.borrow().game().mines_left())]
        pub attempt: RefCell<Attempt>,
        pub controls: Cell<Controls>,
        pub first_click: Cell<FirstClick>,
        pub random: RefCell<Random>,
        pub dealing: RefCell<Dealing>,
        pub dealer: Job,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Session {
        const NAME: &'static str = "FlagstoneMinesSession";
        type Type = super::Session;
        type ParentType = LiveGame;

        fn new() -> Self {
            Self {
                attempt: RefCell::new(Attempt::new(Setup::new(Board::default(), Origin::Classic))),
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
        fn constructed(&self) {
            self.parent_constructed();
            // When play stops, buttons that are down come up unseen, and a first click is void.
            for property in ["paused", "shown"] {
                self.obj().connect_notify_local(Some(property), |session, _| {
                    session.stop_dealing();
                    session.feed(Action::Cancel);
                });
            }
        }
    }
}

glib::wrapper! {
    pub struct Session(ObjectSubclass<imp::Session>) @extends LiveGame;
}

impl Session {
    pub fn new(random: Random) -> Self {
        let session: Self = glib::Object::new();
        session.reseed(random);
        session
    }

    pub fn attempt(&self) -> Ref<'_, Attempt> {
        self.imp().attempt.borrow()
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
        if self.attempt().would_be_abandoned() {
            self.feed(Action::Cancel);
            self.emit_event(Event::Ended);
        }
        self.stop_dealing();
        self.reset_clock(setup.clock_ms, false);
        imp.attempt.replace(Attempt::new(setup));
        self.feed(Action::Cancel);
        self.notify_mines_left();
        self.emit_event(Event::Started);
    }

    /// Marks the game as one that sets no record.
    pub fn assist(&self) {
        if self.attempt().game().outcome().is_none() {
            self.imp().attempt.borrow_mut().assist();
            self.emit_event(Event::Changed);
        }
    }

    pub fn act(&self, action: Action) {
        let imp = self.imp();
        if let Dealing::Busy(waiting) = &mut *imp.dealing.borrow_mut() {
            return waiting.push(action);
        }
        if !self.is_active() {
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
            self.emit_event(Event::Moved);
            // A move that is redone ends the game in a way that has been recorded already.
            if self.attempt().game().outcome().is_some() && action != Action::Redo {
                self.emit_event(Event::Ended);
            }
        } else if self.attempt().play().pressed() != pressed {
            self.emit_event(Event::Changed);
        }
    }

    /// Says whether any cell changed.
    fn feed(&self, action: Action) -> bool {
        let (imp, ms) = (self.imp(), self.clock().ms());
        let step = imp.attempt.borrow_mut().feed(Input { ms, action });
        self.wind(ms, self.attempt().is_under_way());
        !step.changed.is_empty()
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
        self.emit_event(Event::Changed);
    }

    fn stop_dealing(&self) {
        self.imp().dealer.cancel();
        self.imp().dealing.take();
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
                self.emit_event(Event::Changed);
            }
        }
    }
}
