//! The screen that steps through a game and shows where it turned.

use std::rc::Rc;

use gtk::prelude::*;

use super::commands::TRY_AGAIN;
use super::skin::{self, Mark};
use super::{GomokuPage, names};
use crate::model::gomoku::coach::{self, Remark, Step};
use crate::model::gomoku::engine::Situation;
use crate::model::gomoku::formats::{Notes, Record};
use crate::model::gomoku::rules::Stone;
use crate::model::gomoku::{Contest, Game};
use crate::model::job::Job;
use crate::view::coach_line::Message;
use crate::view::commands::PLAY_ON;
use crate::view::review_bar::{self, MarkKind, ReviewBar};

const MS_A_MOVE: u32 = 800;
/// More of a comment than the coach's line and its tooltip can show.
const COMMENT_CHARS: usize = 600;

pub struct Reviewer {
    pub record: Record,
    pub bar: ReviewBar,
    /// One for each stone, once the analysis is in.
    steps: Option<Vec<Step>>,
    analyst: Job,
}

impl Reviewer {
    fn position(&self, back: usize) -> Game {
        self.record.game.after(self.bar.moment().step.saturating_sub(back))
    }

    /// The judgement of the last stone shown.
    fn step(&self) -> Option<&Step> {
        self.steps.as_ref()?.get(self.bar.moment().step.checked_sub(1)?)
    }

    fn message(&self) -> Message {
        let (Record { game, notes }, shown) = (&self.record, self.bar.moment().step);
        let ending = game.outcome().filter(|_| shown == game.stones().len());
        let (headline, detail) = match (ending, self.step()) {
            (Some(outcome), _) => (outcome.sentence(shown), self.verdict()),
            (None, Some(step)) => (step.headline(game.board()), step.explanation(game.board())),
            (None, None) => (names::kind_of_review(game.board()), self.verdict()),
        };
        let comment =
            notes.comments.get(&shown).map(|text| text.chars().take(COMMENT_CHARS).collect());
        let message = Message::new(
            headline,
            [detail].into_iter().chain(comment).collect::<Vec<_>>().join("\n"),
        );
        if self.bar.is_playing() { message.quietly() } else { message }
    }

    /// The whole game in a sentence.
    fn verdict(&self) -> String {
        let Some(steps) = &self.steps else { return tr!("Analysing the game…") };
        let lost = |step: &Step| matches!(step.remark, Some(Remark::LosingMove { .. }));
        match steps.iter().position(lost) {
            Some(index) => tr!(
                "Move {number}, {point}, lost the game. It is marked on the graph.",
                number = index + 1,
                point = self.record.game.board().name(steps[index].pos),
            ),
            None if steps.iter().any(|step| step.remark.is_some()) => {
                tr!("Choose a mark on the graph to see a better move.")
            }
            None => tr!("No mistake was found."),
        }
    }
}

impl GomokuPage {
    pub(super) fn review_current(self: &Rc<Self>) {
        let game = self.session.contest().game.clone();
        self.review(Record { game, notes: Notes::default() });
    }

    /// Opens on the last position.
    pub(super) fn review(self: &Rc<Self>, record: Record) {
        let count = record.game.stones().len();
        let times = (1..=count as u32).map(|number| number * MS_A_MOVE).collect();
        let bar = ReviewBar::new(times, self, |page, _| page.refresh());
        // An empty graph takes its room now, so that the board does not move when it is filled.
        show_graph(&bar, &[]);
        bar.seek(count);
        self.show_screen(Some(Reviewer { record, bar, steps: None, analyst: Job::default() }));
    }

    /// Plays on from `back` stones before the position shown. The person takes the side that is to
    /// move, against the opponent of the New menu.
    pub(super) fn play_on(self: &Rc<Self>, back: usize) {
        let position = self.reviewer.borrow().as_ref().map(|reviewer| reviewer.position(back));
        let Some(game) = position else { return };
        if let Some(seat) = game.turn() {
            let computer = self.computer(seat.other());
            self.start(Contest { game, computer, assisted: true, continued: false });
        }
    }

    /// Starts on the analysis if it is still owed, or with the page hidden, leaves off.
    pub(super) fn analyse(self: &Rc<Self>) {
        let Some(reviewer) = &*self.reviewer.borrow() else { return };
        reviewer.analyst.cancel();
        if self.frame.get_visible() && reviewer.steps.is_none() {
            let (situation, page) = (Situation::from(&reviewer.record.game), Rc::downgrade(self));
            reviewer.analyst.start(
                move |cancel| coach::review(&situation, cancel),
                move |review| {
                    if let Some((page, review)) = page.upgrade().zip(review) {
                        page.show_analysis(review.steps);
                    }
                },
            );
        }
    }

    pub(super) fn show_review(&self, reviewer: &Reviewer) {
        let (game, status) = (reviewer.position(0), self.frame.status());
        let mut looks = skin::looks(&game, self.settings.get().numbers);
        let better = reviewer.step().and_then(|step| step.better);
        if let Some(better) = better {
            looks[better].mark = Mark::Advised;
        }
        self.board.show(looks);

        let last = game.stones().last().and_then(|&pos| game.board()[pos]);
        let name = |stone| reviewer.record.notes.name(stone);
        self.emblem.set_stone(last);
        status.set_count(&last.map(names::colour).unwrap_or_default());
        status.set_title(&match name(Stone::Black).zip(name(Stone::White)) {
            Some((black, white)) => tr!("{black} against {white}", black = black, white = white),
            None => names::kind_of_review(game.board()),
        });
        status.set_progress(&names::move_number(game.stones().len()));
        let play_on = PLAY_ON.labelled(|| trc!("Gomoku", "Play On From Here"));
        let offers = [game.outcome().is_none().then_some(play_on), better.map(|_| TRY_AGAIN)];
        self.frame
            .coach()
            .say(offers.into_iter().flatten().fold(reviewer.message(), Message::offer));
    }

    fn show_analysis(&self, steps: Vec<Step>) {
        if let Some(reviewer) = &mut *self.reviewer.borrow_mut() {
            let mark = |(step, judged): (usize, &Step)| {
                let kind = match judged.remark? {
                    Remark::Mistake => MarkKind::Guess,
                    _ => MarkKind::Mistake,
                };
                let label = judged.headline(reviewer.record.game.board());
                Some(review_bar::Mark { step, kind, label })
            };
            reviewer.bar.set_marks(&(1..).zip(&steps).filter_map(mark).collect::<Vec<_>>());
            show_graph(&reviewer.bar, &steps);
            reviewer.steps = Some(steps);
        }
        self.refresh();
    }
}

fn show_graph(bar: &ReviewBar, steps: &[Step]) {
    let values = [0.0].into_iter().chain(steps.iter().map(|step| step.advantage));
    bar.set_graph(values.collect(), &tr!("Who stood better: black above the line, white below"));
}
