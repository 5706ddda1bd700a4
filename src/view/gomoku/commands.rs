//! The commands of Gomoku, and its New menu.

use std::rc::Rc;

use gtk::gio;

use super::settings::GomokuSettings;
use super::{GomokuPage, names};
use crate::model::gomoku::engine::Level;
use crate::model::gomoku::rules::{Board, Rule, Stone};
use crate::model::gomoku::{Move, Opening, Phase, Seat};
use crate::model::grid::Size;
use crate::view::commands::*;

const LISTED_SIZES: [u8; 2] = [11, Board::DEFAULT_SIZE];

pub const TAKE_BLACK: Command = Command::unlisted("take-black", || trc!("take a colour", "Black"));
pub const TAKE_WHITE: Command = Command::unlisted("take-white", || trc!("take a colour", "White"));
pub const ADD_TWO: Command = Command::unlisted("add-two", || tr!("Add Two"));
pub const TRY_AGAIN: Command = Command::unlisted("try-again", || tr!("Try Again"));
pub const NUMBERS: Command =
    Command::new("numbers", || tr!("Move Numbers"), &["<Control>m"], Place::View);
const RESIGN: Command = Command::new("resign", || tr!("Resign"), &["<Control>g"], Place::Play);
const SAVE_PSQ: Command =
    Command::new("save-psq", || tr!("Save Game for Piskvork…"), &[], Place::Share);
const SIZE: Command = Command::unlisted("size", String::new);
const OPPONENT: Command = Command::unlisted("opponent", String::new);
const RULE: Command = Command::unlisted("rule", String::new);
const SEAT: Command = Command::unlisted("seat", String::new);
const SWAP2: Command = Command::unlisted("swap2", || tr!("Swap2 Opening"));

pub fn new_menu() -> gio::Menu {
    let size = |lines| choice(SIZE, &names::size(Size::new(lines, lines)), lines);
    let levels = Level::ALL.map(Some).into_iter().chain([None]);
    let opponents = levels.map(|level| choice(OPPONENT, &names::opponent(level), level));
    let rules = Rule::ALL.map(|rule| choice(RULE, &rule.name(), rule));
    let seats =
        [(Seat::First, tr!("Black, Moving First")), (Seat::Second, tr!("White, Moving Second"))];
    let seats = seats.map(|(seat, label)| choice(SEAT, &label, seat));
    menu([
        LISTED_SIZES.map(size).into_iter().chain([item(CUSTOM)]).collect(),
        opponents.collect(),
        vec![
            gio::MenuItem::new_submenu(Some(&tr!("Your Colour")), &menu([seats.into()])),
            gio::MenuItem::new_submenu(
                Some(&tr!("Rule")),
                &menu([rules.into(), vec![item(SWAP2)]]),
            ),
        ],
    ])
}

pub fn add(page: &Rc<GomokuPage>) {
    let actions = &page.actions;
    actions.add(page, NEW, GomokuPage::new_game);
    actions.add(page, PREVIOUS, |page| _ = page.autosave.unshelve().map(|game| page.start(game)));
    actions.add(page, UNDO.labelled(|| trc!("Gomoku", "Undo")), |page| page.session.undo());
    actions.add(page, REDO.labelled(|| trc!("Gomoku", "Redo")), |page| page.session.redo());
    actions.add(page, HINT, GomokuPage::ask_for_hint);
    actions.add(page, RESIGN, |page| {
        let resignation = page.session.contest().resignation();
        resignation.inspect(|&mv| page.play(mv));
    });
    actions.add(page, REVIEW, GomokuPage::review_current);
    actions.add(page, RECORDS, GomokuPage::show_records);

    actions.add(page, SAVE, |page| page.save_game("sgf"));
    actions.add(page, SAVE_PSQ, |page| page.save_game("psq"));
    actions.add(page, COPY.labelled(|| tr!("Copy Moves")), GomokuPage::copy_moves);
    actions.add_toggle(page, NUMBERS, GomokuPage::show_numbers);
    actions.add_zoom(page.board.surface());

    actions.add(page, PLAY_HINT, |page| _ = page.coach.advice().map(|mv| page.play(mv)));
    actions.add(page, TAKE_BLACK, |page| page.play(Move::Take(Stone::Black)));
    actions.add(page, TAKE_WHITE, |page| page.play(Move::Take(Stone::White)));
    actions.add(page, ADD_TWO, |page| page.play(Move::AddTwo));
    actions.add(page, PLAY_ON, |page| page.play_on(0));
    actions.add(page, TRY_AGAIN, |page| page.play_on(1));
    actions.add(page, BACK, |page| page.show_screen(None));

    actions.add(page, CUSTOM, GomokuPage::ask_for_size);
    add_setting(page, SIZE, |settings| &mut settings.size);
    add_setting(page, OPPONENT, |settings| &mut settings.level);
    add_setting(page, RULE, |settings| &mut settings.rule);
    add_setting(page, SEAT, |settings| &mut settings.seat);
    actions.add_toggle(page, SWAP2, |page, on| {
        page.start_with(|settings| {
            settings.opening = if on { Opening::Swap2 } else { Opening::Free }
        });
    });
}

/// Radio items that each change one setting and start a game.
fn add_setting<T: serde::de::DeserializeOwned + 'static>(
    page: &Rc<GomokuPage>,
    command: Command,
    field: fn(&mut GomokuSettings) -> &mut T,
) {
    page.actions.add_choice(page, command, move |page, value| {
        page.start_with(|settings| *field(settings) = value)
    });
}

/// Enables what applies to the screen and the game as they are now.
pub fn update(page: &GomokuPage) {
    let (actions, contest, settings) = (&page.actions, page.session.contest(), page.settings.get());
    let live = page.reviewer.borrow().is_none();
    let laying = matches!(contest.game.phase(), Phase::Laying { .. });
    let has_stones = !live || !contest.game.stones().is_empty();
    for (command, enabled) in [
        (PREVIOUS, page.autosave.has_shelved()),
        (UNDO, live && contest.can_undo()),
        (REDO, live && contest.game.can_redo()),
        (HINT, live && contest.awaits_person() && !laying),
        (PLAY_HINT, live && page.coach.advice().is_some()),
        (RESIGN, live && contest.resignation().is_some()),
        (REVIEW, live && contest.game.outcome().is_some()),
        (BACK, !live || page.coach.has_thought()),
        (SAVE, has_stones),
        (SAVE_PSQ, has_stones),
        (COPY, has_stones),
        (SEAT, settings.level.is_some()),
    ] {
        actions.enable(command, enabled);
    }
    actions.set_state(NUMBERS, settings.numbers);
    actions.set_state(SWAP2, settings.opening == Opening::Swap2);
    actions.set_choice(SIZE, settings.size);
    actions.set_choice(OPPONENT, settings.level);
    actions.set_choice(RULE, settings.rule);
    actions.set_choice(SEAT, settings.seat);
}
