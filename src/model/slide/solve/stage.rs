//! One stage of the beam search, and how it scores a position.
//!
//! A large board is peeled a row or a column at a time, from its longer side, until what is left
//! can be solved whole. A tile costs its distance from home plus the square of that distance, which
//! favours bringing far tiles closer, so the later lines sort themselves while this one is placed.
//! Pairs of tiles in the wrong order within their home line cost extra.

use super::geometry::{Cell, Geometry, MAX_CELLS};
use crate::model::grid::{Pos, Size};

/// What is left is solved whole once no side is longer than this.
const LAST_SIDE: u8 = 5;

/// The cost of one unit of distance. The other weights were found by trial on random boards.
const UNIT: i32 = 64;
/// Tiles of the line being placed count double, and the extra fades by this for each later line.
const FADING: f32 = 0.7;
/// A tile of that line that is not yet home, and each step from the gap to the nearest such tile.
const STRAY: i32 = 3 * UNIT;
const GAP_STEP: i32 = 5 * UNIT;
/// A pair in the wrong order: in that line, in another, and in the last stage.
const CONFLICT_IN_LINE: i32 = 10 * UNIT;
const CONFLICT: i32 = 5 * UNIT;
const LAST_CONFLICT: i32 = 4 * UNIT;

/// A set of cells.
pub type Cells = u128;
/// The tile in each cell.
pub type Tiles = [Cell; MAX_CELLS];

/// The top left corner of what is left at each stage. It moves down a row or right a column.
pub fn corners(size: Size) -> Vec<Pos> {
    let next = |&Pos { x, y }: &Pos| {
        let (width, height) = (size.width - x, size.height - y);
        let peeled = if height >= width { Pos::new(x, y + 1) } else { Pos::new(x + 1, y) };
        (width.max(height) > LAST_SIDE).then_some(peeled)
    };
    std::iter::successors(Some(Pos::default()), next).collect()
}

fn reaches(corner: Pos, pos: Pos) -> bool {
    pos.x >= corner.x && pos.y >= corner.y
}

pub struct Stage<'a> {
    geometry: &'a Geometry,
    corner: Pos,
    /// Where the next stage begins, unless this is the last.
    next_corner: Option<Pos>,
    /// Whether each tile has to be home for the stage to end.
    due: Vec<bool>,
    /// By tile, then by cell.
    costs: Vec<[i32; MAX_CELLS]>,
    /// For each cell, the cells one step away, two steps away, and so on.
    surroundings: Vec<Vec<Cells>>,
}

impl<'a> Stage<'a> {
    /// The stage that begins at the first of `corners`, with the others still to come.
    pub fn new(geometry: &'a Geometry, corners: &[Pos]) -> Self {
        let next_corner = corners.get(1).copied();
        let stages_ahead = |tile| {
            corners[1..].iter().filter(|&&corner| reaches(corner, geometry.pos(tile))).count()
        };
        let due: Vec<bool> = geometry.cells().map(|tile| stages_ahead(tile) == 0).collect();
        let costs = geometry.cells().map(|tile| {
            let urgency = next_corner.map_or(0.0, |_| FADING.powi(stages_ahead(tile) as i32));
            let weight = UNIT + (UNIT as f32 * urgency) as i32;
            let stray = if next_corner.is_some() && due[usize::from(tile)] { STRAY } else { 0 };
            std::array::from_fn(|cell| {
                let (home, pos) = (geometry.pos(tile), geometry.pos(cell as Cell));
                let [dx, dy] = [home.x.abs_diff(pos.x), home.y.abs_diff(pos.y)].map(i32::from);
                if home == pos { 0 } else { stray + weight * (dx + dy + dx * dx + dy * dy) }
            })
        });
        let surroundings = geometry.cells().map(|centre| {
            let mut rings = vec![0; usize::from(geometry.size.width + geometry.size.height)];
            for cell in geometry.cells() {
                rings[usize::from(geometry.distance(centre, cell))] |= 1 << cell;
            }
            rings.split_off(1)
        });
        let (costs, surroundings) = (costs.collect(), surroundings.collect());
        Self { geometry, corner: corners[0], next_corner, due, costs, surroundings }
    }

    pub fn is_last(&self) -> bool {
        self.next_corner.is_none()
    }

    /// Whether a cell is still in play.
    pub fn contains(&self, cell: Cell) -> bool {
        reaches(self.corner, self.geometry.pos(cell))
    }

    /// `cell` as a set if the tile there is due and not home, or else the empty set.
    pub fn stray(&self, tile: Cell, cell: Cell) -> Cells {
        Cells::from(self.due[usize::from(tile)] & (tile != cell)) << cell
    }

    /// The cost of a position, and the cells of its strays.
    pub fn assess(&self, tiles: &Tiles) -> (i32, Cells) {
        let (mut distances, mut conflicts, mut strays) = (0, 0, 0);
        for (cell, &tile) in self.geometry.cells().zip(tiles) {
            if tile != self.geometry.gap_tile() && self.contains(cell) {
                distances += self.costs[usize::from(tile)][usize::from(cell)];
                conflicts += self.row_conflicts(tiles, tile, cell);
                conflicts += self.column_conflicts(tiles, tile, cell);
                strays |= self.stray(tile, cell);
            }
        }
        (distances + conflicts / 2, strays)
    }

    /// What sliding the tile at `from` into the gap adds to the cost.
    pub fn change(&self, tiles: &Tiles, from: Cell, gap: Cell) -> i32 {
        let tile = tiles[usize::from(from)];
        let costs = &self.costs[usize::from(tile)];
        let conflicts = if self.geometry.pos(from).x == self.geometry.pos(gap).x {
            self.row_conflicts(tiles, tile, gap) - self.row_conflicts(tiles, tile, from)
        } else {
            self.column_conflicts(tiles, tile, gap) - self.column_conflicts(tiles, tile, from)
        };
        costs[usize::from(gap)] - costs[usize::from(from)] + conflicts
    }

    /// The cost of the gap being far from the work.
    pub fn idleness(&self, gap: Cell, strays: Cells) -> i32 {
        if self.is_last() {
            return 0;
        }
        let rings = &self.surroundings[usize::from(gap)];
        GAP_STEP * rings.iter().position(|ring| ring & strays != 0).unwrap_or(0) as i32
    }

    #[inline]
    fn row_conflicts(&self, tiles: &Tiles, tile: Cell, cell: Cell) -> i32 {
        let (geometry, y) = (self.geometry, self.geometry.pos(cell).y);
        if geometry.pos(tile).y != y {
            return 0;
        }
        let row = (self.corner.x..geometry.size.width).map(|x| Pos::new(x, y));
        self.conflict_weight(|next| y < next.y)
            * self.out_of_order(tiles, tile, cell, row, |home| home.y == y)
    }

    #[inline]
    fn column_conflicts(&self, tiles: &Tiles, tile: Cell, cell: Cell) -> i32 {
        let (geometry, x) = (self.geometry, self.geometry.pos(cell).x);
        if geometry.pos(tile).x != x {
            return 0;
        }
        let column = (self.corner.y..geometry.size.height).map(|y| Pos::new(x, y));
        self.conflict_weight(|next| x < next.x)
            * self.out_of_order(tiles, tile, cell, column, |home| home.x == x)
    }

    fn conflict_weight(&self, is_being_placed: impl Fn(Pos) -> bool) -> i32 {
        match self.next_corner {
            Some(next) if is_being_placed(next) => CONFLICT_IN_LINE,
            Some(_) => CONFLICT,
            None => LAST_CONFLICT,
        }
    }

    /// How many tiles that belong in `line` are on the wrong side of `tile`, were it at `cell`.
    fn out_of_order(
        &self,
        tiles: &Tiles,
        tile: Cell,
        cell: Cell,
        line: impl Iterator<Item = Pos>,
        belongs: impl Fn(Pos) -> bool,
    ) -> i32 {
        let geometry = self.geometry;
        let conflicts = |place: Cell| {
            let other = tiles[usize::from(place)];
            let counts = (other != geometry.gap_tile()) & belongs(geometry.pos(other));
            i32::from(counts & ((place < cell) != (other < tile)))
        };
        line.map(|pos| conflicts(geometry.cell(pos))).sum()
    }
}
