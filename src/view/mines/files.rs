//! Boards and replays, into the window and out of it.

use std::rc::Rc;
use std::sync::Arc;

use super::{MinesPage, Screen};
use crate::model::mines::formats::{self, Format, Opened, mbf, rawvf};
use crate::model::mines::review::Playback;
use crate::model::mines::{Layout, Origin, Setup};
use crate::view::dialogs;
use crate::view::page::{self, Offer, Opening};

enum Content {
    Layout(Layout),
    Replay(Box<Playback>),
}

fn read(offer: Offer) -> Result<Content, formats::Error> {
    let Offer::Data { name, bytes } = offer else { return Err(formats::Error::Unknown) };
    Ok(match formats::read(&bytes, &name)? {
        Opened::Layout(layout) => Content::Layout(layout),
        Opened::Replay(replay) => Content::Replay(Playback::new(replay).into()),
    })
}

impl MinesPage {
    pub(super) fn open_offer(self: Rc<Self>, offer: Offer) -> Opening {
        page::opening(
            self,
            || read(offer),
            |page, content| match content {
                Content::Layout(layout) => page.start(Setup::prepared(layout)),
                Content::Replay(playback) => page.review(*playback, Origin::Prepared),
            },
        )
    }

    pub(super) fn save_replay(self: &Rc<Self>) {
        let replay = match &*self.screen.borrow() {
            Screen::Review(reviewer) => Some(reviewer.playback.replay().clone()),
            _ => self.session.attempt().replay().map(Arc::new),
        };
        if let (Some(replay), Some(_)) = (replay, self.disclose_layout()) {
            dialogs::save_file(&self.frame, &tr!("Save Game"), "game.rawvf", move |_| {
                Ok(rawvf::write(&replay).into())
            });
        }
    }

    /// The name that the player settles on decides the format.
    pub(super) fn save_board(self: &Rc<Self>, extension: &str) {
        let Some(layout) = self.disclose_layout() else { return };
        dialogs::save_file(
            &self.frame,
            &tr!("Save Board"),
            &format!("board.{extension}"),
            move |name| {
                Ok(match Format::named(&name.to_string_lossy()) {
                    Some(Format::Mbf) => mbf::write(&layout),
                    _ => layout.to_string().into(),
                })
            },
        );
    }

    pub(super) fn copy_layout(self: &Rc<Self>) {
        self.disclose_layout().inspect(|layout| dialogs::copy(&self.frame, &layout.to_string()));
    }

    pub(super) fn copy_mbf(self: &Rc<Self>) {
        self.disclose_layout()
            .inspect(|layout| dialogs::copy(&self.frame, &mbf::write_hex(layout)));
    }

    /// The mines of a game that is not over are a secret, so giving them out assists it.
    fn disclose_layout(&self) -> Option<Layout> {
        let (layout, origin) = self.shown_layout()?;
        if origin != Origin::Prepared && matches!(*self.screen.borrow(), Screen::Play) {
            self.session.assist();
        }
        Some(layout)
    }
}
