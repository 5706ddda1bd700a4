//! 50/50s, present and to come.
//!
//! Take two sets of cells of one size. If the mines fill one and leave the other empty, and every
//! cell that could tell this from the reverse is itself a mine, then no number will ever tell the
//! two layouts apart, and at most one of them can be won. A guess risks less than it seems to
//! when the layouts that it loses are of this kind.

use super::candidates::Candidate;
use super::scene::{Scene, is_level};
use crate::model::mines::solver::lattice::Cell;
use crate::model::mines::solver::{Knowledge, SolveError, State};

/// A trap less likely than this is not worth counting exactly.
const LEAST_CHANCE: f64 = 0.008;

/// The budget for counting traps, in the counter's work.
const MOST_WORK: usize = 300_000;

struct Trap {
    /// The cells between which the mines could change places: one side, then the other.
    sides: Vec<Cell>,
    /// The unknown cells that could tell the sides apart, unless they are mines.
    watchers: Vec<Cell>,
}

/// Gives each candidate its relief. Stops at a cell that holds a mine only as one side of a
/// 50/50, and returns it: that risk has to be run sooner or later.
pub fn weigh(
    now: &Scene,
    candidates: &mut [Candidate],
    sprung: &mut Scene,
) -> Result<Option<Cell>, SolveError> {
    let limit = sprung.odds.work() + MOST_WORK;
    for Trap { sides, watchers } in likely_traps(now) {
        let spring = |knowledge: &mut Knowledge| {
            let (mined, clear) = sides.split_at(sides.len() / 2);
            mined.iter().chain(&watchers).for_each(|&cell| knowledge.settle(cell, true));
            clear.iter().for_each(|&cell| knowledge.settle(cell, false));
        };
        if sprung.odds.work() > limit {
            break;
        }
        // The trap is set as often the other way round, and loses half of those layouts.
        let Some(loss) = sprung.suppose(now, spring)?.filter(|&loss| loss > 0.0) else { continue };
        if let Some(&cell) = sides.iter().find(|&&c| is_level(now.odds.chance(c).of_mine(), loss)) {
            return Ok(Some(cell));
        }
        for candidate in candidates.iter_mut() {
            // The chance, with the trap set, of surviving this guess and still having to face it.
            let still_ahead = match sprung.knowledge[candidate.cell].state {
                State::Unknown => sprung.odds.chance(candidate.cell).safety(),
                State::Safe if !sides.contains(&candidate.cell) => 1.0,
                _ => 0.0,
            };
            candidate.relief *= (1.0 - loss * still_ahead / candidate.safety) / (1.0 - loss);
        }
    }
    Ok(None)
}

/// The traps on pairs, on squares of four and along chains, those nearest to being set first.
fn likely_traps(Scene { knowledge, odds }: &Scene) -> Vec<Trap> {
    let mut traps = Vec::new();
    let mut consider = |sides: &[Cell]| {
        let (one, other) = sides.split_at(sides.len() / 2);
        let Some(watchers) = watchers(knowledge, one, other) else { return };
        let chance = |cell: &Cell| odds.chance(*cell).of_mine();
        let rarest_side = sides.iter().map(chance).fold(0.5, f64::min);
        if rarest_side * watchers.iter().map(chance).product::<f64>() >= LEAST_CHANCE {
            traps.push(Trap { sides: sides.to_vec(), watchers });
        }
    };
    let down = knowledge.lattice().stride();
    for cell in knowledge.unknown_cells() {
        let square = [cell, cell + down + 1, cell + 1, cell + down];
        for sides in [&[cell, cell + 1][..], &[cell, cell + down], &square] {
            if sides.iter().any(|&cell| knowledge[cell].numbers != 0)
                && sides.iter().all(|&cell| knowledge[cell].state == State::Unknown)
            {
                consider(sides);
            }
        }
    }
    chains(knowledge).iter().for_each(|sides| consider(&sides.concat()));
    traps.sort_by_key(|trap| trap.watchers.len());
    traps
}

/// The unknown cells that touch more of one side than of the other. `None` if an open cell does.
fn watchers(knowledge: &Knowledge, one: &[Cell], other: &[Cell]) -> Option<Vec<Cell>> {
    let lattice = knowledge.lattice();
    let is_uneven = |near: Cell| {
        let touched = |side: &[Cell]| side.iter().filter(|&&c| lattice.touch(c, near)).count();
        touched(one) != touched(other) && !one.contains(&near) && !other.contains(&near)
    };
    let cells = || one.iter().chain(other);
    if cells().any(|&cell| knowledge.numbers_around(cell).any(is_uneven)) {
        return None;
    }
    let unknown = cells().flat_map(|&cell| knowledge.unknown_around(cell));
    let mut watchers: Vec<_> = unknown.filter(|&near| is_uneven(near)).collect();
    watchers.sort_unstable();
    watchers.dedup();
    Some(watchers)
}

/// The two equal sides of each run of cells linked by numbers that need one mine in two cells.
fn chains(knowledge: &Knowledge) -> Vec<[Vec<Cell>; 2]> {
    let is_link = |&number: &Cell| knowledge[number].room() == 2;
    let (mut chains, mut met) = (Vec::new(), vec![false; knowledge.lattice().area()]);
    for link in knowledge.frontier().filter(is_link) {
        let mut sides = [Vec::new(), Vec::new()];
        let mut waiting = Vec::from_iter(knowledge.unknown_around(link).next().zip(Some(0)));
        while let Some((cell, side)) = waiting.pop() {
            if !std::mem::replace(&mut met[cell], true) {
                sides[side].push(cell);
                let links = knowledge.numbers_around(cell).filter(is_link);
                let linked = links.flat_map(|link| knowledge.unknown_around(link));
                waiting.extend(linked.map(|cell| (cell, 1 - side)));
            }
        }
        if sides[0].len() > 1 && sides[0].len() == sides[1].len() {
            chains.push(sides);
        }
    }
    chains
}
