//! Layouts that logic alone can clear.
//!
//! Where a fair share of random layouts qualify, they are drawn until one does, which makes the
//! result uniform among no-guess layouts. Denser and larger boards are repaired instead. Budgets
//! count work and not time, so a seed gives the same layout on every machine.

mod repair;

use super::solver::{Counter, Knowledge, Minefield, SolveError};
use super::{Board, FirstClick, Layout};
use crate::model::Random;
use crate::model::cancel::Cancel;
use crate::model::grid::{Pos, Size};

/// Random layouts tried before repairing one. Expert needs about ten, so no level ever comes to that.
const DRAWS: usize = 500;

/// Mines × density³ up to which drawing is worthwhile. The share of layouts that need no guess
/// falls about exponentially with it; Expert has 0.87.
const MOST_DIFFICULTY_TO_DRAW: f64 = 2.0;
const MOST_DENSITY_TO_DRAW: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("{}", trn!("a no-guess board of this size has at most {n} mine",
        "a no-guess board of this size has at most {n} mines", *.limit))]
    TooDense { limit: usize },
    #[error("{}", tr!("no board that needs no guess was found in time"))]
    OutOfBudget,
    #[error("{}", tr!("the search for a board was cancelled"))]
    Cancelled,
}

/// The most mines for which [`no_guess`] succeeds from any starting cell.
pub fn most_mines(size: Size) -> usize {
    // The opening may take nine cells.
    let room = size.area().saturating_sub(9);
    match size.width.min(size.height) {
        // Nothing can be learnt of the cells beyond a mine.
        1 => usize::from(size.area() > 3),
        // A mine could always change places with the cell across from it.
        2 => 0,
        // Past two fifths, repair slows sharply and drives the mines to the edges.
        _ => room * 2 / 5,
    }
}

/// Whether a board is within the density limit of [`no_guess`].
pub fn supports(board: Board) -> bool {
    board.mines() <= most_mines(board.size())
}

/// A layout on which `start` opens an area and logic clears the rest. `start` is on the board.
pub fn no_guess(
    board: Board,
    start: Pos,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Layout, GenerateError> {
    if !supports(board) {
        return Err(GenerateError::TooDense { limit: most_mines(board.size()) });
    }
    let density = board.mines() as f64 / board.size().area() as f64;
    let difficulty = board.mines() as f64 * density * density * density;
    let mut counter = Counter::new(cancel);
    let is_worth_drawing = density <= MOST_DENSITY_TO_DRAW && difficulty <= MOST_DIFFICULTY_TO_DRAW;
    for _ in 0..if is_worth_drawing { DRAWS } else { 0 } {
        let layout = Layout::random(board, start, FirstClick::Opening, random);
        let is_cleared = clears(&layout, start, &mut counter);
        if cancel.is_cancelled() {
            return Err(GenerateError::Cancelled);
        } else if is_cleared == Ok(true) {
            return Ok(layout.starting_at(Some(start)));
        }
    }
    Ok(repair::repaired(board, start, random, cancel)?.starting_at(Some(start)))
}

/// Whether logic alone clears a layout from `start`. It does not from a mine.
pub fn is_solvable(layout: &Layout, start: Pos, cancel: &Cancel) -> Result<bool, SolveError> {
    if !layout.size().contains(start) || layout.is_mine(start) {
        return Ok(false);
    }
    clears(layout, start, &mut Counter::new(cancel))
}

fn clears(layout: &Layout, start: Pos, counter: &mut Counter) -> Result<bool, SolveError> {
    let (field, mut knowledge) = (Minefield::new(layout), Knowledge::new(layout.board()));
    let start = knowledge.lattice().cell(start);
    field.open(&mut knowledge, start);
    field.play_by_logic(&mut knowledge, counter)
}
