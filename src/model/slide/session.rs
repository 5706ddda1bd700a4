//! The live game as a GObject: it times the moves, and signals the view.

use std::cell::{Cell, Ref, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Game, MIN_SIDE, Move, Position, Step};
use crate::model::grid::Size;
use crate::model::live::{Event, LiveGame, LiveGameExt};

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

mod imp {
    use super::*;

    #[derive(glib::Properties)]
    #[properties(wrapper_type = super::Session)]
    pub struct Session {
        #[property(name = "moves", type = u32, get = |session: &Self| session.game.borrow().moves())]
        pub game: RefCell<Game>,
        pub last_move: Cell<Option<Move>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Session {
        const NAME: &'static str = "FlagstoneSlideSession";
        type Type = super::Session;
        type ParentType = LiveGame;

        fn new() -> Self {
            Self {
                game: RefCell::new(Game::new(Position::solved(Size::new(MIN_SIDE, MIN_SIDE)))),
                last_move: Cell::default(),
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Session {}
}

glib::wrapper! {
    pub struct Session(ObjectSubclass<imp::Session>) @extends LiveGame;
}

impl Default for Session {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Session {
    pub fn game(&self) -> Ref<'_, Game> {
        self.imp().game.borrow()
    }

    /// How the tiles last slid, by a move, an undo or a redo.
    pub fn last_move(&self) -> Option<Move> {
        self.imp().last_move.get()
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
        imp.last_move.take();
        self.reset_clock(setup.clock_ms, self.is_under_way());
        self.notify_moves();
        self.emit_event(Event::Started);
    }

    /// Marks the game as one that sets no record.
    pub fn assist(&self) {
        if !self.game().is_won() {
            self.imp().game.borrow_mut().mark_assisted();
            self.emit_event(Event::Changed);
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
        if !self.is_active() {
            return;
        }
        let ms = self.clock().ms();
        let Some(mv) = change(&mut self.imp().game.borrow_mut(), ms) else { return };
        self.imp().last_move.set(Some(mv));
        self.wind(ms, self.is_under_way());
        self.notify_moves();
        self.emit_event(Event::Moved);
        if self.game().is_won() {
            self.emit_event(Event::Ended);
        }
    }
}
