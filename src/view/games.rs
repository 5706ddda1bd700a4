//! The one place that knows all the games.

use std::rc::Rc;

use super::mines::MinesPage;
use super::page::{Offer, Page};
use crate::model::{Game, mines};
use crate::store::Store;

/// The games that the switcher offers.
pub const PLAYABLE: &[Game] = &[Game::Mines];

pub fn open_page(game: Game, store: &Store, seed: Option<u64>) -> Rc<dyn Page> {
    match game {
        Game::Mines | Game::Slide | Game::Gomoku => MinesPage::new(store, seed),
    }
}

/// The game that an offer is evidently meant for.
pub fn claimant(offer: &Offer) -> Option<Game> {
    match offer {
        Offer::PictureFile(_) | Offer::Picture(_) => Some(Game::Slide),
        Offer::Data { name, bytes } => {
            mines::formats::recognises(bytes, name).then_some(Game::Mines)
        }
    }
}
