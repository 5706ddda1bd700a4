//! Counting the layouts that fit what is known, in all and with a mine on each cell.
//!
//! A pass forwards over the [`Graph`] counts the paths to each node by their number of mines.
//! The components are then multiplied together with the ways to put the remaining mines in the
//! interior, the cells that touch no number. A pass backwards counts the ways to finish from each
//! node, and the product of the two at an edge is the number of layouts that use it.

use std::ops::Range;

use super::SolveError;
use super::graph::{Edge, Graph};
use super::knowledge::Knowledge;
use super::lattice::Cell;
use super::weight::{Chance, MOST_CELLS_FOR_F64, Weight, Wide};
use crate::model::cancel::Cancel;

/// `CHOOSE[n][k]` ways to put `k` mines in a group of `n` cells.
const CHOOSE: [[u8; 9]; 9] = {
    let mut table = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut entry = 9;
    while entry < 81 {
        let (n, k) = (entry / 9, entry % 9);
        if k > 0 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
        entry += 1;
    }
    table
};

/// Holds the latest count, and the buffers that make the next one cheap.
#[derive(Debug, Default)]
pub struct Counter {
    cancel: Cancel,
    graph: Graph,
    narrow: Tally<f64>,
    wide: Tally<Wide>,
    odds: Odds,
    work: usize,
}

#[derive(Debug, Default)]
struct Odds {
    layouts: Wide,
    groups: Vec<Chance>,
    interior: Option<Chance>,
}

impl Counter {
    pub fn new(cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..Self::default() }
    }

    /// Checks that the numbers can be satisfied, with however many mines.
    pub fn check_numbers(&mut self, knowledge: &Knowledge) -> Result<(), SolveError> {
        let built = self.graph.build(knowledge, &self.cancel);
        self.work += self.graph.edges.len() + self.graph.counts;
        built
    }

    /// Finds how many layouts there are, and every unknown cell's chance.
    pub fn count(&mut self, knowledge: &Knowledge) -> Result<(), SolveError> {
        let mines = usize::try_from(knowledge.mines_left()).or(Err(SolveError::Impossible))?;
        self.check_numbers(knowledge)?;
        let interior = knowledge.unknown() - self.graph.cells.len();
        if knowledge.unknown() <= MOST_CELLS_FOR_F64 {
            self.narrow.run(&self.graph, interior, mines, &mut self.odds)
        } else {
            let counted = self.wide.run(&self.graph, interior, mines, &mut self.odds);
            self.work += self.wide.forward.len();
            counted
        }
    }

    /// A measure of all the counting done so far that is the same on every machine.
    pub fn work(&self) -> usize {
        self.work
    }

    pub fn layouts(&self) -> Wide {
        self.odds.layouts
    }

    /// The chance of a cell that was unknown in the latest count.
    pub fn chance(&self, cell: Cell) -> Chance {
        let group = self.graph.group_of(cell).map(|group| self.odds.groups[group]);
        group.or(self.odds.interior).expect("a cell in no group is in the interior")
    }

    /// The chance of each cell that touches no number, if there is one.
    pub fn interior(&self) -> Option<Chance> {
        self.odds.interior
    }

    /// The sets of cells that touch the same numbers, with the chance of each of their cells.
    pub fn groups(&self) -> impl Iterator<Item = (&[Cell], Chance)> {
        let cells = self.graph.groups.iter().map(|group| &self.graph.cells[group.cells.clone()]);
        cells.zip(self.odds.groups.iter().copied())
    }

    /// The cells of each component whose numbers fix how many mines it holds, with that count.
    pub fn fixed_components(&self) -> impl Iterator<Item = (&[Cell], usize)> {
        let fixed = self.graph.components.iter().filter(|c| c.last.fewest == c.last.most);
        fixed.map(|c| (&self.graph.cells[c.cells.clone()], c.last.most.into()))
    }

    /// Settles the cells that the latest count, of this same knowledge, found certain.
    pub fn settle_certain(&self, knowledge: &mut Knowledge) {
        if let Some(chance) = self.interior().filter(|chance| chance.is_certain()) {
            let is_interior = |&cell: &Cell| knowledge[cell].numbers == 0;
            for cell in knowledge.unknown_cells().filter(is_interior).collect::<Vec<_>>() {
                knowledge.settle(cell, chance == Chance::MINE);
            }
        }
        for (cells, chance) in self.groups().filter(|group| group.1.is_certain()) {
            cells.iter().for_each(|&cell| knowledge.settle(cell, chance == Chance::MINE));
        }
    }
}

/// The counts of the graph's nodes, followed by those of the products of components.
#[derive(Debug, Default)]
struct Tally<W> {
    forward: Vec<W>,
    backward: Vec<W>,
    /// The product of no components, of the first, of the first two, and so on.
    products: Vec<Range<usize>>,
}

impl<W: Weight> Tally<W> {
    fn run(
        &mut self,
        graph: &Graph,
        interior: usize,
        mines: usize,
        odds: &mut Odds,
    ) -> Result<(), SolveError> {
        let fewest = graph.components.iter().map(|c| usize::from(c.last.fewest)).sum();
        let spare = mines.checked_sub(fewest).ok_or(SolveError::Impossible)?;
        self.count_paths(graph);
        let product = self.multiply_components(graph);

        self.backward.clear();
        self.backward.resize(self.forward.len(), W::from(0));
        let [mut layouts, mut mined, mut clear] = [W::from(0); 3];
        for (at, inside) in product.zip((0..=spare).rev()).filter(|step| step.1 <= interior) {
            self.backward[at] = W::from_wide(Wide::binomial(interior, inside));
            let ways = self.forward[at] * self.backward[at];
            layouts += ways;
            mined += ways * W::from_wide((inside as f64).wide());
            clear += ways * W::from_wide(((interior - inside) as f64).wide());
        }
        if layouts.is_zero() {
            return Err(SolveError::Impossible);
        }
        odds.layouts = layouts.wide();
        odds.interior = (interior > 0).then(|| Chance::new(mined, clear));

        self.share_among_components(graph);
        self.count_completions(graph, &mut odds.groups);
        Ok(())
    }

    fn count_paths(&mut self, graph: &Graph) {
        self.forward.clear();
        self.forward.resize(graph.counts, W::from(0));
        for component in &graph.components {
            self.forward[component.first.counts().start] = W::from(1);
        }
        for group in &graph.groups {
            for &edge in &graph.edges[group.edges.clone()] {
                let ways = W::from(CHOOSE[group.cells.len()][usize::from(edge.mines)]);
                for (from, to) in joined_counts(graph, edge) {
                    let paths = self.forward[from] * ways;
                    self.forward[to] += paths;
                }
            }
        }
    }

    /// Returns where the product of them all lies.
    fn multiply_components(&mut self, graph: &Graph) -> Range<usize> {
        let mut product = self.forward.len()..self.forward.len() + 1;
        self.forward.push(W::from(1));
        self.products.clear();
        for factor in graph.components.iter().map(|component| component.last.counts()) {
            self.products.push(product.clone());
            let next = product.end..product.end + product.len() + factor.len() - 1;
            self.forward.resize(next.end, W::from(0));
            for (extra, own) in factor.enumerate() {
                for (before, after) in product.clone().zip(next.start + extra..) {
                    let ways = self.forward[before] * self.forward[own];
                    self.forward[after] += ways;
                }
            }
            product = next;
        }
        product
    }

    /// Gives each component's last node the ways to fill the rest of the board.
    fn share_among_components(&mut self, graph: &Graph) {
        for (component, product) in graph.components.iter().zip(&self.products).rev() {
            for (extra, own) in component.last.counts().enumerate() {
                for (before, after) in product.clone().zip(product.end + extra..) {
                    let rest = self.backward[after];
                    self.backward[own] += self.forward[before] * rest;
                    self.backward[before] += self.forward[own] * rest;
                }
            }
        }
    }

    fn count_completions(&mut self, graph: &Graph, chances: &mut Vec<Chance>) {
        chances.resize(graph.groups.len(), Chance::SAFE);
        for (group, chance) in graph.groups.iter().zip(chances).rev() {
            let size = group.cells.len() as u8;
            let [mut mined, mut clear] = [W::from(0); 2];
            for &edge in &graph.edges[group.edges.clone()] {
                let ways = W::from(CHOOSE[usize::from(size)][usize::from(edge.mines)]);
                let mut layouts = W::from(0);
                for (from, to) in joined_counts(graph, edge) {
                    let completions = self.backward[to] * ways;
                    self.backward[from] += completions;
                    layouts += self.forward[from] * completions;
                }
                mined += layouts * W::from(edge.mines);
                clear += layouts * W::from(size - edge.mines);
            }
            *chance = Chance::new(mined, clear);
        }
    }
}

/// Each count of an edge's first node, with the count of its second that it leads to.
fn joined_counts(graph: &Graph, edge: Edge) -> impl Iterator<Item = (usize, usize)> + use<> {
    let (from, to) = (graph.nodes[edge.from as usize], graph.nodes[edge.to as usize]);
    let start = to.counts().start + usize::from(from.fewest + u16::from(edge.mines) - to.fewest);
    from.counts().zip(start..)
}
