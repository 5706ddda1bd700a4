//! A board's cells as indices, with what the searches' inner loops ask about them.

use crate::model::grid::{Pos, Size};
use crate::model::slide::position::steps_between;
use crate::model::slide::{Direction, MAX_SIDE};

pub const MAX_CELLS: usize = MAX_SIDE as usize * MAX_SIDE as usize;

/// A cell's index in reading order. A tile goes by the index of its home.
pub type Cell = u8;

pub struct Geometry {
    pub size: Size,
    /// Long enough for any index, which spares the bounds checks.
    places: [Pos; 256],
    neighbours: Vec<Vec<Cell>>,
}

impl Geometry {
    pub fn new(size: Size) -> Self {
        let beside =
            |pos| Direction::ALL.into_iter().filter_map(move |way| way.ahead(pos, 1, size));
        let cells = |pos| beside(pos).map(|near| size.index(near) as Cell).collect();
        let places = std::array::from_fn(|index| size.pos(index));
        Self { size, places, neighbours: size.positions().map(cells).collect() }
    }

    pub fn cells(&self) -> std::ops::Range<Cell> {
        0..self.size.area() as Cell
    }

    /// What the gap counts as among the tiles.
    pub fn gap_tile(&self) -> Cell {
        self.cells().end - 1
    }

    pub fn cell(&self, pos: Pos) -> Cell {
        self.size.index(pos) as Cell
    }

    pub fn pos(&self, cell: Cell) -> Pos {
        self.places[usize::from(cell)]
    }

    pub fn neighbours(&self, cell: Cell) -> &[Cell] {
        &self.neighbours[usize::from(cell)]
    }

    pub fn distance(&self, a: Cell, b: Cell) -> u8 {
        steps_between(self.pos(a), self.pos(b))
    }

    /// The way a tile moves from one cell to its neighbour.
    pub fn direction(&self, from: Cell, to: Cell) -> Direction {
        Direction::between(self.pos(from), self.pos(to)).expect("the cells are neighbours")
    }
}
