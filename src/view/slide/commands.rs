//! The commands of Slide.

use std::rc::Rc;

use gtk::gio;

use super::gallery::Picture;
use super::skin::Faces;
use super::{SlidePage, Veil, names};
use crate::model::grid::Size;
use crate::model::live::LiveGameProperties;
use crate::view::commands::*;
use crate::view::dialogs;

pub const START: Command = Command::unlisted("start", || tr!("Start"));
pub const PEEK: Command = Command::new("peek", || tr!("Peek"), &["<Control>d"], Place::View);
pub const SOLVE: Command =
    Command::new("solve", || tr!("Solve For Me"), &["<Control><Shift>h"], Place::Play);
pub const STOP: Command = BACK.labelled(|| tr!("Stop"));
pub const OPEN_PHOTO: Command = Command::unlisted("open-photo", || tr!("Open a Photo…"));
const SIZE: Command = Command::unlisted("size", String::new);
const PICTURE: Command = Command::unlisted("picture", String::new);
const FACES: Command = Command::unlisted("faces", String::new);

const SIZES: [Size; 4] = [Size::new(3, 3), Size::new(4, 4), Size::new(5, 5), Size::new(6, 6)];
const ALL_FACES: [Faces; 3] = [Faces::Picture, Faces::Numbers, Faces::Both];

pub fn new_menu() -> gio::Menu {
    let sizes = SIZES.map(|size| choice(SIZE, &names::size(size), size));
    let pictures = Picture::ALL.map(|picture| choice(PICTURE, &picture.title(), picture));
    let titles = [tr!("Picture"), tr!("Numbers"), tr!("Picture and Numbers")];
    let faces = ALL_FACES.map(|faces| choice(FACES, &titles[faces as usize], faces));
    menu([
        sizes.into_iter().chain([item(CUSTOM)]).collect(),
        pictures.into_iter().chain([item(OPEN_PHOTO)]).collect(),
        faces.into(),
    ])
}

pub fn add(page: &Rc<SlidePage>) {
    let actions = &page.actions;
    actions.add(page, NEW, SlidePage::new_game);
    actions.add(page, RETRY, SlidePage::retry);
    actions.add(page, PREVIOUS, |page| _ = page.autosave.unshelve().map(|game| page.start(game)));
    actions.add(page, UNDO, |page| page.session.undo());
    actions.add(page, REDO, |page| page.session.redo());
    actions.add_toggle(page, PAUSE, |page, paused| page.session.set_paused(paused));
    actions.add(page, HINT, SlidePage::ask_for_hint);
    actions.add(page, SOLVE, SlidePage::solve_for_player);
    actions.add(page, REVIEW, SlidePage::review_current);
    actions.add(page, RECORDS, SlidePage::show_records);
    actions.add(page, COPY.labelled(|| tr!("Copy Position")), |page| {
        dialogs::copy(&page.frame, &page.shown_position().to_string());
    });
    actions
        .add_toggle(page, PEEK.labelled(|| tr!("Peek at the Picture")), |page, on| page.peek(on));

    actions.add(page, START, |page| page.peek(false));
    actions.add(page, PLAY_HINT, SlidePage::play_hint);
    actions.add(page, PLAY_ON, SlidePage::play_on);
    actions.add(page, BACK, |page| {
        page.coach.dismiss();
        page.peek(false);
        page.show_screen(None);
    });

    actions.add(page, CUSTOM, SlidePage::ask_for_size);
    actions.add(page, OPEN_PHOTO, SlidePage::ask_for_photo);
    actions.add_choice(page, SIZE, SlidePage::choose_size);
    actions.add_choice(page, PICTURE, SlidePage::choose_picture);
    actions.add_choice(page, FACES, |page, faces| {
        page.change_settings(|settings| settings.faces = faces)
    });
}

/// Enables what applies to the screen and the game as they are now.
pub fn update(page: &SlidePage) {
    let (actions, game, settings) = (&page.actions, page.session.game(), page.settings.get());
    let (at_play, veil) = (page.reviewer.borrow().is_none(), page.veil.get());
    let open = at_play && !page.session.paused() && !game.is_won();
    let own_hands = open && !page.coach.is_solving();
    for (command, enabled) in [
        (PREVIOUS, page.autosave.has_shelved()),
        (UNDO, own_hands && game.can_undo()),
        (REDO, own_hands && game.can_redo()),
        (RETRY, !at_play || game.has_begun()),
        (PAUSE, at_play && page.session.is_under_way()),
        (HINT, open),
        (SOLVE, own_hands),
        (PLAY_HINT, own_hands && page.coach.hint().is_some()),
        (PEEK, open && veil != Veil::Preview),
        (REVIEW, at_play && game.is_won()),
        (BACK, !at_play || veil == Veil::Peek || page.coach.is_busy()),
    ] {
        actions.enable(command, enabled);
    }
    actions.set_state(PAUSE, page.session.paused());
    actions.set_state(PEEK, veil == Veil::Peek);
    actions.set_choice(SIZE, settings.size);
    actions.set_choice(PICTURE, settings.picture);
    actions.set_choice(FACES, settings.faces);
}
