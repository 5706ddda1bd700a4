//! The one place that knows all the games.

use std::path::Path;
use std::rc::Rc;

use super::gomoku::GomokuPage;
use super::mines::MinesPage;
use super::page::{Offer, Page};
use super::slide::SlidePage;
use crate::model::{Game, gomoku, mines, slide, text};
use crate::store::Store;

pub fn open_page(game: Game, store: &Store, seed: Option<u64>) -> Rc<dyn Page> {
    match game {
        Game::Mines => MinesPage::new(store, seed),
        Game::Slide => SlidePage::new(store, seed),
        Game::Gomoku => GomokuPage::new(store, seed),
    }
}

/// The game that an offer is evidently meant for.
pub fn claimant(offer: &Offer) -> Option<Game> {
    match offer {
        Offer::PictureFile(_) | Offer::Picture(_) => Some(Game::Slide),
        Offer::Data { bytes, .. } if slide::is_meant_as_position(&text::decode(bytes)) => {
            Some(Game::Slide)
        }
        Offer::Data { name, bytes } if mines::formats::recognises(bytes, name) => Some(Game::Mines),
        Offer::Data { name, bytes } => {
            gomoku::formats::recognises(bytes, name).then_some(Game::Gomoku)
        }
    }
}

pub fn names_game_file(name: &str) -> bool {
    mines::formats::Format::named(name).is_some() || gomoku::formats::Format::named(name).is_some()
}

/// The game that was typed in place of a file's name, if one was.
pub fn typed_game(argument: &Path) -> Option<&str> {
    argument.to_str().filter(|text| !argument.exists() && gomoku::formats::is_game_itself(text))
}
