//! The grid's buttons, which stand for a rectangle of the board.

use gtk::prelude::*;

use super::cell::CellButton;
use crate::model::grid::{Pos, Size};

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
    pub fn grow(&mut self, wanted: Size, new_button: impl Fn() -> CellButton) -> bool {
        let had = self.size();
        let size = Size::new(had.width.max(wanted.width), had.height.max(wanted.height));
        if size == had {
            return false;
        }
        self.rows.resize(size.height.into(), Vec::new());
        for place in size.positions().filter(|&place| !had.contains(place)) {
            let button = new_button();
            self.grid.attach(&button, place.x.into(), place.y.into(), 1, 1);
            self.rows[usize::from(place.y)].push(button);
        }
        true
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows.first().map_or(0, Vec::len) as u8, self.rows.len() as u8)
    }

    pub fn at(&self, pos: Pos) -> Option<CellButton> {
        let row = self.rows.get(usize::from(pos.y.checked_sub(self.first.y)?))?;
        row.get(usize::from(pos.x.checked_sub(self.first.x)?)).cloned()
    }
}
