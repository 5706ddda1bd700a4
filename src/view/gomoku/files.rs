//! Games, into the window and out of it.

use std::rc::Rc;

use super::GomokuPage;
use crate::model::gomoku::formats::{self, Assume, Error, Format, Notes, Record, moves, psq, sgf};
use crate::model::text;
use crate::view::dialogs;
use crate::view::page::{self, Offer, Opening};

impl GomokuPage {
    /// Bare moves are read on the board and under the rule of the New menu.
    pub(super) fn open_offer(self: Rc<Self>, offer: Offer) -> Opening {
        let settings = self.settings.get();
        let read = move || {
            let Offer::Data { bytes, .. } = offer else { return Err(Error::Unknown) };
            let assume = match Format::resembled(&text::decode(&bytes)) {
                Some(Format::Moves) => Assume { size: settings.size, rule: Some(settings.rule) },
                _ => Assume::default(),
            };
            formats::read(&bytes, assume)
        };
        page::opening(self, read, Self::review_opened)
    }

    fn review_opened(self: &Rc<Self>, record: Record) {
        // Analysing a copy of the game in hand is as much help as a hint.
        let live = self.session.contest().clone();
        if live.is_under_way() && record.game.stones().starts_with(live.game.stones()) {
            self.session.assist();
        }
        self.review(record);
    }

    /// The name that the player settles on decides the format.
    pub(super) fn save_game(&self, extension: &str) {
        let (record, name) = (self.shown_record(), format!("game.{extension}"));
        dialogs::save_file(&self.frame, &tr!("Save Game"), &name, move |name| {
            let is_psq = Format::named(&name.to_string_lossy()) == Some(Format::Psq);
            Ok(if is_psq { psq::write(&record) } else { sgf::write(&record) }.into())
        });
    }

    pub(super) fn copy_moves(self: &Rc<Self>) {
        dialogs::copy(&self.frame, &moves::write(&self.shown_record().game));
    }

    fn shown_record(&self) -> Record {
        match &*self.reviewer.borrow() {
            Some(reviewer) => reviewer.record.clone(),
            None => Record { game: self.session.contest().game.clone(), notes: Notes::default() },
        }
    }
}
