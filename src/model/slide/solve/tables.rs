//! Pattern tables for 4×4.
//!
//! The tiles are split into groups of six, six and three. For every placement of a group and of
//! the gap, a table knows the fewest moves of that group's tiles that bring them home, other tiles
//! moving for free. The three distances add up to a lower bound.
//!
//! Moving a group's tile changes its distance by exactly one, so the second-lowest bit of the new
//! distance says which way. That one bit is all that is stored: sixteen for each placement, one
//! for each cell the gap may be in.

use rayon::prelude::*;

use crate::model::cancel::Cancel;
use crate::model::grid::Size;

/// The tiles of each group, by their homes. A tile's slot is its place in the groups end to end.
pub(super) const GROUPS: [&[u8]; 3] = [&[4, 5, 8, 9, 12, 13], &[3, 6, 7, 10, 11, 14], &[0, 1, 2]];
pub(super) const GROUP_SLOTS: usize = 6;
const CELLS: usize = 16;
const GOAL_GAP: u8 = 15;

/// A set of cells.
type Cells = u16;

/// The cells of a group's tiles, four bits for each. Bits beyond the group's are ignored.
pub(super) type Placement = u32;

/// The worth of each tile's digit in a placement's rank, and where each group's entries begin.
const LAYOUT: ([[u32; GROUP_SLOTS]; 3], [u32; 4]) = {
    let (mut worths, mut starts) = ([[0; GROUP_SLOTS]; 3], [0; 4]);
    let mut group = 0;
    while group < GROUPS.len() {
        let (mut slot, mut worth) = (GROUPS[group].len(), 1);
        while slot > 0 {
            slot -= 1;
            worths[group][slot] = worth;
            worth *= (CELLS - slot) as u32;
        }
        starts[group + 1] = starts[group] + worth;
        group += 1;
    }
    (worths, starts)
};

pub struct Tables {
    /// Little-endian [`Cells`], so that they are the same in memory and on any disk.
    bytes: Vec<u8>,
}

impl Tables {
    pub const SIZE: Size = Size::new(4, 4);
    /// The length of [`Self::bytes`].
    pub const BYTES: usize = LAYOUT.1[GROUPS.len()] as usize * size_of::<Cells>();

    /// Takes a second or two. `None` if cancelled.
    pub fn build(cancel: &Cancel) -> Option<Self> {
        let groups = (0..GROUPS.len()).into_par_iter().map(|group| build_group(group, cancel));
        let groups: Vec<Vec<Cells>> = groups.collect::<Option<_>>()?;
        let mut bytes = Vec::with_capacity(Self::BYTES);
        bytes.extend(groups.into_iter().flatten().flat_map(Cells::to_le_bytes));
        Some(Self { bytes })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The caller vouches that these came from [`Self::bytes`].
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        (bytes.len() == Self::BYTES).then_some(Self { bytes })
    }

    #[inline]
    pub(super) fn entry(&self, index: u32) -> Cells {
        Cells::from_le_bytes(self.bytes.as_chunks().0[index as usize])
    }

    /// A group's whole distance, found by walking downhill to the goal.
    pub(super) fn distance(&self, group: usize, placement: Placement, gap: u8) -> u8 {
        let tiles = GROUPS[group].iter().zip(cells_of(group, placement));
        let steps = |(&a, b): (&u8, u8)| (a % 4).abs_diff(b % 4) + (a / 4).abs_diff(b / 4);
        let parity = tiles.map(steps).sum::<u8>() % 2;
        let second_bit = (self.entry(index(group, placement)) >> gap & 1) as u8;
        // Right modulo 4, which is enough to tell down from up.
        let mut level = 2 * second_bit + parity;
        let mut state = State::new(group, placement, gap);
        for distance in 0..u8::MAX {
            let mut lower = None;
            state.for_each_move(group, |placement, gap| {
                if step(level, self.entry(index(group, placement)), gap) != level.wrapping_add(1) {
                    lower = Some(State::new(group, placement, gap));
                }
            });
            let Some(lower) = lower else { return distance };
            (state, level) = (lower, level.wrapping_sub(1));
        }
        0
    }
}

impl std::fmt::Debug for Tables {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Tables").finish_non_exhaustive()
    }
}

/// A group's distance after one of its tiles has moved, from the distance before.
#[inline]
pub(super) fn step(before: u8, entry: Cells, gap: u8) -> u8 {
    let up = before.wrapping_add(1);
    up.wrapping_sub((up ^ ((entry >> gap) as u8) << 1) & 2)
}

/// Where a placement's entry is. Each digit is a cell's rank among those still free.
#[inline]
pub(super) fn index(group: usize, placement: Placement) -> u32 {
    let mut ranks = 0xfedc_ba98_7654_3210_u64;
    let mut index = LAYOUT.1[group];
    for (slot, worth) in LAYOUT.0[group].iter().enumerate() {
        let shift = 4 * (placement >> (4 * slot) & 15);
        index += (ranks >> shift & 15) as u32 * worth;
        ranks = ranks.wrapping_sub(0x1111_1111_1111_1110 << shift);
    }
    index
}

fn cells_of(group: usize, placement: Placement) -> impl Iterator<Item = u8> {
    (0..GROUPS[group].len()).map(move |slot| (placement >> (4 * slot) & 15) as u8)
}

fn beside(cells: Cells) -> Cells {
    cells << 4 | cells >> 4 | (cells & 0x7777) << 1 | (cells & 0xeeee) >> 1
}

/// A group's tiles, and the cells that the gap can reach without moving them.
#[derive(Clone, Copy)]
struct State {
    placement: Placement,
    reach: Cells,
}

impl State {
    fn new(group: usize, placement: Placement, gap: u8) -> Self {
        let free = !cells_of(group, placement).fold(0, |taken: Cells, cell| taken | 1 << cell);
        let mut reach: Cells = 1 << gap;
        while beside(reach) & free & !reach != 0 {
            reach |= beside(reach) & free;
        }
        Self { placement, reach }
    }

    /// Gives the placement and the gap after each move of one of the group's tiles.
    fn for_each_move(self, group: usize, mut visit: impl FnMut(Placement, u8)) {
        for (slot, cell) in cells_of(group, self.placement).enumerate() {
            let mut targets = beside(1 << cell) & self.reach;
            while targets != 0 {
                let change = Placement::from(cell) ^ targets.trailing_zeros();
                visit(self.placement ^ change << (4 * slot), cell);
                targets &= targets - 1;
            }
        }
    }
}

/// Breadth-first search outwards from the goal.
fn build_group(group: usize, cancel: &Cancel) -> Option<Vec<Cells>> {
    /// Moves are listed this many states at a time, so that their memory reads overlap. The frontier
    /// is kept in such batches, because growing one long list holds up other threads' allocations.
    const BATCH: usize = 256;
    let start = LAYOUT.1[group];
    let mut entries: Vec<Cells> = vec![0; (LAYOUT.1[group + 1] - start) as usize];
    let mut seen = entries.clone();
    let rank = |placement| (index(group, placement) - start) as usize;

    let home = GROUPS[group].iter().rfold(0, |rest, &cell| rest << 4 | Placement::from(cell));
    let goal = State::new(group, home, GOAL_GAP);
    let mut frontier = vec![vec![goal]];
    seen[rank(home)] = goal.reach;
    let (mut distance, mut moves) = (0, Vec::new());
    while !frontier.is_empty() {
        distance += 1;
        for batch in std::mem::take(&mut frontier) {
            if cancel.is_cancelled() {
                return None;
            }
            for state in batch {
                state.for_each_move(group, |moved, gap| moves.push((rank(moved), moved, gap)));
            }
            for (rank, placement, gap) in moves.drain(..) {
                if seen[rank] >> gap & 1 == 0 {
                    let state = State::new(group, placement, gap);
                    seen[rank] |= state.reach;
                    entries[rank] |= state.reach * (distance >> 1 & 1);
                    match frontier.last_mut().filter(|batch| batch.len() < BATCH) {
                        Some(batch) => batch.push(state),
                        None => frontier.push(vec![state]),
                    }
                }
            }
        }
    }
    Some(entries)
}
