//! What the coach says during and after a live game: tips, hints, odds and the result.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::commands::OPEN_REST;
use super::skin::{self, Look, Note};
use super::words::{self, tip};
use super::{MinesPage, names};
use crate::model::cancel::Cancel;
use crate::model::grid::{Grid, Pos};
use crate::model::job::Job;
use crate::model::live::{LiveGameExt, LiveGameProperties};
use crate::model::mines::hint::{self, Advice, Hint};
use crate::model::mines::review::{self, Finding, Verdict};
use crate::model::mines::solver::{self, Analysis, SolveError};
use crate::model::mines::{Face, Gesture, Layout, Mark, Metrics, Move, Outcome};
use crate::view::coach_line::Message;
use crate::view::commands::{PLAY_AGAIN, PLAY_HINT, REVIEW};
use crate::view::records::Standing;

/// A tip for beginners stays for this many moves, and then never returns.
const MOVES_A_TIP: usize = 5;

/// The coach's thought about the position as it stands.
#[derive(Default)]
enum Thought {
    #[default]
    None,
    /// A hint before the first click.
    Begin(Pos),
    Hint(Hint),
    Unsolved(SolveError),
    Loss(Finding, Option<Hint>),
    Win(Metrics, Standing),
}

#[derive(Default)]
pub struct Coach {
    thought: RefCell<Thought>,
    thinker: Job,
    shows_odds: Cell<bool>,
    odds: RefCell<Option<Result<Analysis, SolveError>>>,
    counter: Job,
    moves_on_tip: Cell<usize>,
}

impl Coach {
    pub fn has_hint(&self) -> bool {
        matches!(*self.thought.borrow(), Thought::Begin(_) | Thought::Hint(_))
    }

    pub fn shows_odds(&self) -> bool {
        self.shows_odds.get()
    }

    pub fn put_hint_away(&self) {
        if self.has_hint() {
            self.thought.take();
        }
    }

    /// Odds do not carry over to a new game, which they would keep from setting a record.
    pub fn forget(&self) {
        self.thinker.cancel();
        self.thought.take();
        self.shows_odds.set(false);
        self.drop_odds();
    }

    /// Says how a win ranks, unless the game has moved on since.
    pub fn rank(&self, won: Metrics, standing: Standing) {
        if let Thought::Win(metrics, slot) = &mut *self.thought.borrow_mut()
            && *metrics == won
        {
            *slot = standing;
        }
    }

    pub fn annotate(&self, looks: &mut Grid<Look>) {
        if let Some(Ok(analysis)) = &*self.odds.borrow() {
            for pos in looks.size().positions() {
                if let (Some(chance), Face::Covered | Face::Question) =
                    (analysis.probability(pos), looks[pos].face)
                {
                    looks[pos].note = Note::Odds(hint::percent(chance));
                }
            }
        }
        match &*self.thought.borrow() {
            Thought::Begin(pos) => looks[*pos].note = Note::Safe,
            Thought::Hint(hint)
            | Thought::Loss(Finding { verdict: Verdict::ProvenMine, .. }, Some(hint)) => {
                skin::mark_hint(looks, hint)
            }
            Thought::Loss(Finding { verdict: Verdict::Needless { safe, .. }, .. }, _) => {
                looks[*safe].note = Note::Safe
            }
            _ => {}
        }
    }

    fn drop_odds(&self) {
        self.counter.cancel();
        self.odds.take();
    }
}

impl MinesPage {
    pub(super) fn follow_move(self: &Rc<Self>) {
        let (coach, attempt) = (&self.coach, self.session.attempt());
        coach.thinker.cancel();
        coach.thought.take();
        match attempt.game().outcome() {
            Some(Outcome::Won) => {
                let result = attempt.result();
                coach.thought.replace(Thought::Win(result.metrics, Standing::unranked(&result)));
            }
            Some(Outcome::Lost) => {
                let game = attempt.game().clone();
                self.think(move |cancel| {
                    review::post_mortem(game, cancel)
                        .map_or(Thought::None, |(finding, lesson)| Thought::Loss(finding, lesson))
                });
            }
            None if attempt.is_under_way() && tip(self.settings.get().tips_seen).is_some() => {
                let moves = coach.moves_on_tip.get() + 1;
                coach.moves_on_tip.set(moves % MOVES_A_TIP);
                self.change_settings(|settings| settings.tips_seen += moves / MOVES_A_TIP);
            }
            None => {}
        }
        self.count_odds();
    }

    pub(super) fn ask_for_hint(self: &Rc<Self>) {
        let game = self.session.attempt().game().clone();
        let (position, near) = (game.position(), self.board.surface().cursor());
        let middle = Pos::new(position.size().width / 2, position.size().height / 2);
        // The player is told anyway that the first click is safe, so this is no help.
        if let (false, Some(pos)) =
            (game.has_open_cells(), game.layout().map_or(Some(middle), Layout::start))
        {
            return self.think(move |_| Thought::Begin(pos));
        }
        self.session.assist();
        self.think(move |cancel| match hint::hint(&position, Some(near), cancel) {
            Ok(hint) => hint.map_or(Thought::None, Thought::Hint),
            Err(error) => Thought::Unsolved(error),
        });
    }

    /// Plays the hint with the gestures that the player would use.
    pub(super) fn play_hint(self: &Rc<Self>) {
        let position = self.session.attempt().game().position();
        let (pos, moves) = match self.coach.thought.take() {
            Thought::Begin(pos) => (pos, vec![Move::Mark(pos, Mark::None), Move::Open(pos)]),
            Thought::Hint(hint) => (hint.target, hint.moves(&position)),
            _ => return,
        };
        for mv in moves {
            let Move::Mark(_, mark) = mv else { return self.gesture(Gesture::Open(pos)) };
            // From a question mark, a flag is two steps away.
            for _ in 0..2 {
                if (self.session.attempt().game().face(pos) == Face::Flag) != (mark == Mark::Flag) {
                    self.gesture(Gesture::Mark(pos));
                }
            }
        }
    }

    pub(super) fn show_odds(self: &Rc<Self>, on: bool) {
        self.coach.shows_odds.set(on);
        if on {
            self.session.assist();
        }
        self.count_odds();
        self.refresh();
    }

    /// The last odds stay up until the next are ready, so that they do not flicker.
    fn count_odds(self: &Rc<Self>) {
        let attempt = self.session.attempt();
        let game = attempt.game();
        if !self.coach.shows_odds() || game.outcome().is_some() || game.layout().is_none() {
            return self.coach.drop_odds();
        }
        let position = game.position();
        self.coach.counter.start(
            move |cancel| solver::analyze(&position, cancel),
            glib::clone!(
                #[weak(rename_to = page)]
                self,
                move |odds| {
                    page.coach.odds.replace(Some(odds));
                    page.refresh();
                }
            ),
        );
    }

    fn think(self: &Rc<Self>, work: impl FnOnce(&Cancel) -> Thought + Send + 'static) {
        self.coach.thinker.start(
            work,
            glib::clone!(
                #[weak(rename_to = page)]
                self,
                move |thought| {
                    if let (Thought::Hint(hint), true) = (&thought, page.session.is_active()) {
                        page.board.surface().set_cursor(hint.target);
                    }
                    page.coach.thought.replace(thought);
                    page.refresh();
                }
            ),
        );
    }

    pub(super) fn coach_message(&self) -> Message {
        let attempt = self.session.attempt();
        let (game, odds) = (attempt.game(), self.coach.odds.borrow());
        let afterwards =
            |headline, detail| Message::new(headline, detail).offer(REVIEW).suggest(PLAY_AGAIN);
        match (&*self.coach.thought.borrow(), &*odds) {
            _ if self.session.paused() => Message::default(),
            (Thought::Begin(_), _) => {
                Message::new(tr!("The ticked cell is safe"), tr!("You can begin there."))
                    .suggest(PLAY_HINT.labelled(|| tr!("Open It")))
            }
            (Thought::Hint(hint), _) => {
                Message::new(hint.headline(), hint.reason()).suggest(match hint.advice {
                    Advice::Open | Advice::Guess(_) => PLAY_HINT.labelled(|| tr!("Open It")),
                    Advice::Flag => PLAY_HINT.labelled(|| tr!("Flag It")),
                    Advice::Unflag => PLAY_HINT.labelled(|| tr!("Remove the Flag")),
                })
            }
            (Thought::Loss(finding, lesson), _) => {
                afterwards(finding.headline(), finding.summary(lesson.as_ref()))
            }
            (Thought::Win(metrics, standing), _) => {
                standing.message(metrics.time_ms, names::figures(*metrics))
            }
            _ if game.outcome().is_some() => {
                afterwards(tr!("You hit a mine"), String::new()).quietly()
            }
            (Thought::Unsolved(error), _) | (_, Some(Err(error))) => Message::new(
                tr!("The coach has no exact answer"),
                tr!("The cause: {cause}.", cause = error),
            ),
            _ if game.can_open_rest() => {
                let detail =
                    tr!("Opening the rest wins if every flag is right, and loses if one is wrong.");
                Message::new(tr!("As many flags as mines"), detail).suggest(OPEN_REST)
            }
            (_, Some(Ok(_))) => Message::new(
                tr!("Odds"),
                tr!("Each covered cell shows its chance of holding a mine, in percent."),
            ),
            _ if !game.has_open_cells() => {
                words::opening(&attempt, &self.session.dealing(), self.settings.get().mode)
            }
            _ => tip(self.settings.get().tips_seen).unwrap_or_default(),
        }
    }
}
