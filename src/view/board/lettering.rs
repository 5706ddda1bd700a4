//! The outlines of the numbers and letters on a board.
//!
//! Cells come in every size. Asking for a font in each would be slow, and would fill the caches of
//! Pango and cairo with glyphs for as long as the window is resized. So each text is outlined once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gtk::{cairo, pango};

/// Large enough that cairo's rounding of a path does not show.
const OUTLINED_SIZE: f64 = 256.0;

/// A text in a font of size 1, with its baseline at 0.
pub struct Outline {
    path: cairo::Path,
    /// The middle of the ink.
    pub centre: (f64, f64),
}

type Outlines = HashMap<(pango::FontDescription, String), Option<Rc<Outline>>>;

thread_local!(static OUTLINES: RefCell<Outlines> = RefCell::default());

impl Outline {
    /// `text` in the boldest face of `font`'s family.
    pub fn of(font: &pango::FontDescription, text: &str) -> Option<Rc<Self>> {
        OUTLINES.with_borrow_mut(|known| {
            let trace = || Self::trace(font.clone(), text).ok().map(Rc::new);
            known.entry((font.clone(), text.to_owned())).or_insert_with(trace).clone()
        })
    }

    /// Adds the outline to the path of `cr`, in a font of `size`.
    pub fn append_to(&self, cr: &cairo::Context, size: f64) {
        cr.scale(size / OUTLINED_SIZE, size / OUTLINED_SIZE);
        cr.append_path(&self.path);
    }

    fn trace(mut font: pango::FontDescription, text: &str) -> Result<Self, cairo::Error> {
        font.set_weight(pango::Weight::Ultrabold);
        font.set_absolute_size(OUTLINED_SIZE * f64::from(pango::SCALE));
        let cr = cairo::Context::new(cairo::ImageSurface::create(cairo::Format::A8, 1, 1)?)?;
        let layout = pangocairo::functions::create_layout(&cr);
        layout.set_font_description(Some(&font));
        layout.set_text(text);
        cr.move_to(0.0, -f64::from(layout.baseline()) / f64::from(pango::SCALE));
        pangocairo::functions::layout_path(&cr, &layout);
        let (left, top, right, bottom) = cr.fill_extents()?;
        let middle = |from: f64, to: f64| (from + to) / 2.0 / OUTLINED_SIZE;
        Ok(Self { path: cr.copy_path()?, centre: (middle(left, right), middle(top, bottom)) })
    }
}
