//! The screen that plays a won game back beside the best known solution.

use std::cmp::Reverse;
use std::rc::Rc;

use gtk::prelude::*;

use super::{SlidePage, names, skin};
use crate::model::clock;
use crate::model::job::Job;
use crate::model::slide::review::{self, Loss, Review};
use crate::model::slide::session::Setup;
use crate::model::slide::solve::Tables;
use crate::model::slide::{Game, Position};
use crate::view::coach_line::Message;
use crate::view::commands::PLAY_ON;
use crate::view::review_bar::{Mark, MarkKind, Moment, ReviewBar};

pub struct Reviewer {
    pub game: Game,
    pub bar: ReviewBar,
    /// How many steps the board shows.
    step: usize,
    review: Option<Review>,
    analyst: Job,
}

impl Reviewer {
    pub fn position(&self) -> Position {
        self.game.position_after(self.step)
    }

    /// The loss that begins where the review rests.
    fn loss(&self) -> Option<&Loss> {
        let losses = &self.review.as_ref().filter(|_| !self.bar.is_playing())?.losses;
        losses.iter().find(|loss| loss.steps.start == self.step)
    }

    fn message(&self) -> Message {
        let moves = self.game.moves();
        let Some(Review { best, .. }) = &self.review else {
            let played = trn!("The game took {n} move", "The game took {n} moves", moves);
            return Message::new(played, tr!("Looking for a shorter way…")).quietly();
        };
        let least = best.route.len();
        let headline = match best.optimal {
            true => trn!(
                "The game took {n} move; the fewest possible is {least}",
                "The game took {n} moves; the fewest possible is {least}",
                moves,
                least = least,
            ),
            false => trn!(
                "The game took {n} move; the best known is {least}",
                "The game took {n} moves; the best known is {least}",
                moves,
                least = least,
            ),
        };
        let detail = match (self.loss(), best.optimal, least == moves as usize) {
            (Some(loss), ..) if loss.steps.len() == 1 => trn!(
                "Your next slide cost {n} move. The arrow shows a shorter way.",
                "Your next slide cost {n} moves. The arrow shows a shorter way.",
                loss.moves,
            ),
            (Some(loss), ..) => trn!(
                "The stretch from here cost {n} move. The arrow shows a shorter way.",
                "The stretch from here cost {n} moves. The arrow shows a shorter way.",
                loss.moves,
            ),
            (None, true, true) => tr!("That is proven: no move was wasted."),
            (None, true, false) => tr!("That is proven. The marks show where moves were lost."),
            (None, false, true) => tr!("No shorter way was found, though that is not proven."),
            (None, false, false) => {
                tr!("It is not proven to be the shortest. The marks show where moves were lost.")
            }
        };
        Message::new(headline, detail)
    }
}

/// Losses that follow one another are one detour. The worst comes first.
fn marks(losses: &[Loss]) -> Vec<Mark> {
    let detours = losses.chunk_by(|a, b| a.steps.end == b.steps.start && a.steps.len() == 1);
    let cost = |detour: &[Loss]| detour.iter().map(|loss| loss.moves).sum::<usize>();
    let mut detours: Vec<_> = detours.collect();
    detours.sort_by_key(|detour| Reverse(cost(detour)));
    let mark = |detour: &[Loss]| Mark {
        step: detour[0].steps.start,
        kind: MarkKind::Mistake,
        label: trn!("{n} move lost", "{n} moves lost", cost(detour)),
    };
    detours.into_iter().map(mark).collect()
}

impl SlidePage {
    pub(super) fn review_current(self: &Rc<Self>) {
        let game = self.session.game().clone();
        self.review(game);
    }

    pub(super) fn review(self: &Rc<Self>, game: Game) {
        let bar =
            ReviewBar::new(game.steps().iter().map(|step| step.ms).collect(), self, Self::seek);
        let reviewer = Reviewer { game, bar, step: 0, review: None, analyst: Job::default() };
        self.show_screen(Some(reviewer));
    }

    pub(super) fn play_on(self: &Rc<Self>) {
        self.start(Setup::known(self.shown_position()));
    }

    /// Starts on the comparison if it is still owed, or with the page hidden, leaves off.
    pub(super) fn analyse(self: &Rc<Self>) {
        let reviewer = self.reviewer.borrow();
        let Some(reviewer @ Reviewer { review: None, .. }) = &*reviewer else { return };
        reviewer.analyst.cancel();
        if !self.frame.get_visible() {
            return;
        }
        let game = reviewer.game.clone();
        let tables = self.tables(game.start().size());
        if tables.is_some() || game.start().size() != Tables::SIZE {
            reviewer.analyst.start(
                move |cancel| review::review(&game, tables.as_deref(), cancel),
                glib::clone!(
                    #[weak(rename_to = page)]
                    self,
                    move |review: Option<Review>| {
                        if let (Some(reviewer), Some(review)) =
                            (&mut *page.reviewer.borrow_mut(), review)
                        {
                            reviewer.bar.set_marks(&marks(&review.losses));
                            reviewer.review = Some(review);
                        }
                        page.refresh();
                    }
                ),
            );
        }
    }

    pub(super) fn show_review(&self, reviewer: &Reviewer) {
        let (position, status) = (reviewer.position(), self.frame.status());
        let mut looks = self.looks(&position);
        reviewer.loss().inspect(|loss| skin::advise(&mut looks, &position, loss.better));
        self.board.show(looks);

        let steps = &reviewer.game.steps()[..reviewer.step];
        status
            .set_count(&steps.iter().map(|step| u32::from(step.mv.tiles)).sum::<u32>().to_string());
        status.set_title(&names::in_review(names::size(position.size())));
        status.set_progress(&clock::with_hundredths(reviewer.bar.moment().ms));
        let message = reviewer.message();
        self.frame.coach().say(if position.is_solved() { message } else { message.offer(PLAY_ON) });
    }

    fn seek(self: &Rc<Self>, Moment { step, .. }: Moment) {
        if let Some(reviewer) = &mut *self.reviewer.borrow_mut() {
            let (steps, surface) = (reviewer.game.steps(), self.board.surface());
            let glide = |mv| self.glide.start(surface, &reviewer.game.position_after(step), mv);
            match step as isize - std::mem::replace(&mut reviewer.step, step) as isize {
                0 => {}
                1 => glide(steps[step - 1].mv),
                -1 => glide(steps[step].mv.reversed()),
                _ => self.glide.stop(surface),
            }
        }
        self.refresh();
    }
}
