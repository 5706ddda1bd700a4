//! Each command is declared once. Actions, accelerators, menus and the list of shortcuts follow.

use std::cell::RefCell;

use glib::clone::{Downgrade, Upgrade};
use gtk::gio;
use gtk::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::board::Surface;

/// Where the main menu lists a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Play,
    Open,
    /// In a submenu, for saving, copying and pasting.
    Share,
    /// In a submenu.
    View,
    App,
    /// In the header bar, and not the menu.
    Switcher,
    /// Reached from elsewhere, such as the coach's line.
    Unlisted,
}

#[derive(Clone, Copy)]
pub struct Command {
    pub name: &'static str,
    pub label: fn() -> String,
    pub keys: &'static [&'static str],
    pub place: Place,
}

impl Command {
    pub const fn new(
        name: &'static str,
        label: fn() -> String,
        keys: &'static [&'static str],
        place: Place,
    ) -> Self {
        Self { name, label, keys, place }
    }

    /// A command that only the coach's line or the New menu offers.
    pub const fn unlisted(name: &'static str, label: fn() -> String) -> Self {
        Self::new(name, label, &[], Place::Unlisted)
    }

    /// The same action and keys under a game's own words.
    #[must_use]
    pub const fn labelled(self, label: fn() -> String) -> Self {
        Self { label, ..self }
    }

    /// The action's full name when a game has added it.
    pub fn in_game(&self) -> String {
        format!("{GAME}.{}", self.name)
    }
}

/// The prefix of the actions of the game that is shown.
pub const GAME: &str = "game";

pub const NEW: Command =
    Command::new("new", || tr!("New Game"), &["<Control>n", "F2"], Place::Play);
pub const RETRY: Command = Command::new("retry", || tr!("Retry"), &["<Control>r"], Place::Play);
pub const PREVIOUS: Command =
    Command::new("previous", || tr!("Resume Previous Game"), &["<Control><Shift>n"], Place::Play);
pub const UNDO: Command = Command::new("undo", || tr!("Undo"), &["<Control>z"], Place::Play);
pub const REDO: Command =
    Command::new("redo", || tr!("Redo"), &["<Control><Shift>z", "<Control>y"], Place::Play);
pub const PAUSE: Command =
    Command::new("pause", || tr!("Pause"), &["<Control>p", "Pause"], Place::Play);
pub const HINT: Command = Command::new("hint", || tr!("Hint"), &["<Control>h"], Place::Play);
pub const REVIEW: Command =
    Command::new("review", || tr!("Review"), &["<Control><Shift>r"], Place::Play);
pub const SAVE: Command = Command::new("save", || tr!("Save Game…"), &["<Control>s"], Place::Share);
pub const COPY: Command = Command::new("copy", || tr!("Copy"), &["<Control>c"], Place::Share);
pub const RECORDS: Command =
    Command::new("records", || tr!("Records"), &["<Control>t"], Place::App);

pub const CUSTOM: Command = Command::unlisted("custom", || tr!("Custom…"));
pub const PLAY_AGAIN: Command = NEW.labelled(|| tr!("Play Again"));
pub const PLAY_HINT: Command =
    Command::new("play-hint", || tr!("Play the Hint"), &["<Control>Return"], Place::Unlisted);
pub const PLAY_ON: Command = Command::unlisted("play-on", || tr!("Play On From Here"));
/// Leaves a review or an editor, or puts a hint away.
pub const BACK: Command =
    Command::new("back", || tr!("Back to the Game"), &["Escape"], Place::Unlisted);

const ZOOM_STEP: f64 = 1.25;
const ZOOM_IN: Command = Command::new(
    "zoom-in",
    || tr!("Zoom In"),
    &["<Control>plus", "<Control>equal", "<Control>KP_Add"],
    Place::View,
);
const ZOOM_OUT: Command = Command::new(
    "zoom-out",
    || tr!("Zoom Out"),
    &["<Control>minus", "<Control>KP_Subtract"],
    Place::View,
);
const ZOOM_FIT: Command =
    Command::new("zoom-fit", || tr!("Fit to Window"), &["<Control>0"], Place::View);

/// The actions of one game, or of the window. Handlers get an owner that is held weakly.
pub struct Actions {
    prefix: &'static str,
    group: gio::SimpleActionGroup,
    commands: RefCell<Vec<Command>>,
}

impl Default for Actions {
    fn default() -> Self {
        Self::with_prefix(GAME)
    }
}

impl Actions {
    pub fn with_prefix(prefix: &'static str) -> Self {
        Self { prefix, group: gio::SimpleActionGroup::new(), commands: RefCell::default() }
    }

    pub fn add<O: Owner>(&self, owner: &O, command: Command, run: impl Fn(&O) + 'static) {
        let (action, owner) = (gio::SimpleAction::new(command.name, None), owner.downgrade());
        action.connect_activate(move |_, _| owner.upgrade().iter().for_each(&run));
        self.insert(command, &action);
    }

    /// `run` hears the state asked for, and the owner confirms it through [`Self::set_state`].
    pub fn add_toggle<O: Owner>(
        &self,
        owner: &O,
        command: Command,
        run: impl Fn(&O, bool) + 'static,
    ) {
        let action = gio::SimpleAction::new_stateful(command.name, None, &false.to_variant());
        self.insert_stateful(owner, command, &action, run);
    }

    /// Like [`Self::add_toggle`], for radio items made by [`choice`].
    pub fn add_choice<O: Owner, T: DeserializeOwned>(
        &self,
        owner: &O,
        command: Command,
        run: impl Fn(&O, T) + 'static,
    ) {
        let action = gio::SimpleAction::new_stateful(
            command.name,
            Some(glib::VariantTy::STRING),
            &"".to_variant(),
        );
        self.insert_stateful(owner, command, &action, move |owner, json: String| {
            serde_json::from_str(&json).into_iter().for_each(|value| run(owner, value));
        });
    }

    /// The commands of a board that can be zoomed.
    pub fn add_zoom(&self, board: &Surface) {
        self.add(board, ZOOM_IN, |board| board.zoom_by(ZOOM_STEP));
        self.add(board, ZOOM_OUT, |board| board.zoom_by(1.0 / ZOOM_STEP));
        self.add(board, ZOOM_FIT, Surface::zoom_to_fit);
    }

    pub fn enable(&self, command: Command, enabled: bool) {
        self.action(command).inspect(|action| action.set_enabled(enabled));
    }

    pub fn set_state(&self, command: Command, state: impl ToVariant) {
        self.action(command).inspect(|action| action.set_state(&state.to_variant()));
    }

    pub fn set_choice(&self, command: Command, value: impl Serialize) {
        self.set_state(command, target(value));
    }

    pub fn has(&self, command: Command) -> bool {
        self.group.has_action(command.name)
    }

    /// Makes these the actions of `window` under their prefix, with their accelerators.
    pub fn install(&self, window: &impl IsA<gtk::Window>) {
        window.as_ref().insert_action_group(self.prefix, Some(&self.group));
        let Some(application) = window.as_ref().application() else { return };
        for (action, command) in self.commands().filter(|(_, command)| !command.keys.is_empty()) {
            application.set_accels_for_action(&action, command.keys);
        }
    }

    /// Each command with its action's full name, in the order they were added.
    pub fn commands(&self) -> impl Iterator<Item = (String, Command)> + use<> {
        let (prefix, commands) = (self.prefix, self.commands.borrow().clone());
        commands.into_iter().map(move |command| (format!("{prefix}.{}", command.name), command))
    }

    fn action(&self, command: Command) -> Option<gio::SimpleAction> {
        self.group.lookup_action(command.name).and_downcast()
    }

    fn insert(&self, command: Command, action: &gio::SimpleAction) {
        self.group.add_action(action);
        self.commands.borrow_mut().push(command);
    }

    fn insert_stateful<O: Owner, T: FromVariant>(
        &self,
        owner: &O,
        command: Command,
        action: &gio::SimpleAction,
        run: impl Fn(&O, T) + 'static,
    ) {
        let owner = owner.downgrade();
        action.connect_change_state(move |_, state| {
            if let (Some(owner), Some(state)) =
                (owner.upgrade(), state.and_then(glib::Variant::get))
            {
                run(&owner, state);
            }
        });
        self.insert(command, action);
    }
}

/// An `Rc` or a GObject.
pub trait Owner: Downgrade<Weak: Upgrade<Strong = Self> + 'static> {}

impl<T: Downgrade<Weak: Upgrade<Strong = T> + 'static>> Owner for T {}

/// A radio item that sets a game's choice to `value`.
pub fn choice(command: Command, label: &str, value: impl Serialize) -> gio::MenuItem {
    let item = gio::MenuItem::new(Some(label), None);
    item.set_action_and_target_value(Some(&command.in_game()), Some(&target(value).to_variant()));
    item
}

fn target(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("a choice can be written")
}

/// A plain item for a game's command.
pub fn item(command: Command) -> gio::MenuItem {
    gio::MenuItem::new(Some(&(command.label)()), Some(&command.in_game()))
}

/// A menu with a separator between its sections.
pub fn menu(sections: impl IntoIterator<Item = Vec<gio::MenuItem>>) -> gio::Menu {
    let menu = gio::Menu::new();
    for items in sections {
        let section = gio::Menu::new();
        items.iter().for_each(|item| section.append_item(item));
        menu.append_section(None, &section);
    }
    menu
}

pub fn main_menu(game: &Actions, window: &Actions) -> gio::Menu {
    let items = |place| -> Vec<_> {
        let commands = game.commands().chain(window.commands());
        commands
            .filter(|(_, command)| command.place == place)
            .map(|(action, command)| gio::MenuItem::new(Some(&(command.label)()), Some(&action)))
            .collect()
    };
    let submenu =
        |title: String, place| gio::MenuItem::new_submenu(Some(&title), &menu([items(place)]));
    let mut middle = items(Place::Open);
    middle
        .extend([submenu(tr!("Save and Share"), Place::Share), submenu(tr!("View"), Place::View)]);
    menu([items(Place::Play), middle, items(Place::App)])
}
