//! Cell numbering for the solver: reading order inside a border one cell wide, so that every
//! cell of the board has eight neighbours at fixed offsets and no loop tests for an edge.

use crate::model::grid::{Pos, Size};

/// An index into a [`Lattice`].
pub type Cell = usize;

/// Some of a cell's eight neighbours: one bit for each, in reading order.
pub type Around = u8;

/// Cells within three steps of a centre: one bit for each, in rows of eight.
pub type Window = u64;

const WINDOW_ROW: usize = 8;
const WINDOW_CENTRE: usize = 3 * WINDOW_ROW + 3;

/// The window that holds only its centre.
pub const CENTRE: Window = 1 << WINDOW_CENTRE;

/// Each [`Around`] as a [`Window`] with the same centre.
const SPREAD: [Window; 256] = {
    let mut table = [0; 256];
    let mut around = 0;
    while around < 256 {
        let rows = (around & 7) | (around & 8) << 5 | (around & 16) << 6 | (around >> 5) << 16;
        table[around] = (rows as Window) << (WINDOW_CENTRE - WINDOW_ROW - 1);
        around += 1;
    }
    table
};

/// The places of the set bits, lowest first.
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}

/// The bit by which the neighbour in `direction` points back.
pub const fn opposite(direction: usize) -> Around {
    0x80 >> direction
}

pub fn window(around: Around) -> Window {
    SPREAD[usize::from(around)]
}

/// Neighbours of the cell at bit `place` of a window, which is at most two steps from the centre.
pub fn window_at(place: usize, around: Around) -> Window {
    window(around).rotate_left(place.wrapping_sub(WINDOW_CENTRE) as u32)
}

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    size: Size,
    stride: usize,
    steps: [isize; 8],
}

impl Lattice {
    pub fn new(size: Size) -> Self {
        let stride = usize::from(size.width) + 2;
        let row = stride as isize;
        Self { size, stride, steps: [-row - 1, -row, 1 - row, -1, 1, row - 1, row, row + 1] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of cells, with the border.
    pub fn area(&self) -> usize {
        self.stride * (usize::from(self.size.height) + 2)
    }

    /// The step from a cell to the one below it.
    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn cell(&self, pos: Pos) -> Cell {
        (usize::from(pos.y) + 1) * self.stride + usize::from(pos.x) + 1
    }

    pub fn pos(&self, cell: Cell) -> Pos {
        Pos::new((cell % self.stride - 1) as u8, (cell / self.stride - 1) as u8)
    }

    /// The eight cells around one of the board, in the order of an [`Around`].
    pub fn neighbours(&self, cell: Cell) -> [Cell; 8] {
        self.steps.map(|step| cell.wrapping_add_signed(step))
    }

    /// Whether two cells of the board are neighbours.
    pub fn touch(&self, a: Cell, b: Cell) -> bool {
        a.abs_diff(b) == 1 || a.abs_diff(b).abs_diff(self.stride) <= 1
    }

    pub fn around(&self, cell: Cell, around: Around) -> impl Iterator<Item = Cell> + Clone + use<> {
        let steps = self.steps;
        bits(around).map(move |direction| cell.wrapping_add_signed(steps[direction & 7]))
    }

    /// The cell at bit `place` of a window centred on `centre`.
    pub fn in_window(&self, centre: Cell, place: usize) -> Cell {
        centre + place / WINDOW_ROW * self.stride + place % WINDOW_ROW - 3 * self.stride - 3
    }

    pub fn within(&self, centre: Cell, window: Window) -> impl Iterator<Item = Cell> + use<> {
        let lattice = *self;
        bits(window).map(move |place| lattice.in_window(centre, place))
    }

    /// The neighbours of `pos` that are on the board.
    pub fn on_board(&self, pos: Pos) -> Around {
        let unless = |at_edge: bool, beyond: Around| if at_edge { !beyond } else { !0 };
        unless(pos.y == 0, 0b0000_0111)
            & unless(pos.x == 0, 0b0010_1001)
            & unless(pos.x + 1 == self.size.width, 0b1001_0100)
            & unless(pos.y + 1 == self.size.height, 0b1110_0000)
    }
}
