//! A board that is being drawn in the editor.

use super::{Layout, MAX_SIDE};
use crate::model::grid::{Grid, Pos, Size};
use crate::model::history::History;

const BEFORE: usize = 0;
const AFTER: usize = 1;

#[derive(Clone, Debug)]
pub struct Draft {
    layout: Layout,
    edits: History<Edit>,
}

/// The difference between two layouts, so that a long history of a large board stays small.
#[derive(Clone, Debug)]
struct Edit {
    /// The cells that hold a mine in only one of them.
    flipped: Vec<Pos>,
    sizes: [Size; 2],
    starts: [Option<Pos>; 2],
}

fn has_mine(layout: &Layout, pos: Pos) -> bool {
    layout.size().contains(pos) && layout.is_mine(pos)
}

impl Edit {
    fn between(before: &Layout, after: &Layout) -> Self {
        let everywhere = Size::new(MAX_SIDE, MAX_SIDE).positions();
        let flipped = everywhere.filter(|&pos| has_mine(before, pos) != has_mine(after, pos));
        let layouts = [before, after];
        Self {
            flipped: flipped.collect(),
            sizes: layouts.map(Layout::size),
            starts: layouts.map(Layout::start),
        }
    }

    /// The layout on one `side` of the edit, from the layout on the other.
    fn cross(&self, layout: &Layout, side: usize) -> Layout {
        let size = self.sizes[side];
        let mut mines = Grid::from_fn(size, |pos| has_mine(layout, pos));
        self.flipped.iter().filter(|&&pos| size.contains(pos)).for_each(|&pos| mines[pos] ^= true);
        Layout::new(&mines).expect("it was a layout before").starting_at(self.starts[side])
    }
}

impl Draft {
    pub fn empty(size: Size) -> Self {
        let layout = Layout::new(&Grid::filled(size, false)).expect("the size is that of a board");
        Self { layout, edits: History::default() }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn replace(&mut self, layout: Layout) {
        if layout != self.layout {
            self.edits.push(Edit::between(&self.layout, &layout));
            self.layout = layout;
        }
    }

    /// Does nothing if that would leave no safe cell. A mine on the starting cell clears it.
    pub fn toggle_mine(&mut self, pos: Pos) {
        let layout = &self.layout;
        self.redraw(&Grid::from_fn(layout.size(), |cell| layout.is_mine(cell) != (cell == pos)));
    }

    pub fn toggle_start(&mut self, pos: Pos) {
        if !self.layout.is_mine(pos) {
            let start = Some(pos).filter(|&pos| self.layout.start() != Some(pos));
            self.replace(self.layout.clone().starting_at(start));
        }
    }

    /// Keeps the mines that still fit, but for the last if they would fill the board.
    pub fn resize(&mut self, size: Size) {
        let mut mines = Grid::from_fn(size, |pos| has_mine(&self.layout, pos));
        mines[size.pos(size.area() - 1)] &= mines.cells().contains(&false);
        self.redraw(&mines);
    }

    pub fn can_undo(&self) -> bool {
        self.edits.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.edits.can_redo()
    }

    pub fn undo(&mut self) {
        if let Some(edit) = self.edits.undo() {
            self.layout = edit.cross(&self.layout, BEFORE);
        }
    }

    pub fn redo(&mut self) {
        if let Some(edit) = self.edits.redo() {
            self.layout = edit.cross(&self.layout, AFTER);
        }
    }

    fn redraw(&mut self, mines: &Grid<bool>) {
        if let Ok(layout) = Layout::new(mines) {
            self.replace(layout.starting_at(self.layout.start()));
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::model::Random;

    #[test]
    fn undo_and_redo_pass_through_every_layout_that_was_drawn() {
        let (mut draft, mut random) = (Draft::empty(Size::new(3, 3)), Random::seed_from_u64(1));
        let mut drawn = vec![draft.layout().clone()];
        for _ in 0..300 {
            let pos = draft.layout().size().positions().choose(&mut random).unwrap();
            match random.random_range(0..8) {
                0 => draft.resize(Size::new(random.random_range(1..6), random.random_range(1..6))),
                1 => draft.toggle_start(pos),
                _ => draft.toggle_mine(pos),
            }
            drawn.push(draft.layout().clone());
        }
        drawn.dedup();
        for layout in drawn.iter().rev() {
            assert_eq!(draft.layout(), layout);
            draft.undo();
        }
        for layout in &drawn {
            assert_eq!(draft.layout(), layout);
            draft.redo();
        }
    }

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
