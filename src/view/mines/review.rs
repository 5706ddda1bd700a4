//! The screen that plays a game back and explains its turning points.

use std::rc::Rc;

use super::skin::{self, Touch};
use super::{MinesPage, Screen, names};
use crate::model::job::Job;
use crate::model::mines::hint::Hint;
use crate::model::mines::review::{self, Finding, Playback, Verdict};
use crate::model::mines::{CELL_PIXELS, Metrics, Origin, Outcome, Point, Setup};
use crate::model::{clock, text};
use crate::view::board::Spot;
use crate::view::coach_line::Message;
use crate::view::commands::PLAY_ON;
use crate::view::review_bar::{Mark, MarkKind, Moment, ReviewBar};

pub struct Reviewer {
    pub playback: Playback,
    pub origin: Origin,
    pub bar: ReviewBar,
    metrics: Metrics,
    findings: Vec<(usize, Finding)>,
    /// The finding at which the review rests, and what could be known then.
    lesson: Option<(Finding, Hint)>,
    analyst: Job,
    teacher: Job,
}

impl MinesPage {
    pub(super) fn review_current(self: &Rc<Self>) {
        let (replay, origin) = (self.session.attempt().replay(), self.session.attempt().origin());
        replay.into_iter().for_each(|replay| self.review(Playback::new(replay), origin));
    }

    /// A game of the player's own opens on the move that lost it. Any other begins to play.
    pub(super) fn review(self: &Rc<Self>, playback: Playback, origin: Origin) {
        let replay = playback.replay().clone();
        let bar = ReviewBar::new(playback.times(), self, Self::seek);
        let lost = playback.end().game().outcome() == Some(Outcome::Lost);
        let last_step = playback.times().len().saturating_sub(1);
        let reviewer = Reviewer {
            metrics: Metrics::of(playback.end()),
            playback,
            origin,
            bar: bar.clone(),
            findings: Vec::new(),
            lesson: None,
            analyst: Job::default(),
            teacher: Job::default(),
        };
        reviewer.analyst.start(
            move |cancel| review::findings(&replay, cancel),
            glib::clone!(
                #[weak(rename_to = page)]
                self,
                move |findings| page.show_findings(findings)
            ),
        );
        self.show_screen(Screen::Review(Box::new(reviewer)));
        if lost { bar.seek(last_step) } else { bar.set_playing(true) }
    }

    /// Leaves a review or the editor for a game on its board.
    pub(super) fn play_on(self: &Rc<Self>) {
        let setup = match &*self.screen.borrow() {
            Screen::Review(reviewer) => reviewer.playback.continuation(reviewer.origin),
            Screen::Edit(editor) => Setup::prepared(editor.draft.layout().clone()),
            Screen::Play => return,
        };
        self.start(setup);
    }

    pub(super) fn show_review(&self, reviewer: &Reviewer) {
        let (playback, status) = (&reviewer.playback, self.frame.status());
        let (play, moment) = (playback.play(), reviewer.bar.moment());
        let mut looks = skin::looks(play);
        let mut point = play.point();
        let message = match &reviewer.lesson {
            Some((finding, lesson)) => {
                skin::mark_hint(&mut looks, lesson);
                looks[finding.pos].touch = Touch::Hovered;
                point = (finding.pos != lesson.target).then(|| Point::centre_of(finding.pos));
                Message::new(finding.headline(), finding.explanation(lesson))
            }
            None => {
                let ending =
                    names::ending(playback.end().game().outcome(), reviewer.metrics.time_ms);
                Message::with_figures(ending, &names::figures(reviewer.metrics))
            }
        };
        self.board.show(looks);
        let cells = |pixels: i16| f64::from(pixels) / f64::from(CELL_PIXELS);
        self.board
            .surface()
            .set_pointer(point.map(|point| Spot { x: cells(point.0), y: cells(point.1) }));

        let board = names::board(play.game().board());
        status.set_count(&play.game().mines_left().to_string());
        status.set_title(&match text::excerpt(&playback.replay().player) {
            player if player.is_empty() => names::in_review(board),
            player => tr!("Review · {game} · {player}", game = board, player = player),
        });
        status.set_progress(&clock::with_hundredths(moment.ms));
        self.frame.coach().say(if play.game().outcome().is_none() {
            message.offer(PLAY_ON)
        } else {
            message
        });
    }

    fn show_findings(self: &Rc<Self>, findings: Vec<(usize, Finding)>) {
        let mark = |&(step, finding): &(usize, Finding)| {
            let kind = match finding.verdict {
                Verdict::Forced { .. } => MarkKind::Guess,
                Verdict::Needless { .. } | Verdict::ProvenMine => MarkKind::Mistake,
                Verdict::Hesitation { .. } => MarkKind::Hesitation,
            };
            Mark { step, kind, label: finding.headline() }
        };
        let Some(bar) = self.frame.review_bar() else { return };
        bar.set_marks(&findings.iter().map(mark).collect::<Vec<_>>());
        self.with_reviewer(|reviewer| reviewer.findings = findings);
        self.seek(bar.moment());
    }

    fn seek(self: &Rc<Self>, moment: Moment) {
        self.with_reviewer(|reviewer| {
            reviewer.playback.seek(moment.step, moment.ms);
            reviewer.teacher.cancel();
            let found = reviewer
                .findings
                .iter()
                .find(|finding| finding.0 == moment.step && !reviewer.bar.is_playing());
            let Some(&(_, finding)) = found else { return reviewer.lesson = None };
            reviewer.lesson.take_if(|lesson| lesson.0 != finding);
            let position = reviewer.playback.play().game().position();
            reviewer.teacher.start(
                move |cancel| finding.lesson(&position, cancel).ok().flatten(),
                glib::clone!(
                    #[weak(rename_to = page)]
                    self,
                    move |lesson: Option<Hint>| {
                        lesson
                            .as_ref()
                            .inspect(|lesson| page.board.surface().set_cursor(lesson.target));
                        page.with_reviewer(|reviewer| {
                            reviewer.lesson = lesson.map(|lesson| (finding, lesson))
                        });
                        page.refresh();
                    }
                ),
            );
        });
        self.refresh();
    }

    fn with_reviewer<T>(&self, work: impl FnOnce(&mut Reviewer) -> T) -> Option<T> {
        match &mut *self.screen.borrow_mut() {
            Screen::Review(reviewer) => Some(work(reviewer)),
            _ => None,
        }
    }
}
