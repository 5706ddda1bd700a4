//! The grid's buttons, which stand for a rectangle of the board.

use gtk::prelude::*;

use super::cell::CellButton;
use crate::model::grid::{Pos, Size};
use crate::view::{slices, tree};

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
        let places = size.positions().filter(|&place| !had.contains(place));
        let added: Vec<_> = places.map(|place| (place, new_button(place))).collect();
        added.iter().rev().for_each(|(place, button)| self.attach_first(button, *place));
        added.into_iter().for_each(|(place, button)| self.rows[usize::from(place.y)].push(button));
        true
    }

    /// GTK counts the siblings before each child that comes or goes, so children do both in front.
    fn attach_first(&self, button: &CellButton, place: Pos) {
        button.insert_after(&self.grid, gtk::Widget::NONE);
        let layout = self.grid.layout_manager().map(|layout| layout.layout_child(button));
        let cell: gtk::GridLayoutChild = layout.and_downcast().expect("a grid has a grid's layout");
        cell.set_column(place.x.into());
        cell.set_row(place.y.into());
    }

    /// Hides the grid now and takes it apart later, which is slow while a screen reader listens.
    pub fn retire(self) {
        self.grid.set_visible(false);
        let buttons = tree::children(&self.grid);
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
