//! The live game as a GObject: it adds the clock, and signals the view.

use std::cell::{Cell, Ref, RefCell};
use std::sync::LazyLock;

use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Game, MIN_SIDE, Move, Position, Step};
use crate::model::clock::Clock;
use crate::model::grid::Size;

/// A game to begin or resume, and what its clock reads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub game: Game,
    pub clock_ms: u32,
}

impl Setup {
    pub fn shuffled(position: Position) -> Self {
        Self { game: Game::new(position), clock_ms: 0 }
    }

    /// A position that was chosen or has been seen before, and so sets no record.
    pub fn known(position: Position) -> Self {
        let mut setup = Self::shuffled(position);
        setup.game.mark_assisted();
        setup
    }
}

#[derive(Clone, Copy, Debug, glib::Boxed)]
#[boxed_type(name = "FlagstoneSlideEvent")]
pub enum Event {
    /// Another game began.
    Started,
    /// Tiles slid, by a move, an undo or a redo.
    Moved(Move),
    Won,
    /// The clock stopped or went on, or the game became assisted.
    Changed,
}

mod imp {
    use super::*;

    #[derive(glib::Properties)]
    #[properties(wrapper_type = super::Session)]
    pub struct Session {
        #[property(name = "moves", type = u32, get = |session: &Self| session.game.borrow().moves())]
        pub game: RefCell<Game>,
        /// The player asked for a pause.
        #[property(get, set = Self::set_paused)]
        pub paused: Cell<bool>,
        /// Something else has the window.
        #[property(get, set = Self::set_away)]
        pub away: Cell<bool>,
        pub clock: Cell<Clock>,
    }

    impl Session {
        fn set_paused(&self, paused: bool) {
            self.obj().interrupt(&self.paused, paused && self.obj().is_under_way());
        }

        fn set_away(&self, away: bool) {
            self.obj().interrupt(&self.away, away);
        }
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Session {
        const NAME: &'static str = "FlagstoneSlideSession";
        type Type = super::Session;

        fn new() -> Self {
            Self {
                game: RefCell::new(Game::new(Position::solved(Size::new(MIN_SIDE, MIN_SIDE)))),
                paused: Cell::default(),
                away: Cell::default(),
                clock: Cell::default(),
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Session {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                [Signal::builder("event").param_types([Event::static_type()]).build()]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub struct Session(ObjectSubclass<imp::Session>);
}

impl Default for Session {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Session {
    pub fn connect_event(&self, handle: impl Fn(Event) + 'static) {
        self.connect_local("event", false, move |values| {
            handle(values[1].get().expect("the signal carries an event"));
            None
        });
    }

    pub fn game(&self) -> Ref<'_, Game> {
        self.imp().game.borrow()
    }

    pub fn clock(&self) -> Clock {
        self.imp().clock.get()
    }

    pub fn is_under_way(&self) -> bool {
        self.game().has_begun() && !self.game().is_won()
    }

    /// The game, if there is anything in it to resume.
    pub fn unfinished(&self) -> Option<Setup> {
        let game = self.game();
        let worth_keeping = !game.is_won() && (game.has_begun() || game.is_assisted());
        worth_keeping.then(|| Setup { game: game.clone(), clock_ms: self.clock().ms() })
    }

    pub fn start(&self, setup: Setup) {
        let imp = self.imp();
        imp.game.replace(setup.game);
        imp.paused.set(false);
        imp.clock.take();
        self.wind(setup.clock_ms);
        self.notify_paused();
        self.notify_moves();
        self.emit(Event::Started);
    }

    /// Marks the game as one that sets no record.
    pub fn assist(&self) {
        if !self.game().is_won() {
            self.imp().game.borrow_mut().mark_assisted();
            self.emit(Event::Changed);
        }
    }

    pub fn play(&self, mv: Move) {
        self.slide(|game, ms| game.play(Step { mv, ms }).then_some(mv));
    }

    pub fn undo(&self) {
        self.slide(|game, _| game.undo());
    }

    pub fn redo(&self) {
        self.slide(|game, _| game.redo());
    }

    fn slide(&self, change: impl FnOnce(&mut Game, u32) -> Option<Move>) {
        if self.paused() || self.away() {
            return;
        }
        let ms = self.clock().ms();
        let Some(mv) = change(&mut self.imp().game.borrow_mut(), ms) else { return };
        self.wind(ms);
        self.notify_moves();
        self.emit(Event::Moved(mv));
        if self.game().is_won() {
            self.emit(Event::Won);
        }
    }

    fn interrupt(&self, state: &Cell<bool>, value: bool) {
        if state.replace(value) != value {
            self.wind(self.clock().ms());
            self.emit(Event::Changed);
        }
    }

    /// Has the clock run if it should, and otherwise stop at `ms`.
    fn wind(&self, ms: u32) {
        let running = self.is_under_way() && !self.paused() && !self.away();
        // Setting a running clock afresh would drop a fraction of a millisecond with every move.
        if !(running && self.clock().is_running()) {
            let mut clock = Clock::stopped_at(ms);
            clock.set_running(running);
            self.imp().clock.set(clock);
        }
    }

    fn emit(&self, event: Event) {
        self.emit_by_name::<()>("event", &[&event]);
    }
}
