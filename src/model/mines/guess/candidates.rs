//! The cells worth weighing as a guess: the whole frontier, and a few of the interior.

use std::mem::replace;

use super::scene::Scene;
use crate::model::mines::solver::Chance;
use crate::model::mines::solver::lattice::Cell;

/// Stands for the safety of a neighbour on the frontier, about which something is known already.
const FRONTIER_NEIGHBOUR: f64 = 0.93;

/// How much promise counts beside safety in the order of weighing.
const PROMISE_WEIGHT: f64 = 0.15;

/// Terms in the logarithm of a candidate's score, fitted along with those of the outlook.
const RELIEF_WEIGHT: f64 = 0.85;
const UNKNOWN_NEIGHBOUR: f64 = -0.0043;
const IN_INTERIOR: f64 = -0.01;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub cell: Cell,
    pub safety: f64,
    /// The factor by which opening this cell lessens the losses to 50/50s.
    pub relief: f64,
    /// Roughly the chance that its number clears its neighbours.
    promise: f64,
}

impl Candidate {
    /// A quick estimate of its score.
    pub fn prior(&self) -> f64 {
        self.safety * self.relief * (1.0 + PROMISE_WEIGHT * self.promise)
    }

    /// The factor in its score that does not depend on the number it shows.
    pub fn bonus(&self, scene: &Scene) -> f64 {
        let square = scene.knowledge[self.cell];
        let place = UNKNOWN_NEIGHBOUR * f64::from(square.room())
            + if square.numbers == 0 { IN_INTERIOR } else { 0.0 };
        (RELIEF_WEIGHT * self.relief.ln() + place).exp()
    }
}

/// The frontier, and up to `most_interior` of the most promising other cells.
pub fn of(scene: &Scene, most_interior: usize) -> Vec<Candidate> {
    let Scene { knowledge, odds } = scene;
    let is_interior = |cell: Cell| knowledge[cell].numbers == 0;
    let inner_safety = odds.interior().map_or(1.0, Chance::safety);
    let candidate = |cell| {
        let clear = |near| if is_interior(near) { inner_safety } else { FRONTIER_NEIGHBOUR };
        let promise = knowledge.unknown_around(cell).map(clear).product();
        Candidate { cell, safety: odds.chance(cell).safety(), relief: 1.0, promise }
    };
    let frontier =
        || odds.groups().filter(|group| !group.1.is_certain()).flat_map(|g| g.0).copied();
    let mut borders_frontier = vec![false; knowledge.lattice().area()];
    for near in frontier().flat_map(|cell| knowledge.lattice().neighbours(cell)) {
        borders_frontier[near] = true;
    }
    // Away from the frontier, cells with as many unknown neighbours are as good as each other.
    let mut has_room = [false; 9];
    let mut is_new = |cell: Cell| !replace(&mut has_room[knowledge[cell].room() as usize], true);
    let mut candidates: Vec<_> = (knowledge.unknown_cells())
        .filter(|&cell| is_interior(cell) && (borders_frontier[cell] || is_new(cell)))
        .map(candidate)
        .collect();
    candidates.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    candidates.truncate(most_interior);
    candidates.extend(frontier().map(candidate));
    candidates
}
