//! What Gomoku remembers, and the forms that change it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::GomokuPage;
use super::commands::NUMBERS;
use crate::model::gomoku::engine::Level;
use crate::model::gomoku::rules::{Board, Rule};
use crate::model::gomoku::{Game, Opening, Seat};
use crate::store::Stored;
use crate::view::{dialogs, preferences};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GomokuSettings {
    pub size: u8,
    pub rule: Rule,
    pub opening: Opening,
    /// `None` for two players.
    pub level: Option<Level>,
    /// The person's, against the computer.
    pub seat: Seat,
    pub numbers: bool,
}

impl Default for GomokuSettings {
    fn default() -> Self {
        Self {
            size: Board::DEFAULT_SIZE,
            rule: Rule::default(),
            opening: Opening::default(),
            level: Some(Level::default()),
            seat: Seat::First,
            numbers: false,
        }
    }
}

impl Stored for GomokuSettings {}

impl GomokuSettings {
    pub fn new_game(self) -> Game {
        Board::new(self.size, self.rule)
            .map(|board| Game::new(board, self.opening))
            .unwrap_or_default()
    }
}

impl GomokuPage {
    pub(super) fn start_with(self: &Rc<Self>, change: impl FnOnce(&mut GomokuSettings)) {
        self.settings.update(change);
        self.new_game();
    }

    pub(super) fn show_numbers(self: &Rc<Self>, on: bool) {
        self.settings.update(|settings| settings.numbers = on);
        self.refresh();
    }

    pub(super) fn preference_groups(self: &Rc<Self>) -> Vec<adw::PreferencesGroup> {
        let numbers = preferences::switch(
            self,
            &(NUMBERS.label)(),
            &tr!("Each stone shows when it was played"),
            self.settings.get().numbers,
            Self::show_numbers,
        );
        vec![preferences::group(&trc!("Gomoku", "Board"), [numbers])]
    }

    pub(super) fn ask_for_size(self: &Rc<Self>) {
        let sizes = u32::from(*Board::SIZES.start())..=u32::from(*Board::SIZES.end());
        let (row, lines) =
            preferences::number(&tr!("Lines Each Way"), sizes, self.settings.get().size.into());
        let page = Rc::downgrade(self);
        let form = preferences::group("", [row]);
        dialogs::ask(
            &self.frame,
            &trc!("Gomoku", "Custom Board"),
            &form,
            &tr!("Play"),
            move || {
                let lines = preferences::typed(&lines) as u8;
                page.upgrade().inspect(|page| page.start_with(|all| all.size = lines));
            },
        );
    }
}
