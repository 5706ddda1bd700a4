//! The commands of Mines, and what each does on whichever screen is shown.

use std::rc::Rc;

use gtk::gio;

use super::{MinesPage, Screen, names};
use crate::model::live::LiveGameProperties;
use crate::model::mines::{Action, Board, Mode, Origin, Setup};
use crate::view::commands::*;

pub const OPEN_REST: Command =
    Command::new("open-rest", || tr!("Open the Rest"), &["<Shift>Return"], Place::Unlisted);
pub const PLAY_CLASSIC: Command = Command::unlisted("play-classic", || tr!("Play Classic"));
pub const ODDS: Command = Command::new("odds", || tr!("Show Odds"), &["<Control>d"], Place::View);
pub const FLAG_MODE: Command =
    Command::new("flag-mode", || tr!("Flag Mode"), &["<Control>f"], Place::View);
pub const SAVE_BOARD: Command =
    Command::new("save-board", || tr!("Save Board…"), &["<Control><Shift>s"], Place::Share);
pub const SAVE_MBF: Command =
    Command::new("save-mbf", || tr!("Save Board as MBF…"), &[], Place::Share);
pub const COPY_MBF: Command =
    Command::new("copy-mbf", || tr!("Copy Board as MBF"), &[], Place::Share);
pub const EDITOR: Command =
    Command::new("editor", || tr!("Board Editor"), &["<Control>e"], Place::Open);
pub const RESIZE: Command = Command::unlisted("resize", || tr!("Size…"));
pub const LEVEL: Command = Command::unlisted("level", String::new);
pub const MODE: Command = Command::unlisted("mode", String::new);

pub fn new_menu() -> gio::Menu {
    let mut boards: Vec<_> =
        Board::LEVELS.map(|board| choice(LEVEL, &names::level(board), board)).into();
    boards.push(item(CUSTOM));
    let modes =
        [Mode::NoGuess, Mode::Classic].map(|mode| choice(MODE, &names::origin(mode.into()), mode));
    menu([boards, modes.into()])
}

pub fn add(page: &Rc<MinesPage>) {
    let actions = &page.actions;
    actions.add(page, NEW, MinesPage::new_game);
    actions.add(page, RETRY, MinesPage::retry);
    // It went into the records as abandoned, so it goes on as a game from a review does.
    actions.add(page, PREVIOUS, |page| {
        if let Some(setup) = page.autosave.unshelve() {
            page.start(Setup { assisted: true, ..setup });
        }
    });
    actions.add(page, UNDO, |page| page.take_back(Action::Undo));
    actions.add(page, REDO, |page| page.take_back(Action::Redo));
    actions.add_toggle(page, PAUSE, |page, paused| page.session.set_paused(paused));
    actions.add(page, HINT, MinesPage::ask_for_hint);
    actions.add(page, REVIEW, MinesPage::review_current);
    actions.add(page, RECORDS, MinesPage::show_records);
    actions.add(page, EDITOR, MinesPage::open_editor);

    actions.add(page, SAVE, MinesPage::save_replay);
    actions.add(page, SAVE_BOARD, |page| page.save_board("mines"));
    actions.add(page, SAVE_MBF, |page| page.save_board("mbf"));
    actions.add(page, COPY.labelled(|| tr!("Copy Board")), MinesPage::copy_layout);
    actions.add(page, COPY_MBF, MinesPage::copy_mbf);

    actions.add_toggle(page, ODDS, MinesPage::show_odds);
    actions.add_toggle(page, FLAG_MODE, MinesPage::set_flag_mode);
    actions.add_zoom(page.board.surface());

    actions.add(page, PLAY_HINT, MinesPage::play_hint);
    actions.add(page, OPEN_REST, |page| page.session.act(Action::OpenRest));
    actions.add(page, PLAY_ON, MinesPage::play_on);
    actions.add(page, RESIZE, MinesPage::ask_for_draft_size);
    actions.add(page, BACK, |page| {
        page.coach.put_hint_away();
        page.show_screen(Screen::Play);
    });
    actions.add(page, PLAY_CLASSIC, |page| {
        page.start(Setup::new(page.settings.get().board, Origin::Classic))
    });

    actions.add(page, CUSTOM, MinesPage::ask_for_custom_board);
    actions.add_choice(page, LEVEL, |page, board| {
        page.change_settings(|settings| settings.board = board);
        page.new_game();
    });
    actions.add_choice(page, MODE, |page, mode| {
        page.change_settings(|settings| settings.mode = mode);
        page.new_game();
    });
}

/// Enables what applies to the screen and the game as they are now.
pub fn update(page: &MinesPage) {
    let (actions, attempt, screen) = (&page.actions, page.session.attempt(), page.screen.borrow());
    let (game, settings) = (attempt.game(), page.settings.get());
    let at_play = matches!(*screen, Screen::Play);
    let live = at_play && !page.session.paused();
    let open = live && game.outcome().is_none();
    let has_layout = !at_play || game.layout().is_some();
    let (can_undo, can_redo) = match &*screen {
        Screen::Edit(editor) => (editor.draft.can_undo(), editor.draft.can_redo()),
        _ => (live && game.can_undo(), live && game.can_redo()),
    };
    for (command, enabled) in [
        (PREVIOUS, page.autosave.has_shelved()),
        (UNDO, can_undo),
        (REDO, can_redo),
        (PAUSE, at_play && attempt.is_under_way()),
        (HINT, open),
        (ODDS, open),
        (PLAY_HINT, open && page.coach.has_hint()),
        (OPEN_REST, live && game.can_open_rest()),
        (REVIEW, at_play && game.outcome().is_some()),
        (BACK, !at_play || page.coach.has_hint()),
        (SAVE, has_layout && !matches!(*screen, Screen::Edit(_))),
        (RETRY, has_layout && !matches!(*screen, Screen::Edit(_))),
        (SAVE_BOARD, has_layout),
        (SAVE_MBF, has_layout),
        (COPY, has_layout),
        (COPY_MBF, has_layout),
    ] {
        actions.enable(command, enabled);
    }
    actions.set_state(PAUSE, page.session.paused());
    actions.set_state(ODDS, page.coach.shows_odds());
    actions.set_state(FLAG_MODE, page.hands.flag_mode.get());
    actions.set_choice(LEVEL, settings.board);
    actions.set_choice(MODE, settings.mode);
}
