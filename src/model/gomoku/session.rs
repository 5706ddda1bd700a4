//! The live game as a GObject: it lets the computer think, and signals the view.

use std::cell::{Ref, RefCell};
use std::time::{Duration, Instant};

use glib::prelude::*;
use glib::subclass::prelude::*;

use super::{Contest, Move, Refusal};
use crate::model::job::Job;
use crate::model::live::{Event, LiveGame, LiveGameExt};

/// A quicker answer would appear together with the player's own stone, and go unnoticed.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(250);

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Session {
        pub contest: RefCell<Contest>,
        pub thought: Job,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Session {
        const NAME: &'static str = "FlagstoneGomokuSession";
        type Type = super::Session;
        type ParentType = LiveGame;
    }

    impl ObjectImpl for Session {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().connect_notify_local(Some("shown"), |session, _| session.rethink());
        }
    }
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
    pub fn contest(&self) -> Ref<'_, Contest> {
        self.imp().contest.borrow()
    }

    pub fn start(&self, contest: Contest) {
        self.imp().contest.replace(contest);
        self.rethink();
        self.emit_event(Event::Started);
    }

    /// Plays a person's move. On the computer's turn they can only resign.
    pub fn play(&self, mv: Move) -> Result<(), Refusal> {
        if self.contest().thinker().is_some() && !matches!(mv, Move::Resign(_)) {
            return Err(Refusal::OutOfTurn);
        }
        self.apply(&[mv])
    }

    pub fn undo(&self) {
        self.change(Contest::undo);
    }

    pub fn redo(&self) {
        self.change(Contest::redo);
    }

    pub fn assist(&self) {
        self.imp().contest.borrow_mut().assisted = true;
        self.emit_event(Event::Changed);
    }

    fn apply(&self, moves: &[Move]) -> Result<(), Refusal> {
        moves.iter().try_for_each(|&mv| self.imp().contest.borrow_mut().game.apply(mv))?;
        self.moved();
        if self.contest().game.outcome().is_some() {
            self.emit_event(Event::Ended);
        }
        Ok(())
    }

    fn change(&self, change: impl FnOnce(&mut Contest)) {
        change(&mut self.imp().contest.borrow_mut());
        self.moved();
    }

    fn moved(&self) {
        self.rethink();
        self.emit_event(Event::Moved);
    }

    /// Drops whatever was being thought, so that no answer outlives its position.
    fn rethink(&self) {
        let imp = self.imp();
        imp.thought.cancel();
        let Some(computer) = self.contest().thinker().filter(|_| self.is_active()) else { return };
        let (game, session) = (self.contest().game.clone(), self.downgrade());
        imp.thought.start(
            move |cancel| {
                let began = Instant::now();
                let moves = computer.think(&game, cancel);
                std::thread::sleep(SHORTEST_THOUGHT.saturating_sub(began.elapsed()));
                moves
            },
            move |moves| {
                if let Some((session, moves)) = session.upgrade().zip(moves) {
                    session.apply(&moves).expect("the computer makes only legal moves");
                }
            },
        );
    }
}
