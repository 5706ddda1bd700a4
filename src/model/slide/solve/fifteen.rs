//! Exhaustive search on 4×4.
//!
//! The lower bound is the larger of two sums from the [`Tables`]: one for the position, and one for
//! its mirror image in the main diagonal, which is just as far from the goal.
//!
//! Table reads miss the cache, and a plain depth-first search would wait for each in turn. This one
//! descends with a batch of positions at a time. It lists their moves, reads all the entries, then
//! keeps the survivors, in loops with no unpredictable branch, so that the reads overlap.

use super::geometry::Geometry;
use super::tables::{self, GROUP_SLOTS, GROUPS, Placement, Tables};
use super::{Budget, Exact, Stopped};
use crate::model::slide::{Position, Route};

const BATCH: usize = 128;

/// The slot of the tile whose home is each cell. The gap has the last.
const SLOTS: [u8; 16] = {
    let (mut slots, mut slot) = ([15; 16], 0);
    while slot < 15 {
        slots[GROUPS[slot / GROUP_SLOTS][slot % GROUP_SLOTS] as usize] = slot as u8;
        slot += 1;
    }
    slots
};

const fn mirrored(cell: u8) -> u8 {
    cell % 4 * 4 + cell / 4
}

/// The position as one of the two sums sees it.
#[derive(Clone, Copy, Default)]
struct View {
    /// The cell of the tile in each slot, four bits each.
    cells: u64,
    /// The distance of each group, a byte each.
    distances: u32,
}

impl View {
    fn new(tiles: impl Iterator<Item = (u8, u8)>, gap: u8, tables: &Tables) -> Self {
        let cells =
            tiles.map(|(cell, tile)| u64::from(cell) << (4 * SLOTS[usize::from(tile)])).sum();
        let distance = |group| u32::from(tables.distance(group, placement(cells, group), gap));
        Self {
            cells,
            distances: (0..GROUPS.len()).map(|group| distance(group) << (8 * group)).sum(),
        }
    }

    /// The sum fits a byte, so one multiplication adds the distances up.
    fn sum(self) -> u8 {
        (self.distances.wrapping_mul(0x0101_0101) >> 24) as u8
    }
}

fn placement(cells: u64, group: usize) -> Placement {
    (cells >> (4 * GROUP_SLOTS * group)) as Placement
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The tile in each cell, four bits each, with 0 in the gap.
    tiles: u64,
    /// Plain, then mirrored.
    views: [View; 2],
    gap: u8,
    came_from: u8,
    /// An index into the layer above.
    parent: u16,
}

/// A move under examination. The views are filled in one after the other.
#[derive(Clone, Copy, Default)]
struct Trial {
    parent: u16,
    from: u8,
    group: u8,
    /// First where the table's entry is, then the entry itself.
    entry: u32,
    views: [View; 2],
}

pub struct Search<'a> {
    tables: &'a Tables,
    geometry: Geometry,
    /// The cells beside each cell, padded with the cell itself.
    beside: [[u8; 4]; 16],
    /// The positions being explored at each depth.
    layers: Vec<Vec<Node>>,
    trials: Vec<Trial>,
}

impl<'a> Search<'a> {
    pub fn new(position: &Position, tables: &'a Tables) -> Self {
        let geometry = Geometry::new(Tables::SIZE);
        let gap = geometry.cell(position.gap());
        let tiles = (0..).zip(position.homes().iter().copied()).filter(|&(cell, _)| cell != gap);
        let image = tiles.clone().map(|(cell, tile)| (mirrored(cell), mirrored(tile)));
        let root = Node {
            views: [View::new(tiles.clone(), gap, tables), View::new(image, mirrored(gap), tables)],
            tiles: tiles.map(|(cell, tile)| u64::from(tile) << (4 * cell)).sum(),
            gap,
            came_from: gap,
            parent: 0,
        };
        let beside = std::array::from_fn(|cell| {
            let near = geometry.neighbours(cell as u8);
            std::array::from_fn(|way| near.get(way).copied().unwrap_or(cell as u8))
        });
        let trials = vec![Trial::default(); 4 * BATCH];
        Self { tables, geometry, beside, layers: vec![vec![root]], trials }
    }

    /// Whether the goal is reached at `length`, from the positions at `depth`.
    fn descend(
        &mut self,
        depth: usize,
        length: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let count = self.layers[depth].len();
        if depth == length {
            return Ok(count > 0);
        }
        budget.spend(count)?;
        let batch = count.div_ceil(count.div_ceil(BATCH).max(1)).max(1);
        for first in (0..count).step_by(batch) {
            let allowed = (length - depth - 1) as u8;
            let moves = self.list(depth, first..count.min(first + batch));
            let moves = self.sift::<0>(depth, moves, allowed);
            let moves = self.sift::<1>(depth, moves, allowed);
            self.make(depth, moves);
            if self.descend(depth + 1, length, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Lists the moves from some of a layer's positions, and counts them.
    fn list(&mut self, depth: usize, parents: std::ops::Range<usize>) -> usize {
        let mut count = 0;
        for (parent, node) in (parents.start as u16..).zip(&self.layers[depth][parents]) {
            for from in self.beside[usize::from(node.gap % 16)] {
                let trial = &mut self.trials[count];
                (trial.parent, trial.from) = (parent, from);
                count += usize::from((from != node.gap) & (from != node.came_from));
            }
        }
        count
    }

    /// Keeps those of the first `count` trials that one view puts within `allowed` of the goal.
    fn sift<const SIDE: usize>(&mut self, depth: usize, count: usize, allowed: u8) -> usize {
        let seen = |cell| if SIDE == 0 { cell } else { mirrored(cell) };
        let (layer, trials) = (&self.layers[depth][..], &mut self.trials[..count]);
        for trial in &mut *trials {
            let parent = &layer[usize::from(trial.parent)];
            let slot = SLOTS[usize::from(seen(parent.tile(trial.from)))];
            let group = usize::from(slot) / GROUP_SLOTS;
            let mut view = parent.views[SIDE];
            view.cells ^= u64::from(seen(trial.from ^ parent.gap)) << (4 * slot);
            (trial.views[SIDE], trial.group) = (view, group as u8);
            trial.entry = tables::index(group, placement(view.cells, group));
        }
        for trial in &mut *trials {
            trial.entry = self.tables.entry(trial.entry).into();
        }
        let mut kept = 0;
        for at in 0..count {
            let mut trial = trials[at];
            let (view, shift) = (&mut trial.views[SIDE], 8 * trial.group);
            let before = (view.distances >> shift) as u8;
            let after = tables::step(before, trial.entry as u16, seen(trial.from));
            view.distances ^= u32::from(before ^ after) << shift;
            let survives = view.sum() <= allowed;
            trials[kept] = trial;
            kept += usize::from(survives);
        }
        kept
    }

    /// Makes the first `count` trials the layer below.
    fn make(&mut self, depth: usize, count: usize) {
        let (above, below) = self.layers.split_at_mut(depth + 1);
        below[0].clear();
        below[0].extend(self.trials[..count].iter().map(
            |&Trial { parent, from, views, .. }| {
                let node = &above[depth][usize::from(parent)];
                let tile = u64::from(node.tile(from));
                let tiles = node.tiles ^ tile << (4 * from) ^ tile << (4 * node.gap);
                Node { tiles, views, gap: from, came_from: node.gap, parent }
            },
        ));
    }
}

impl Node {
    fn tile(&self, cell: u8) -> u8 {
        (self.tiles >> (4 * cell) & 15) as u8
    }
}

impl Exact for Search<'_> {
    fn lower_bound(&self) -> usize {
        let [plain, image] = self.layers[0][0].views.map(View::sum);
        plain.max(image).into()
    }

    fn within(&mut self, length: usize, budget: &mut Budget) -> Result<Option<Route>, Stopped> {
        self.layers.resize_with(length + 1, Vec::new);
        Ok(self.descend(0, length, budget)?.then(|| {
            let mut index = 0;
            Route::from_last(self.layers[1..].iter().rev().map(|layer| {
                let node = layer[index];
                index = node.parent.into();
                self.geometry.direction(node.gap, node.came_from)
            }))
        }))
    }
}
