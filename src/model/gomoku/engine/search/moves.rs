//! The loop over one position's moves: their order, their depth, and where to stop.

use super::{Choice, PLY, Searcher};
use crate::model::gomoku::engine::cells::{Cell, CellSet};
use crate::model::gomoku::engine::score::Score;
use crate::model::gomoku::engine::table::Entry;
use crate::model::gomoku::engine::tactics::Standing;

/// The depth that an answer to an open three takes.
const DEFENCE: i32 = 5;
/// Depth taken from a move for each unit of surprise beyond [`EXPECTED`].
const REDUCTION: f32 = 18.0;
const EXPECTED: f32 = 0.5;

/// The state of the move loop at one node.
struct Node {
    alpha: Score,
    beta: Score,
    /// The depth left for a child that is not reduced.
    depth: i32,
    ply: usize,
    score: Score,
    best: Cell,
    tried: CellSet,
}

impl Searcher<'_> {
    /// Tries the moves of a position, beginning with `first` if that is among them.
    pub(super) fn branch(
        &mut self,
        alpha: Score,
        beta: Score,
        depth: i32,
        ply: usize,
        first: Option<Cell>,
    ) -> Score {
        let (candidates, cost, complete) = match self.position.standing() {
            Standing::MustBlock(cell) => (CellSet::from_iter([cell]), 0, true),
            _ if self.position.is_threatened() => {
                (self.position.candidates(), DEFENCE, self.position.candidates_are_complete())
            }
            _ => (self.position.candidates(), PLY, false),
        };
        let mut node = Node {
            alpha,
            beta,
            depth: depth - cost,
            ply,
            score: -Score::INFINITE,
            best: Cell::NOWHERE,
            tried: CellSet::default(),
        };
        if let Some(first) = first.filter(|&cell| self.position.empty().contains(cell)) {
            self.try_move(&mut node, first, 0);
        }
        self.try_ranked(&mut node, candidates);
        if node.score.is_loss() && !complete {
            self.try_ranked(&mut node, self.position.empty());
        }
        if self.meter.is_spent() {
            return Score::EVEN;
        }
        let score = match node.score {
            score if score > -Score::INFINITE => score,
            _ if complete => Score::loss_in(ply + 4),
            // Only forbidden points are left.
            _ => Score::EVEN,
        };
        let best = if score > alpha { node.best } else { first.unwrap_or(Cell::NOWHERE) };
        if score >= beta {
            self.history.record(self.position.to_move(), ply, best, node.tried, depth);
        }
        // The first moves' scores include whims, which mean nothing to other searches.
        if ply > 0 || score.is_proven() {
            let (at_least, at_most) = (score > alpha, score < beta);
            self.remember(Entry { best, score, depth, at_least, at_most }, ply);
        }
        score
    }

    /// Tries those of `cells` that are likely enough, until one refutes the move before.
    fn try_ranked(&mut self, node: &mut Node, cells: CellSet) {
        if node.score >= node.beta || self.meter.is_spent() {
            return;
        }
        self.ranked.clear();
        self.evaluator.rank(&self.position, cells, &mut self.ranked);
        let stone = self.position.to_move();
        for (cell, rank) in &mut self.ranked {
            *rank += self.history.bonus(stone, node.ply, *cell);
            if node.ply == 0 {
                *rank += self.whims[*cell];
            }
        }
        self.pickers[node.ply].fill(&self.ranked);
        while let Some((cell, surprise)) = self.pickers[node.ply].pick() {
            let reduction = ((surprise - EXPECTED).max(0.0) * REDUCTION) as i32;
            if reduction > node.depth.max(0) + PLY && !node.score.is_loss() {
                break;
            }
            if !node.tried.contains(cell) {
                self.try_move(node, cell, reduction);
            }
            if node.score >= node.beta || self.meter.is_spent() {
                break;
            }
        }
    }

    fn try_move(&mut self, node: &mut Node, cell: Cell, reduction: i32) {
        node.tried.insert(cell);
        if !self.position.allows(self.position.to_move(), cell) {
            return;
        }
        let &mut Node { depth, ply, .. } = node;
        let whim = if ply == 0 { self.whims[cell] } else { 0 };
        let shifted = |score: Score, by| if score.is_proven() { score } else { score + by };
        let (alpha, beta) = (shifted(node.alpha, -whim), shifted(node.beta, -whim));

        self.play(cell);
        let is_first = node.best == Cell::NOWHERE;
        let mut score = alpha + 1;
        if !is_first {
            score = self.after(alpha, alpha + 1, depth - reduction, ply);
            if score > alpha && reduction > 0 && depth > 0 {
                score = self.after(alpha, alpha + 1, depth, ply);
            }
        }
        if is_first || alpha < score && score < beta {
            score = self.after(alpha, beta, depth, ply);
        }
        self.undo();

        let score = shifted(score, whim);
        if self.meter.is_spent() || score <= node.score {
            return;
        }
        (node.score, node.best) = (score, cell);
        if score > node.alpha {
            node.alpha = score;
            if ply == 0 {
                self.choose(cell, score);
            }
        }
    }

    /// Takes a first move as the best so far, unless that would give up a quicker proven win.
    fn choose(&mut self, cell: Cell, score: Score) {
        if self.choice.is_none_or(|old| !old.score.is_win() || score >= old.score) {
            self.choice = Some(Choice { cell, score, depth: self.iteration });
            self.meter.allow_stop();
        }
    }
}
