//! Exhaustive search on a board of any size, with no tables.
//!
//! Every tile needs its Manhattan distance in moves. Of the tiles that are in their home row, all
//! but a longest increasing subsequence must also leave it and come back, at two moves each, and
//! likewise for columns. One move changes that count for at most one line.

use super::geometry::{Cell, Geometry};
use super::{Budget, Exact, Stopped};
use crate::model::grid::Pos;
use crate::model::slide::{Direction, Position, Route};

#[derive(Clone, Copy)]
enum Line {
    Row(u8),
    Column(u8),
}

pub struct Search {
    geometry: Geometry,
    tiles: Vec<Cell>,
    gap: Cell,
}

impl Search {
    pub fn new(position: &Position) -> Self {
        let geometry = Geometry::new(position.size());
        Self { tiles: position.homes().to_vec(), gap: geometry.cell(position.gap()), geometry }
    }
}

impl Exact for Search {
    fn lower_bound(&self) -> usize {
        let Self { geometry, tiles, gap } = self;
        let distance = |cell| usize::from(geometry.distance(cell, tiles[usize::from(cell)]));
        let rows = (0..geometry.size.height).map(Line::Row);
        let lines = rows.chain((0..geometry.size.width).map(Line::Column));
        geometry.cells().filter(|cell| cell != gap).map(distance).sum::<usize>()
            + lines.map(|line| detours(geometry, tiles, line)).sum::<usize>()
    }

    fn within(&mut self, length: usize, budget: &mut Budget) -> Result<Option<Route>, Stopped> {
        let mut walk = Walk { geometry: &self.geometry, tiles: self.tiles.clone(), budget };
        let found = walk.descend(self.gap, self.gap, self.lower_bound(), length)?;
        Ok(found.map(Route::from_last))
    }
}

struct Walk<'a, 'b> {
    geometry: &'a Geometry,
    tiles: Vec<Cell>,
    budget: &'a mut Budget<'b>,
}

impl Walk<'_, '_> {
    /// The moves to the goal, last first.
    fn descend(
        &mut self,
        gap: Cell,
        came_from: Cell,
        needed: usize,
        allowed: usize,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        if needed == 0 {
            return Ok(Some(Vec::new()));
        }
        self.budget.spend(1)?;
        let geometry = self.geometry;
        for &cell in geometry.neighbours(gap).iter().filter(|&&cell| cell != came_from) {
            let tile = self.tiles[usize::from(cell)];
            let line = crossed_home_line(geometry.pos(tile), geometry.pos(cell), geometry.pos(gap));
            let share = |tiles: &[Cell], cell| {
                let detours = line.map_or(0, |line| detours(geometry, tiles, line));
                usize::from(geometry.distance(tile, cell)) + detours
            };
            let others = needed - share(&self.tiles, cell);
            self.tiles.swap(gap.into(), cell.into());
            let needed = others + share(&self.tiles, gap);
            if needed < allowed
                && let Some(mut moves) = self.descend(cell, gap, needed, allowed - 1)?
            {
                moves.push(geometry.direction(cell, gap));
                return Ok(Some(moves));
            }
            self.tiles.swap(gap.into(), cell.into());
        }
        Ok(None)
    }
}

/// The row or column of `home`, if a step from one cell to the other enters or leaves it.
fn crossed_home_line(home: Pos, from: Pos, to: Pos) -> Option<Line> {
    if from.x == to.x {
        (home.y == from.y || home.y == to.y).then_some(Line::Row(home.y))
    } else {
        (home.x == from.x || home.x == to.x).then_some(Line::Column(home.x))
    }
}

/// The extra moves that the tiles at home in a line need to pass each other.
fn detours(geometry: &Geometry, tiles: &[Cell], line: Line) -> usize {
    let size = geometry.size;
    // Patience sorting, with a bit for the place that tops each pile.
    let (mut tops, mut detours) = (0u32, 0);
    let mut visit = |pos, belongs: bool, place: u8| {
        if belongs && tiles[size.index(pos)] != geometry.gap_tile() {
            let higher = tops >> place << place;
            detours += 2 * usize::from(higher != 0);
            tops = tops & !(higher & higher.wrapping_neg()) | 1 << place;
        }
    };
    let with_home = |pos| (pos, geometry.pos(tiles[size.index(pos)]));
    match line {
        Line::Row(y) => (0..size.width)
            .map(|x| with_home(Pos::new(x, y)))
            .for_each(|(pos, home)| visit(pos, home.y == y, home.x)),
        Line::Column(x) => (0..size.height)
            .map(|y| with_home(Pos::new(x, y)))
            .for_each(|(pos, home)| visit(pos, home.x == x, home.y)),
    }
    detours
}
