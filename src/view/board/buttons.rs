//! The grid's buttons, which stand for a rectangle of the board.

use gtk::prelude::*;

use super::cell::CellButton;
use crate::model::grid::{Pos, Size};
use crate::view::slices;

#[derive(Default)]
pub struct Buttons {
    pub grid: gtk::Grid,
    rows: Vec<Vec<CellButton>>,
    /// The cell that the top left button stands for.
    pub first: Pos,
}

impl Buttons {
    pub fn new() -> Self {
        let grid = gtk::Grid::builder().row_homogeneous(true).column_homogeneous(true).build();
        grid.set_direction(gtk::TextDirection::Ltr);
        Self { grid, ..Self::default() }
    }

    /// Grows to at least `wanted`, and says whether it had to.
    pub fn grow(&mut self, wanted: Size, new_button: impl Fn(Pos) -> CellButton) -> bool {
        let had = self.size();
        let size = Size::new(had.width.max(wanted.width), had.height.max(wanted.height));
        if size == had {
            return false;
        }
        self.rows.resize(size.height.into(), Vec::new());
        for place in size.positions().filter(|&place| !had.contains(place)) {
            let button = new_button(place);
            self.grid.attach(&button, place.x.into(), place.y.into(), 1, 1);
            self.rows[usize::from(place.y)].push(button);
        }
        true
    }

    /// Hides the grid now and takes it apart later, which is slow while a screen reader listens.
    pub fn retire(self) {
        self.grid.set_visible(false);
        // GTK counts the siblings before each child that leaves, so the first goes first.
        let buttons = std::iter::successors(self.grid.first_child(), gtk::Widget::next_sibling);
        let widgets: Vec<_> = buttons.chain([self.grid.upcast()]).collect();
        slices::while_idle(widgets.into_iter(), |widget| widget.unparent());
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows.first().map_or(0, Vec::len) as u8, self.rows.len() as u8)
    }

    pub fn at(&self, pos: Pos) -> Option<CellButton> {
        let row = self.rows.get(usize::from(pos.y.checked_sub(self.first.y)?))?;
        row.get(usize::from(pos.x.checked_sub(self.first.x)?)).cloned()
    }
}
