//! Choosing a guess when no cell is certainly safe.
//!
//! In order: a risk that no play can avoid is taken at once (`traps`), an endgame or a closed area
//! with few layouts is searched to the end (`endgame`), and otherwise the safer cells are weighed
//! by what each could show (`lookahead`). Every budget counts work and not time, so the guess
//! depends on the position alone.

mod candidates;
mod endgame;
mod lookahead;
mod outlook;
mod scene;
mod traps;

use super::solver::lattice::Cell;
use super::solver::{Knowledge, SolveError, Weight};
use crate::model::cancel::Cancel;
use crate::model::grid::Pos;
use candidates::Candidate;
use endgame::Plan;
use scene::{Scene, is_level};

/// The most layouts for which the rest of the game is searched.
const MOST_ENDGAME_LAYOUTS: f64 = 1500.0;

/// The largest closed area that is searched. Its layouts fit the search's 16-bit indices.
const MOST_CLOSED_CELLS: usize = 16;

/// How many cells that touch no number are weighed.
const INTERIOR_CANDIDATES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub pos: Pos,
    /// The chance that the cell holds no mine.
    pub safety: f64,
    /// The same for the safest cell on the board.
    pub best_safety: f64,
    pub merit: Merit,
    /// The chance of winning the game with perfect play, when the endgame search knows it.
    pub win_chance: Option<f64>,
}

/// Why a guess is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// No cell is safer.
    Safest,
    /// It is one side of an even chance that nothing can ever settle.
    FiftyFifty,
    /// If it holds a mine, it is one side of such a 50/50.
    Unavoidable,
    /// The safer cells would tell nothing new.
    Informative,
    /// It leads on to safe cells, or to a better next guess, more often than the safer cells.
    Progress,
    /// It heads off a 50/50 that might otherwise be left for the end.
    Forestalls,
    /// It wins most often when every way to finish is searched.
    Searched,
}

#[derive(Debug)]
pub(super) struct Guesser {
    now: Scene,
    /// Room for the positions one and two moves on.
    ahead: [Scene; 2],
}

impl Guesser {
    pub fn new(cancel: &Cancel) -> Self {
        Self { now: Scene::new(cancel), ahead: [Scene::new(cancel), Scene::new(cancel)] }
    }

    /// Takes knowledge in which every certain cell is settled, and some cell is not.
    pub fn guess(&mut self, knowledge: &Knowledge) -> Result<Guess, SolveError> {
        let Self { now, ahead } = self;
        now.knowledge.reset_to(knowledge);
        now.knowledge.apply_single_numbers();
        now.knowledge.sort_frontier();
        now.odds.count(&now.knowledge)?;

        let mut candidates = candidates::of(now, INTERIOR_CANDIDATES);
        let unavoidable = traps::weigh(now, &mut candidates, &mut ahead[0])?;
        let best_safety = candidates.iter().map(|candidate| candidate.safety).fold(0.0, f64::max);
        let plan = search_board(now, unavoidable);
        let (cell, merit) = if let Some(cell) =
            unavoidable.filter(|&cell| plan.is_none_or(|plan| plan.cell == cell))
        {
            let is_even = is_level(now.odds.chance(cell).of_mine(), 0.5);
            (cell, if is_even { Merit::FiftyFifty } else { Merit::Unavoidable })
        } else if let Some(plan) = plan.or_else(|| search_closed_area(now)) {
            (plan.cell, Merit::Searched)
        } else {
            let is_safest = |candidate: &Candidate| is_level(candidate.safety, best_safety);
            let safest: Vec<_> = candidates.iter().copied().filter(is_safest).collect();
            let chosen = lookahead::choose(now, candidates, ahead)?.unwrap_or(safest[0]);
            (chosen.cell, merit_over(now, &chosen, &safest))
        };

        let safety = now.odds.chance(cell).safety();
        let is_safest = merit != Merit::FiftyFifty && is_level(safety, best_safety);
        Ok(Guess {
            pos: knowledge.lattice().pos(cell),
            safety,
            best_safety,
            merit: if is_safest { Merit::Safest } else { merit },
            win_chance: plan.map(|plan| plan.win_chance),
        })
    }
}

fn merit_over(now: &Scene, chosen: &Candidate, safest: &[Candidate]) -> Merit {
    let is_outweighed =
        |other: &Candidate| other.safety * other.relief < chosen.safety * chosen.relief;
    if safest.iter().all(|other| now.tells_nothing(other.cell)) {
        Merit::Informative
    } else if safest.iter().all(is_outweighed) {
        Merit::Forestalls
    } else {
        Merit::Progress
    }
}

fn search_board(Scene { knowledge, odds }: &Scene, preferred: Option<Cell>) -> Option<Plan> {
    let layouts = f64::from_wide(odds.layouts()).round();
    if knowledge.unknown() > endgame::MOST_CELLS || layouts > MOST_ENDGAME_LAYOUTS {
        return None;
    }
    let frontier = odds.groups().flat_map(|group| group.0).copied();
    let interior = knowledge.unknown_cells().filter(|&cell| knowledge[cell].numbers == 0);
    let area: Vec<_> = frontier.chain(interior).collect();
    endgame::search(knowledge, &area, knowledge.mines_left() as usize, preferred)
}

/// Searches an area that neither tells nor learns anything of the rest of the board.
fn search_closed_area(Scene { knowledge, odds }: &Scene) -> Option<Plan> {
    let is_closed = |area: &[Cell]| {
        let mut around = area.iter().flat_map(|&cell| knowledge.unknown_around(cell));
        area.len() <= MOST_CLOSED_CELLS && around.all(|near| area.contains(&near))
    };
    let (area, mines) = odds.fixed_components().find(|(area, _)| is_closed(area))?;
    endgame::search(knowledge, area, mines, None)
}
