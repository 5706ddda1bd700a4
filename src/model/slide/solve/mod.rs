//! Solving a position: quickly, or in the fewest single-tile moves.
//!
//! A beam search finds a short route on any board. Iterative deepening finds the shortest, guided
//! by pattern tables on 4×4 and by linear conflicts elsewhere.

mod beam;
mod conflicts;
mod fifteen;
mod geometry;
mod stage;
mod tables;

pub use tables::Tables;

use super::{Position, Route};
use crate::model::cancel::Cancel;
use crate::model::grid::Size;

/// The positions a proof may visit before a first answer: enough for any 3×3.
const FIRST_PROOF_NODES: u64 = 40_000;
/// The same for each of a review's many positions, and for one position in the background.
const BRIEF_PROOF_NODES: u64 = 3_000_000;
const LONG_PROOF_NODES: u64 = 150_000_000;
/// Without tables, a shuffled board larger than this is rarely proven within those budgets.
const QUICKLY_PROVEN_CELLS: usize = 12;
/// A proof is not worth a long try when the known route exceeds the lower bound by more.
const PROVABLE_EXCESS: usize = 24;
/// How much wider than the first beam a background search is, and how much narrower a brief one.
const THOROUGH_WIDENING: usize = 10;
const BRIEF_NARROWING: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub route: Route,
    /// No shorter route exists.
    pub optimal: bool,
}

/// A short solution, found in milliseconds on 4×4 and in a fraction of a second on 10×10.
/// Like the other searches, it returns `None` only when cancelled.
pub fn quick(position: &Position, cancel: &Cancel) -> Option<Solution> {
    let mut budget = Budget { nodes: FIRST_PROOF_NODES, cancel };
    let mut search = conflicts::Search::new(position);
    match deepen(&mut search, usize::MAX, &mut budget, |_| ()) {
        Ok(route) => Some(Solution { route, optimal: true }),
        Err(at_least) => {
            let route = beam::solve(position, first_width(position.size()), cancel)?;
            Some(Solution { optimal: route.len() == at_least, route })
        }
    }
}

/// A shortest solution, however long that takes. `at_least` hears each length being tried.
pub fn optimal(
    position: &Position,
    tables: Option<&Tables>,
    cancel: &Cancel,
    at_least: impl FnMut(usize),
) -> Option<Solution> {
    let mut budget = Budget { nodes: u64::MAX, cancel };
    let route = deepen(&mut *exact(position, tables), usize::MAX, &mut budget, at_least).ok()?;
    Some(Solution { route, optimal: true })
}

/// Spends up to a few seconds on shortening `known`, or on proving that it is the shortest.
pub fn improve(
    position: &Position,
    known: Solution,
    tables: Option<&Tables>,
    cancel: &Cancel,
) -> Option<Solution> {
    let known = improve_briefly(position, known, tables, cancel)?;
    let width = first_width(position.size()) * THOROUGH_WIDENING;
    let known = widen(position, known, width, cancel)?;
    prove(position, known, tables, Budget { nodes: LONG_PROOF_NODES, cancel })
}

/// Like [`improve`], in some tens of milliseconds.
pub(super) fn improve_briefly(
    position: &Position,
    mut known: Solution,
    tables: Option<&Tables>,
    cancel: &Cancel,
) -> Option<Solution> {
    let size = position.size();
    known = widen(position, known, first_width(size) / BRIEF_NARROWING, cancel)?;
    let nodes = if proofs_are_quick(size, tables) { BRIEF_PROOF_NODES } else { FIRST_PROOF_NODES };
    prove(position, known, tables, Budget { nodes, cancel })
}

pub(super) fn proofs_are_quick(size: Size, tables: Option<&Tables>) -> bool {
    size.area() <= QUICKLY_PROVEN_CELLS || (size == Tables::SIZE && tables.is_some())
}

/// Boards up to 4×4 answer within a frame, and larger ones share one budget of work: a route's
/// length grows as the number of cells times the board's half-perimeter.
fn first_width(size: Size) -> usize {
    const SMALL_BOARD_WIDTH: usize = 1000;
    const WORK: usize = 2_000_000;
    const WIDEST: usize = 5000;
    if size.area() <= Tables::SIZE.area() {
        return SMALL_BOARD_WIDTH;
    }
    (WORK / (size.area() * usize::from(size.width + size.height))).min(WIDEST)
}

fn widen(position: &Position, known: Solution, width: usize, cancel: &Cancel) -> Option<Solution> {
    if known.optimal {
        return Some(known);
    }
    let route = beam::solve(position, width, cancel)?;
    Some(if route.len() < known.route.len() { Solution { route, optimal: false } } else { known })
}

fn prove(
    position: &Position,
    known: Solution,
    tables: Option<&Tables>,
    mut budget: Budget,
) -> Option<Solution> {
    let mut search = exact(position, tables);
    let length = known.route.len();
    if known.optimal || length > search.lower_bound() + PROVABLE_EXCESS {
        return Some(known);
    }
    match deepen(&mut *search, length, &mut budget, |_| ()) {
        Ok(route) => Some(Solution { route, optimal: true }),
        Err(_) if budget.cancel.is_cancelled() => None,
        Err(at_least) => Some(Solution { optimal: at_least == length, ..known }),
    }
}

/// An exhaustive search from one position.
trait Exact {
    /// No route is shorter, and every route's length has the same parity.
    fn lower_bound(&self) -> usize;

    /// A route of `length` moves, if there is one. All shorter lengths have been ruled out.
    fn within(&mut self, length: usize, budget: &mut Budget) -> Result<Option<Route>, Stopped>;
}

fn exact<'a>(position: &Position, tables: Option<&'a Tables>) -> Box<dyn Exact + 'a> {
    match tables.filter(|_| position.size() == Tables::SIZE) {
        Some(tables) => Box::new(fifteen::Search::new(position, tables)),
        None => Box::new(conflicts::Search::new(position)),
    }
}

/// The shortest route if it is shorter than `limit`, or else the least length not ruled out.
fn deepen(
    search: &mut dyn Exact,
    limit: usize,
    budget: &mut Budget,
    mut at_least: impl FnMut(usize),
) -> Result<Route, usize> {
    for length in (search.lower_bound()..limit).step_by(2) {
        at_least(length);
        if let Some(route) = search.within(length, budget).map_err(|Stopped| length)? {
            return Ok(route);
        }
    }
    Err(limit)
}

/// How many more positions a search may visit.
struct Budget<'a> {
    nodes: u64,
    cancel: &'a Cancel,
}

struct Stopped;

impl Budget<'_> {
    fn spend(&mut self, nodes: usize) -> Result<(), Stopped> {
        self.nodes = self.nodes.checked_sub(nodes as u64).ok_or(Stopped)?;
        if self.cancel.is_cancelled() { Err(Stopped) } else { Ok(()) }
    }
}
