//! Short routes on any board, by beam search.
//!
//! All the positions in the beam are the same number of moves from the start. Each round makes
//! every move from them and keeps those that the [`Stage`] scores best, less any seen lately. When
//! the best has finished the stage, all that have finished it go on to the next.
//!
//! A beam that stops making progress doubles its width, and one that dies out starts again twice as
//! wide. It tends to a breadth-first search, so it always arrives.

use rand::{Rng, SeedableRng};

use super::geometry::{Cell, Geometry, MAX_CELLS};
use super::stage::{self, Cells, Stage, Tiles};
use crate::model::Random;
use crate::model::cancel::Cancel;
use crate::model::slide::{Position, Route};

/// Rounds without a new best score before the beam widens.
const PATIENCE: usize = 30;
/// The positions remembered, for each that the beam holds.
const MEMORY: usize = 8;

#[derive(Clone, Copy)]
struct Node {
    tiles: Tiles,
    gap: Cell,
    came_from: Cell,
    cost: i32,
    strays: Cells,
    hash: u64,
    /// An index into the trail.
    mark: u32,
}

/// A move that may make it into the next round.
#[derive(Clone, Copy)]
struct Candidate {
    score: i32,
    cost: i32,
    parent: u32,
    from: Cell,
}

enum Failure {
    Cancelled,
    DiedOut,
}

struct Beam<'a> {
    geometry: &'a Geometry,
    /// A random number for each tile in each cell.
    keys: Vec<[u64; MAX_CELLS]>,
    nodes: Vec<Node>,
    spare: Vec<Node>,
    candidates: Vec<Candidate>,
    /// For every node there has been, its parent's mark and its gap.
    trail: Vec<(u32, Cell)>,
}

/// `None` if cancelled.
pub fn solve(position: &Position, mut width: usize, cancel: &Cancel) -> Option<Route> {
    let geometry = Geometry::new(position.size());
    let corners = stage::corners(position.size());
    loop {
        let mut beam = Beam::new(&geometry, position);
        let mut stages = (0..corners.len()).map(|first| Stage::new(&geometry, &corners[first..]));
        match stages.try_for_each(|stage| beam.finish(&stage, width, cancel)) {
            Ok(()) => return Some(beam.route()),
            Err(Failure::Cancelled) => return None,
            Err(Failure::DiedOut) => width *= 2,
        }
    }
}

impl<'a> Beam<'a> {
    fn new(geometry: &'a Geometry, position: &Position) -> Self {
        let mut random = Random::seed_from_u64(0);
        let keys = geometry.cells().map(|_| std::array::from_fn(|_| random.next_u64())).collect();
        let gap = geometry.cell(position.gap());
        let mut tiles = [0; MAX_CELLS];
        tiles[..position.homes().len()].copy_from_slice(position.homes());
        let root = Node { tiles, gap, came_from: gap, cost: 0, strays: 0, hash: 1, mark: 0 };
        let (spare, candidates) = (Vec::new(), Vec::new());
        Self { geometry, keys, nodes: vec![root], spare, candidates, trail: vec![(0, gap)] }
    }

    fn finish(&mut self, stage: &Stage, mut width: usize, cancel: &Cancel) -> Result<(), Failure> {
        for node in &mut self.nodes {
            (node.cost, node.strays) = stage.assess(&node.tiles);
            node.came_from = node.gap;
        }
        let mut seen = vec![0; (MEMORY * width).next_power_of_two()];
        let (mut record, mut idle_rounds) = (i32::MAX, 0);
        let mut leader = (0..self.nodes.len()).min_by_key(|&at| self.nodes[at].cost).unwrap_or(0);
        while self.nodes[leader].strays != 0 {
            if cancel.is_cancelled() {
                return Err(Failure::Cancelled);
            }
            self.choose(stage, width);
            let score;
            (score, leader) = self.advance(stage, &mut seen).ok_or(Failure::DiedOut)?;
            idle_rounds = if score < record { 0 } else { idle_rounds + 1 };
            record = record.min(score);
            if idle_rounds > PATIENCE {
                (width, idle_rounds) = (2 * width, 0);
                seen.extend_from_within(..);
            }
        }
        self.nodes.retain(|node| node.strays == 0);
        Ok(())
    }

    /// Scores every move, without making it, and keeps the best.
    fn choose(&mut self, stage: &Stage, width: usize) {
        self.candidates.clear();
        for (parent, node) in (0..).zip(&self.nodes) {
            for &from in self.geometry.neighbours(node.gap) {
                if from != node.came_from && stage.contains(from) {
                    let cost = node.cost + stage.change(&node.tiles, from, node.gap);
                    let score = cost + stage.idleness(from, node.strays_after(from, stage));
                    self.candidates.push(Candidate { score, cost, parent, from });
                }
            }
        }
        if self.candidates.len() > width {
            self.candidates.select_nth_unstable_by_key(width, |candidate| candidate.score);
            self.candidates.truncate(width);
        }
    }

    /// Makes the chosen moves. Returns the best score and which node has it.
    fn advance(&mut self, stage: &Stage, seen: &mut [u64]) -> Option<(i32, usize)> {
        std::mem::swap(&mut self.nodes, &mut self.spare);
        self.nodes.clear();
        let mut best = (i32::MAX, 0);
        for &Candidate { score, cost, parent, from } in &self.candidates {
            let parent = &self.spare[parent as usize];
            let keys = &self.keys[usize::from(parent.tiles[usize::from(from)])];
            let hash = parent.hash ^ keys[usize::from(from)] ^ keys[usize::from(parent.gap)];
            if std::mem::replace(&mut seen[hash as usize & (seen.len() - 1)], hash) == hash {
                continue;
            }
            best = best.min((score, self.nodes.len()));
            let mut node = *parent;
            node.tiles.swap(from.into(), parent.gap.into());
            (node.gap, node.came_from) = (from, parent.gap);
            (node.cost, node.strays) = (cost, parent.strays_after(from, stage));
            (node.hash, node.mark) = (hash, self.trail.len() as u32);
            self.nodes.push(node);
            self.trail.push((parent.mark, from));
        }
        (!self.nodes.is_empty()).then_some(best)
    }

    fn route(&self) -> Route {
        let mut mark = self.nodes[0].mark;
        Route::from_last(std::iter::from_fn(|| {
            let (parent, gap) = (mark != 0).then(|| self.trail[mark as usize])?;
            mark = parent;
            Some(self.geometry.direction(gap, self.trail[parent as usize].1))
        }))
    }
}

impl Node {
    fn strays_after(&self, from: Cell, stage: &Stage) -> Cells {
        self.strays & !(1 << from) | stage.stray(self.tiles[usize::from(from)], self.gap)
    }
}
