//! Principal-variation search, steered by the network.
//!
//! The less likely the network finds a move, the less deeply it is searched, and the unlikeliest
//! are skipped. Forced replies cost no depth, and the leaves look for a win by fours.
//!
//! A won or lost score is always a proof: nothing is skipped at a node until one move there has
//! escaped defeat, even if that takes every point on the board.

mod history;
mod moves;
mod picker;

use super::cells::{Cell, CellMap};
use super::limits::Meter;
use super::network::{Evaluator, Network};
use super::position::Position;
use super::score::Score;
use super::table::{Entry, MAX_DEPTH, Table};
use super::tactics::Standing;
use history::History;
use picker::Picker;

/// The depth that an ordinary move takes.
const PLY: i32 = 16;
/// How far above the window an estimate must be, for each ply of depth, to be trusted.
const SAFE_MARGIN: i32 = 70;
/// How far below the window an estimate must be, for each ply of depth, to give the node up.
const HOPELESS_MARGIN: i32 = 200;
/// Half the first window around the last iteration's score.
const ASPIRATION: i32 = 30;
/// How many fours a leaf may try.
const FOURS_BUDGET: u32 = 12;
/// Iterations spent looking for a quicker win or a longer defence once the result is proven.
const AFTER_PROOF: u32 = 4;

/// The best move found, and its score.
#[derive(Clone, Copy)]
pub struct Choice {
    pub cell: Cell,
    pub score: Score,
    /// The last iteration that looked at it.
    pub depth: u32,
}

/// One thread's search.
pub struct Searcher<'a> {
    position: Position,
    evaluator: Evaluator<'a>,
    table: &'a Table,
    pub meter: Meter<'a>,
    /// Added to each first move's estimate and rank, for variety.
    whims: &'a CellMap<i32>,
    history: History,
    /// One for each ply.
    pickers: Vec<Picker>,
    ranked: Vec<(Cell, i32)>,
    iteration: u32,
    choice: Option<Choice>,
}

impl<'a> Searcher<'a> {
    pub fn new(
        position: Position,
        network: &'a Network,
        table: &'a Table,
        meter: Meter<'a>,
        whims: &'a CellMap<i32>,
    ) -> Self {
        let plies = position.empty().into_iter().count();
        Self {
            position,
            evaluator: Evaluator::new(network),
            table,
            meter,
            whims,
            history: History::new(plies),
            pickers: std::iter::repeat_with(Picker::default).take(plies).collect(),
            ranked: Vec::new(),
            iteration: 0,
            choice: None,
        }
    }

    /// Searches ever deeper, `stride` plies at a time, until the meter runs out or the result is
    /// proven. The player to move has no win on the spot and is not yet lost.
    pub fn deepen(&mut self, stride: usize, deepest: u32) -> Option<Choice> {
        let mut proofs = 0;
        for iteration in (1..=deepest.min((MAX_DEPTH / PLY) as u32)).step_by(stride) {
            self.iteration = iteration;
            self.aspire(iteration as i32 * PLY);
            proofs += u32::from(self.choice.is_none_or(|choice| choice.score.is_proven()));
            if self.meter.is_spent() || proofs > AFTER_PROOF {
                break;
            }
        }
        self.choice
    }

    /// Searches in a narrow window around the last score, and widens it until the score fits.
    fn aspire(&mut self, depth: i32) {
        let mut guess = self.choice.map(|choice| choice.score);
        let mut width = ASPIRATION;
        loop {
            let (alpha, beta) = match guess {
                Some(guess) if !(guess - width).is_proven() && !(guess + width).is_proven() => {
                    (guess - width, guess + width)
                }
                _ => (-Score::INFINITE, Score::INFINITE),
            };
            let first = self.choice.map(|choice| choice.cell);
            let first = first.or(self.table.get(self.position.key()).map(|entry| entry.best));
            let score = self.branch(alpha, beta, depth, 0, first);
            if self.meter.is_spent() || alpha < score && score < beta {
                return;
            }
            (guess, width) = (Some(score), 2 * width);
        }
    }

    /// The score of the position after a move, for the player who made it.
    #[inline]
    fn after(&mut self, alpha: Score, beta: Score, depth: i32, ply: usize) -> Score {
        -self.search(-beta, -alpha, depth, ply + 1)
    }

    fn search(&mut self, alpha: Score, beta: Score, depth: i32, ply: usize) -> Score {
        self.meter.count(1);
        match self.position.standing() {
            Standing::Wins(win) => return Score::win_in(ply + win.plies),
            Standing::Lost => return Score::loss_in(ply + 2),
            Standing::MustBlock(cell) => {
                self.play(cell);
                let score = self.after(alpha, beta, depth, ply);
                self.undo();
                return score;
            }
            Standing::Open if self.position.is_full() => return Score::EVEN,
            Standing::Open => {}
        }
        // With no four on the board, five is at least three plies off.
        if Score::win_in(ply + 3) <= alpha {
            return alpha;
        }
        if Score::loss_in(ply + 4) >= beta {
            return beta;
        }

        let known = self.recall(ply);
        if let Some(entry) = known {
            let decides =
                (entry.at_least || entry.score <= alpha) && (entry.at_most || entry.score >= beta);
            if decides && (entry.depth >= depth || entry.is_proof()) {
                return entry.score;
            }
        }
        let estimate = match known {
            Some(entry) if entry.at_least && entry.at_most => entry.score,
            _ => self.estimate(known, ply),
        };
        if depth <= 0 || estimate.is_win() && estimate >= beta {
            return estimate;
        }
        if beta == alpha + 1 && !beta.is_proven() && !estimate.is_proven() {
            let safe = estimate - SAFE_MARGIN * depth / PLY >= beta;
            let hopeless = estimate + HOPELESS_MARGIN * depth / PLY <= alpha;
            if hopeless || safe && !self.position.is_threatened() {
                return estimate;
            }
        }
        let first = known.or_else(|| self.recall(ply)).map(|entry| entry.best);
        self.branch(alpha, beta, depth, ply, first)
    }

    /// The score without a search: a win by fours, or the network's within what is `known`.
    fn estimate(&mut self, known: Option<Entry>, ply: usize) -> Score {
        if let Some(entry) = known {
            let score = self.evaluator.score(&self.position);
            let tighter = if entry.at_least { score < entry.score } else { score > entry.score };
            return if tighter { entry.score } else { score };
        }
        let mut budget = FOURS_BUDGET;
        let win = self.position.win_by_fours(&mut budget);
        self.meter.count((FOURS_BUDGET - budget).into());
        let (best, score) = match win {
            Some(win) => (win.cell, Score::win_in(ply + win.plies)),
            None => (Cell::NOWHERE, self.evaluator.score(&self.position)),
        };
        self.remember(Entry { best, score, depth: 0, at_least: true, at_most: win.is_none() }, ply);
        score
    }

    #[inline]
    fn play(&mut self, cell: Cell) {
        self.table.prefetch(self.position.key_after(cell));
        self.position.play(cell);
    }

    #[inline]
    fn undo(&mut self) {
        self.position.undo();
        self.evaluator.retreat(&self.position);
    }

    #[inline]
    fn recall(&self, ply: usize) -> Option<Entry> {
        let entry = self.table.get(self.position.key())?;
        Some(Entry { score: entry.score.delayed(ply as i32), ..entry })
    }

    #[inline]
    fn remember(&self, entry: Entry, ply: usize) {
        let entry = Entry { score: entry.score.delayed(-(ply as i32)), ..entry };
        self.table.put(self.position.key(), entry);
    }
}
