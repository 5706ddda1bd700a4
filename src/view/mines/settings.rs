//! What Mines remembers, and the forms that change it.

use std::rc::Rc;

use adw::prelude::*;
use serde::{Deserialize, Serialize};

use super::MinesPage;
use crate::model::mines::{Board, Controls, FirstClick, MAX_SIDE, Mode, generator};
use crate::store::Stored;
use crate::view::{dialogs, preferences};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MinesSettings {
    pub board: Board,
    pub mode: Mode,
    pub first_click: FirstClick,
    pub controls: Controls,
    pub mouse_long_press: bool,
    /// How many of the coach's tips for beginners have been shown.
    pub tips_seen: usize,
}

impl Default for MinesSettings {
    fn default() -> Self {
        Self {
            board: Board::default(),
            mode: Mode::default(),
            first_click: FirstClick::default(),
            controls: Controls { question_marks: false, click_chords: true },
            mouse_long_press: false,
            tips_seen: 0,
        }
    }
}

impl Stored for MinesSettings {}

impl MinesPage {
    pub(super) fn change_settings(&self, change: impl FnOnce(&mut MinesSettings)) {
        self.settings.update(change);
        let settings = self.settings.get();
        self.session.set_preferences(settings.controls, settings.first_click);
    }

    pub(super) fn preference_groups(self: &Rc<Self>) -> Vec<adw::PreferencesGroup> {
        let settings = self.settings.get();
        let switch = |title: String, subtitle: String, on, set: fn(&mut MinesSettings, bool)| {
            preferences::switch(self, &title, &subtitle, on, move |page, on| {
                page.change_settings(|all| set(all, on))
            })
        };
        let controls = [
            switch(
                tr!("Chord With One Click"),
                tr!("A double click, both buttons and the middle button always chord"),
                settings.controls.click_chords,
                |settings, on| settings.controls.click_chords = on,
            ),
            switch(
                tr!("Question Marks"),
                tr!("Flagging a cell a second time marks it as doubtful"),
                settings.controls.question_marks,
                |settings, on| settings.controls.question_marks = on,
            ),
            switch(
                tr!("Hold the Pointer to Flag"),
                tr!("For a touchpad. On a touchscreen, a long press always flags"),
                settings.mouse_long_press,
                |settings, on| settings.mouse_long_press = on,
            ),
        ];
        let opening = switch(
            tr!("First Click Opens an Area"),
            tr!("Otherwise it is merely safe"),
            settings.first_click == FirstClick::Opening,
            |settings, on| {
                settings.first_click = if on { FirstClick::Opening } else { FirstClick::Safe }
            },
        );
        vec![
            preferences::group(&tr!("Controls"), controls),
            preferences::group(&tr!("Classic Boards"), [opening]),
        ]
    }

    pub(super) fn ask_for_custom_board(self: &Rc<Self>) {
        let settings = self.settings.get();
        let ([width_row, height_row], size) =
            preferences::size_rows(settings.board.size(), 1..=MAX_SIDE);
        let (mines_row, mines) =
            preferences::number(&tr!("Number of Mines"), 0..=9999, settings.board.mines() as u32);
        let no_guess = gtk::Switch::builder().active(settings.mode == Mode::NoGuess).build();
        let mode_row = preferences::row(&tr!("No Guessing"), "", &no_guess);
        mode_row.set_activatable_widget(Some(&no_guess));

        let read = Rc::new(glib::clone!(
            #[weak]
            mines,
            #[strong]
            size,
            #[upgrade_or_default]
            move || {
                let size = size.get();
                mines.adjustment().set_upper(size.area() as f64 - 1.0);
                let count = (preferences::typed(&mines) as usize).min(size.area() - 1);
                mines.set_value(count as f64);
                Board::new(size.width.into(), size.height.into(), count).unwrap_or_default()
            }
        ));
        let check = glib::clone!(
            #[weak]
            mode_row,
            #[weak]
            no_guess,
            #[strong]
            read,
            move || {
                let board = read();
                let possible = generator::supports(board);
                if possible != no_guess.is_sensitive() {
                    no_guess.set_sensitive(possible);
                    no_guess.set_active(possible && settings.mode == Mode::NoGuess);
                }
                mode_row.set_subtitle(&if possible { String::new() } else { too_dense(board) });
            }
        );
        check();
        for spin in size.buttons().chain([mines]) {
            spin.connect_value_changed(glib::clone!(
                #[strong]
                check,
                move |_| check()
            ));
        }

        let form = preferences::group("", [width_row, height_row, mines_row, mode_row.upcast()]);
        let start = glib::clone!(
            #[weak(rename_to = page)]
            self,
            move || {
                page.change_settings(|settings| {
                    settings.board = read();
                    if no_guess.is_sensitive() {
                        settings.mode =
                            if no_guess.is_active() { Mode::NoGuess } else { Mode::Classic };
                    }
                });
                page.new_game();
            }
        );
        dialogs::ask(&self.frame, &tr!("Custom Board"), &form, &tr!("Play"), start);
    }
}

/// Why a board is Classic although No Guessing was asked for.
pub fn too_dense(board: Board) -> String {
    trn!(
        "With more than {n} mine, a board of this size nearly always needs a guess, so it is Classic.",
        "With more than {n} mines, a board of this size nearly always needs a guess, so it is Classic.",
        generator::most_mines(board.size()),
    )
}
