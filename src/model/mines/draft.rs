//! A board that is being drawn in the editor.

use super::Layout;
use crate::model::grid::{Grid, Pos, Size};
use crate::model::history::History;

#[derive(Clone, Debug)]
pub struct Draft {
    original: Layout,
    versions: History<Layout>,
}

impl Draft {
    pub fn empty(size: Size) -> Self {
        let original =
            Layout::new(&Grid::filled(size, false)).expect("the size is that of a board");
        Self { original, versions: History::default() }
    }

    pub fn layout(&self) -> &Layout {
        self.versions.done().last().unwrap_or(&self.original)
    }

    pub fn replace(&mut self, layout: Layout) {
        if layout != *self.layout() {
            self.versions.push(layout);
        }
    }

    /// Does nothing if that would leave no safe cell. A mine on the starting cell clears it.
    pub fn toggle_mine(&mut self, pos: Pos) {
        let layout = self.layout();
        self.redraw(&Grid::from_fn(layout.size(), |cell| layout.is_mine(cell) != (cell == pos)));
    }

    pub fn toggle_start(&mut self, pos: Pos) {
        if !self.layout().is_mine(pos) {
            let start = Some(pos).filter(|&pos| self.layout().start() != Some(pos));
            self.versions.push(self.layout().clone().starting_at(start));
        }
    }

    /// Keeps the mines that still fit, but for the last if they would fill the board.
    pub fn resize(&mut self, size: Size) {
        let layout = self.layout();
        let mut mines =
            Grid::from_fn(size, |pos| layout.size().contains(pos) && layout.is_mine(pos));
        mines[size.pos(size.area() - 1)] &= mines.cells().contains(&false);
        self.redraw(&mines);
    }

    pub fn history(&self) -> &History<Layout> {
        &self.versions
    }

    pub fn undo(&mut self) {
        self.versions.undo();
    }

    pub fn redo(&mut self) {
        self.versions.redo();
    }

    fn redraw(&mut self, mines: &Grid<bool>) {
        if let Ok(layout) = Layout::new(mines) {
            self.versions.push(layout.starting_at(self.layout().start()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_keep_a_playable_board_and_can_be_undone() {
        let mut draft = Draft::empty(Size::new(2, 1));
        draft.toggle_start(Pos::new(0, 0));
        assert_eq!(draft.layout().to_string(), "2x1/0@0,0\n..\n");
        draft.toggle_mine(Pos::new(0, 0));
        draft.toggle_mine(Pos::new(1, 0));
        assert_eq!(draft.layout().to_string(), "2x1/1\n*.\n");
        draft.resize(Size::new(1, 1));
        assert_eq!(draft.layout().to_string(), "1x1/0\n.\n");
        draft.undo();
        draft.undo();
        assert_eq!(draft.layout().start(), Some(Pos::new(0, 0)));
        draft.redo();
        draft.resize(Size::new(3, 2));
        assert_eq!(draft.layout().to_string(), "3x2/1\n*..\n...\n");
    }
}
