//! Hints, Solve For Me, and what the coach's line says during a game.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::commands::{OPEN_PHOTO, PEEK, SOLVE, START, STOP};
use super::{SlidePage, Veil, names};
use crate::model::grid::Size;
use crate::model::job::Job;
use crate::model::live::LiveGameProperties;
use crate::model::slide::solve::{self, Solution, Tables};
use crate::model::slide::{Move, Plan, Position};
use crate::store::slide_tables;
use crate::view::coach_line::Message;
use crate::view::commands::{BACK, PLAY_HINT};
use crate::view::memory;
use crate::view::timer::Timer;

/// Solve For Me hurries through a long route, and slows down as the end nears.
const PACE_TIMES_LENGTH_MS: u64 = 12_000;
const PACE_MS: (u64, u64) = (30, 240);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Task {
    #[default]
    None,
    /// Hints keep coming for as long as the player follows them.
    Hinting,
    Solving,
}

#[derive(Default)]
pub struct Coach {
    task: Cell<Task>,
    plan: RefCell<Plan>,
    thinker: Job,
    pace: Timer,
    tables: OnceCell<Arc<Tables>>,
    /// Fetches the tables. It outlasts the thinker, which every move interrupts.
    librarian: Job,
    fetching: Cell<bool>,
}

impl Coach {
    pub fn is_busy(&self) -> bool {
        self.task.get() != Task::None
    }

    pub fn is_solving(&self) -> bool {
        self.task.get() == Task::Solving
    }

    pub fn hint(&self) -> Option<Move> {
        self.plan.borrow().next_move().filter(|_| self.task.get() == Task::Hinting)
    }

    pub fn stop_solving(&self) {
        if self.is_solving() {
            self.dismiss();
        }
    }

    /// Stops hinting or solving. The plan is kept, so later hints still make progress.
    pub fn dismiss(&self) {
        self.task.take();
        self.thinker.cancel();
        self.pace.stop();
    }

    pub fn forget(&self) {
        self.dismiss();
        self.plan.take();
    }

    /// Stops all work, for as long as the page is not shown.
    pub fn rest(&self) {
        self.dismiss();
        self.librarian.cancel();
        self.fetching.set(false);
    }
}

impl SlidePage {
    pub(super) fn ask_for_hint(self: &Rc<Self>) {
        self.begin(Task::Hinting);
    }

    pub(super) fn solve_for_player(self: &Rc<Self>) {
        self.begin(Task::Solving);
        self.keep_solving();
    }

    pub(super) fn play_hint(self: &Rc<Self>) {
        self.coach.hint().inspect(|&mv| self.session.play(mv));
    }

    pub(super) fn follow_move(self: &Rc<Self>, mv: Move) {
        self.coach.thinker.cancel();
        self.coach.plan.borrow_mut().follow(mv);
        if self.coach.plan.borrow().next_move().is_none() {
            self.coach.dismiss();
        } else if self.coach.task.get() == Task::Hinting {
            self.think();
        }
    }

    /// The tables, if this size has any and they are at hand. If not yet, they are sent for.
    pub(super) fn tables(self: &Rc<Self>, size: Size) -> Option<Arc<Tables>> {
        let coach = &self.coach;
        if size == Tables::SIZE && coach.tables.get().is_none() && !coach.fetching.replace(true) {
            coach.librarian.start(
                |cancel| slide_tables::load(&slide_tables::folder_for_user(), cancel),
                glib::clone!(
                    #[weak(rename_to = page)]
                    self,
                    move |tables: Option<Tables>| {
                        let Some(tables) = tables else { return };
                        page.coach.tables.get_or_init(|| Arc::new(tables));
                        memory::release_unused();
                        page.analyse();
                        if page.coach.is_busy() {
                            page.think();
                        }
                    }
                ),
            );
        }
        coach.tables.get().filter(|_| size == Tables::SIZE).cloned()
    }

    fn begin(self: &Rc<Self>, task: Task) {
        self.coach.pace.stop();
        self.coach.task.set(task);
        self.veil.set(Veil::None);
        self.think();
        self.session.assist();
    }

    /// Finds a route if none is in hand, then tries to shorten and prove it.
    fn think(self: &Rc<Self>) {
        let position = self.session.game().position().clone();
        let known = self.coach.plan.borrow().solution().cloned();
        if known.as_ref().is_some_and(|known| known.optimal) {
            return;
        }
        // Building the tables takes every core, so it waits until the first answer is shown.
        let first = known.is_none();
        let tables = if first { None } else { self.tables(position.size()) };
        let hear = glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |solution: Option<Solution>| {
                solution.into_iter().for_each(|found| page.coach.plan.borrow_mut().offer(found));
                page.refresh();
                if first {
                    page.think();
                }
            }
        );
        self.coach.thinker.start(
            move |cancel| match known {
                None => solve::quick(&position, cancel),
                Some(known) => solve::improve(&position, known, tables.as_deref(), cancel),
            },
            hear,
        );
    }

    fn keep_solving(self: &Rc<Self>) {
        let left = self.coach.plan.borrow().solution().map_or(1, |found| found.route.len().max(1));
        let pace = (PACE_TIMES_LENGTH_MS / left as u64).clamp(PACE_MS.0, PACE_MS.1);
        let step = glib::clone!(
            #[weak(rename_to = page)]
            self,
            move || {
                let next = page.coach.plan.borrow().next_move();
                next.inspect(|&mv| page.session.play(mv));
                if page.coach.is_solving() {
                    page.keep_solving();
                }
            }
        );
        self.coach.pace.set(Duration::from_millis(pace), step);
    }

    pub(super) fn coach_message(&self) -> Message {
        let plain = |headline| Message::new(headline, String::new());
        let (game, plan) = (self.session.game(), self.coach.plan.borrow());
        match (self.veil.get(), self.coach.task.get(), plan.solution()) {
            _ if self.gallery.is_importing() => plain(tr!("Opening the picture…")),
            _ if self.session.paused() => Message::default(),
            _ if game.is_won() => self.result_message(),
            (Veil::Preview, ..) => {
                Message::new(tr!("Take a good look"), tr!("The clock waits for your first move."))
                    .offer(OPEN_PHOTO)
                    .suggest(START)
            }
            (Veil::Peek, ..) => plain(tr!("This is the goal")).quietly().suggest(BACK),
            (_, Task::None, _) if !game.has_begun() => Message::new(
                tr!("Slide the tiles back into order"),
                tr!("Click any tile in line with the gap, or use the arrow keys."),
            )
            .offer(PEEK),
            (_, Task::None, _) => Message::default().offer(PEEK),
            (_, _, None) => plain(tr!("Looking for a way…")).quietly().offer(STOP),
            (_, Task::Solving, Some(solution)) => {
                Message::new(tr!("Solving"), distance(solution)).quietly().offer(STOP)
            }
            (_, Task::Hinting, Some(solution)) => {
                let advice = plan.next_move().and_then(|mv| advice(game.position(), mv));
                Message::new(advice.unwrap_or_default(), distance(solution))
                    .offer(SOLVE)
                    .suggest(PLAY_HINT.labelled(|| tr!("Slide It")))
            }
        }
    }
}

fn advice(position: &Position, mv: Move) -> Option<String> {
    let tile = position.tile(*position.run(mv).last()?)?;
    Some(names::advice(tile.number.into(), mv.direction))
}

fn distance(solution: &Solution) -> String {
    match (solution.route.len(), solution.optimal) {
        (moves, true) => trn!(
            "{n} move to go, and no way is shorter.",
            "{n} moves to go, and no way is shorter.",
            moves
        ),
        (moves, false) => trn!(
            "{n} move to go, by the shortest way found so far.",
            "{n} moves to go, by the shortest way found so far.",
            moves
        ),
    }
}
