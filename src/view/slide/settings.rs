//! What Slide remembers, and the forms that change it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::SlidePage;
use super::gallery::Picture;
use super::skin::{Colouring, Faces};
use crate::model::grid::Size;
use crate::model::slide::{MAX_SIDE, MIN_SIDE, checked_size};
use crate::store::Stored;
use crate::view::{dialogs, preferences};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SlideSettings {
    #[serde(deserialize_with = "playable_size")]
    pub size: Size,
    pub picture: Picture,
    pub faces: Faces,
    pub colouring: Colouring,
    pub arrows_move_gap: bool,
    pub hover: bool,
}

fn playable_size<'de, D: serde::Deserializer<'de>>(stored: D) -> Result<Size, D::Error> {
    let Size { width, height } = Size::deserialize(stored)?;
    checked_size(width.into(), height.into()).map_err(serde::de::Error::custom)
}

impl Default for SlideSettings {
    fn default() -> Self {
        Self {
            size: Size::new(3, 3),
            picture: Picture::default(),
            faces: Faces::default(),
            colouring: Colouring::default(),
            arrows_move_gap: false,
            hover: false,
        }
    }
}

impl Stored for SlideSettings {}

impl SlidePage {
    pub(super) fn change_settings(&self, change: impl FnOnce(&mut SlideSettings)) {
        self.settings.update(change);
        self.refresh();
    }

    pub(super) fn choose_size(self: &Rc<Self>, size: Size) {
        self.settings.update(|settings| settings.size = size);
        self.new_game();
    }

    pub(super) fn preference_groups(self: &Rc<Self>) -> Vec<adw::PreferencesGroup> {
        let settings = self.settings.get();
        let colouring = preferences::choice(
            self,
            &tr!("Colour of Numbers"),
            vec![
                (Colouring::Rows, tr!("By Row")),
                (Colouring::Fringes, tr!("By Fringe")),
                (Colouring::Plain, tr!("Plain")),
            ],
            settings.colouring,
            |page, colouring| page.change_settings(|settings| settings.colouring = colouring),
        );
        let arrows = preferences::switch(
            self,
            &tr!("Arrow Keys Move the Gap"),
            &tr!("Otherwise they move a tile"),
            settings.arrows_move_gap,
            |page, on| page.change_settings(|settings| settings.arrows_move_gap = on),
        );
        let hover = preferences::switch(
            self,
            &tr!("Move on Hover"),
            &tr!("Tiles slide as the pointer reaches them, with no click"),
            settings.hover,
            |page, on| page.change_settings(|settings| settings.hover = on),
        );
        vec![
            preferences::group(&tr!("Controls"), [arrows, hover]),
            preferences::group(&tr!("Tiles"), [colouring]),
        ]
    }

    pub(super) fn ask_for_size(self: &Rc<Self>) {
        let (rows, size) = preferences::size_rows(self.settings.get().size, MIN_SIDE..=MAX_SIDE);
        let start = glib::clone!(
            #[weak(rename_to = page)]
            self,
            move || page.choose_size(size.get())
        );
        let form = preferences::group("", rows);
        dialogs::ask(&self.frame, &tr!("Custom Board"), &form, &tr!("Play"), start);
    }
}
