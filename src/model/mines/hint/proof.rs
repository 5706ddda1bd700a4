//! Finding the simplest proof of a cell that the solver already knows to be certain.

use std::collections::HashSet;

use super::{Advice, Grounds, Hint};
use crate::model::cancel::Cancel;
use crate::model::grid::{Grid, Pos};
use crate::model::mines::solver::lattice::Cell;
use crate::model::mines::solver::{Analysis, Counter, Knowledge, Overlap, SolveError, State};
use crate::model::mines::{Position, Seen};

/// How many of the nearest chains are compared to find a short one.
const CHAINS_COMPARED: usize = 6;

/// Counting work after which the best proof so far will do: some tens of milliseconds.
const MOST_WORK: usize = 2_000_000;

pub struct Prover<'a> {
    position: &'a Position,
    /// Whether each certain cell is a mine.
    certain: Grid<Option<bool>>,
    /// The flags that a proof may lean on.
    trusted: Vec<Pos>,
    /// What a proof starts from: the numbers and the trusted flags.
    given: Knowledge,
    counter: Counter,
}

impl<'a> Prover<'a> {
    /// Falls back on the quick rules when the analysis was over budget.
    pub fn new(
        position: &'a Position,
        analysis: &Result<Analysis, SolveError>,
        cancel: &Cancel,
    ) -> Result<Self, SolveError> {
        let given = Knowledge::of(position);
        let mut deduced = given.clone();
        let deduced = match analysis {
            Ok(analysis) => analysis.knowledge(),
            Err(SolveError::OverBudget) => {
                deduced.apply_rules();
                &deduced
            }
            Err(error) => return Err(*error),
        };
        let certain = Grid::from_fn(position.size(), |pos| {
            let state = deduced[deduced.lattice().cell(pos)].state;
            matches!(state, State::Mine | State::Safe).then_some(state == State::Mine)
        });
        let counter = Counter::new(cancel);
        let mut prover = Self { position, certain, trusted: Vec::new(), given, counter };
        prover.trusted = prover.cells(Seen::Flagged).filter(|&pos| prover.is_mine(pos)).collect();
        prover.given = prover.with_trusted_flags(Knowledge::of(position));
        Ok(prover)
    }

    /// Keeps a flag from serving as its own proof.
    pub fn distrust(&mut self, flag: Pos) {
        self.trusted.retain(|&pos| pos != flag);
        self.given = self.with_trusted_flags(Knowledge::of(self.position));
    }

    fn with_trusted_flags(&self, mut knowledge: Knowledge) -> Knowledge {
        self.trusted.iter().for_each(|&flag| knowledge.settle(self.cell(flag), true));
        knowledge
    }

    pub fn is_certain(&self, pos: Pos) -> bool {
        self.certain[pos].is_some()
    }

    pub fn is_mine(&self, pos: Pos) -> bool {
        self.certain[pos] == Some(true)
    }

    pub fn only_mines_are_left(&self) -> bool {
        self.cells(Seen::Covered).chain(self.cells(Seen::Flagged)).all(|pos| self.is_mine(pos))
    }

    pub fn wrong_flags(&self) -> Vec<Pos> {
        self.cells(Seen::Flagged).filter(|&pos| self.certain[pos] == Some(false)).collect()
    }

    pub fn unmarked_certain_cells(&self) -> Vec<Pos> {
        self.cells(Seen::Covered).filter(|&pos| self.is_certain(pos)).collect()
    }

    /// The simplest proof of any of these certain cells, and among equals the first.
    pub fn simplest(&mut self, targets: &[Pos]) -> Result<Option<Hint>, SolveError> {
        let simple = (targets.iter().find_map(|&target| self.by_one_number(target)))
            .or_else(|| targets.iter().find_map(|&target| self.by_two_numbers(target)));
        if simple.is_some() || targets.is_empty() {
            return Ok(simple);
        }
        let mut chains = Vec::new();
        for &target in targets {
            chains.extend(self.by_chain(target)?);
            if chains.len() == CHAINS_COMPARED || self.counter.work() > MOST_WORK {
                break;
            }
        }
        let shortest = chains.into_iter().min_by_key(|chain| chain.numbers.len());
        Ok(shortest.or_else(|| {
            // The count is easiest to follow for a cell that touches no number.
            let inner = targets.iter().find(|&&pos| self.given[self.cell(pos)].numbers == 0);
            Some(self.by_mine_count(*inner.unwrap_or(&targets[0])))
        }))
    }

    fn by_one_number(&self, target: Pos) -> Option<Hint> {
        let number = self.given.numbers_around(self.cell(target)).find(|&number| {
            let square = self.given[number];
            square.need == 0 || square.need == square.room()
        })?;
        let need = self.given[number].need as u8;
        let others = self.given.unknown_around(number).filter(|_| need > 0);
        let grounds = Grounds::OneNumber { number: self.shown(number), need };
        Some(self.hint(target, grounds, &[number], others))
    }

    fn by_two_numbers(&self, target: Pos) -> Option<Hint> {
        let (cell, lattice, is_mine) =
            (self.cell(target), self.given.lattice(), self.is_mine(target));
        let settles_target = |overlap: &Overlap| {
            let settled = if is_mine { overlap.mines } else { overlap.safe };
            lattice.within(overlap.centre, settled).any(|other| other == cell)
        };
        let overlap = (self.given.numbers_around(cell))
            .flat_map(|number| self.given.overlaps(number))
            .filter(settles_target)
            .min_by_key(|overlap| (overlap.mines | overlap.safe).count_ones())?;
        let (source, settled, others) = if is_mine {
            (overlap.emptier, overlap.fuller, overlap.safe)
        } else {
            (overlap.fuller, overlap.emptier, overlap.mines)
        };
        let grounds = Grounds::TwoNumbers {
            source: self.shown(source),
            settled: self.shown(settled),
            mines: self.given[overlap.emptier].need as u8,
            source_has_others: others != 0,
        };
        let shared = lattice.within(overlap.centre, overlap.shared);
        Some(self.hint(target, grounds, &[source, settled], shared))
    }

    /// Takes ever more of the nearest numbers until they prove the target, then drops each that
    /// the proof can do without.
    fn by_chain(&mut self, target: Pos) -> Result<Option<Hint>, SolveError> {
        let mut numbers = self.linked_numbers(self.cell(target));
        if numbers.is_empty() {
            return Ok(None);
        }
        let mut denial = self.with_trusted_flags(Knowledge::new(self.position.board));
        for (pos, _) in self.position.cells.iter().filter(|cell| matches!(cell.1, Seen::Open(_))) {
            denial.settle(self.cell(pos), false);
        }
        denial.settle(self.cell(target), !self.is_mine(target));

        let mut trial = denial.clone();
        let mut refutes = |prover: &mut Self, numbers: &[Cell]| {
            trial.reset_to(&denial);
            numbers.iter().for_each(|&number| trial.open(number, prover.shown(number)));
            trial.apply_rules();
            match prover.counter.check_numbers(&trial) {
                Err(SolveError::Cancelled) => Err(SolveError::Cancelled),
                checked => Ok(checked == Err(SolveError::Impossible)),
            }
        };
        let mut taken = numbers.len().min(4);
        while !refutes(self, &numbers[..taken])? {
            if taken == numbers.len() {
                return Ok(None);
            }
            taken = numbers.len().min(taken * 2);
        }
        numbers.truncate(taken);
        for index in (0..taken).rev() {
            let number = numbers.remove(index);
            if self.counter.work() > MOST_WORK || !refutes(self, &numbers)? {
                numbers.insert(index, number);
            }
        }
        let cells = numbers.iter().flat_map(|&number| self.given.unknown_around(number));
        Ok(Some(self.hint(target, Grounds::Chain, &numbers, cells)))
    }

    /// The numbers linked to a cell through unknown cells, nearest first.
    fn linked_numbers(&self, cell: Cell) -> Vec<Cell> {
        let mut numbers: Vec<_> = self.given.numbers_around(cell).collect();
        let mut met: HashSet<_> = numbers.iter().copied().collect();
        let mut next = 0;
        while let Some(&number) = numbers.get(next) {
            let cells = self.given.unknown_around(number);
            let linked = cells.flat_map(|cell| self.given.numbers_around(cell));
            numbers.extend(linked.filter(|&number| met.insert(number)));
            next += 1;
        }
        numbers
    }

    fn by_mine_count(&self, target: Pos) -> Hint {
        let (left, covered) = (self.given.mines_left() as usize, self.given.unknown());
        let touches_number = self.given[self.cell(target)].numbers != 0;
        let needs_numbers = left != 0 && left != covered;
        let numbers: Vec<_> = self.given.frontier().filter(|_| needs_numbers).collect();
        let cells = numbers.iter().flat_map(|&number| self.given.unknown_around(number));
        self.hint(target, Grounds::MineCount { left, covered, touches_number }, &numbers, cells)
    }

    fn hint(
        &self,
        target: Pos,
        grounds: Grounds,
        numbers: &[Cell],
        dotted: impl Iterator<Item = Cell>,
    ) -> Hint {
        let advice = match self.position.cells[target] {
            _ if self.is_mine(target) => Advice::Flag,
            Seen::Flagged => Advice::Unflag,
            _ => Advice::Open,
        };
        let pos = |cell| self.given.lattice().pos(cell);
        let mut dotted: Vec<_> = dotted.map(pos).filter(|&pos| pos != target).collect();
        dotted.sort_unstable();
        dotted.dedup();
        let numbers = numbers.iter().copied().map(pos).collect();
        Hint { target, advice, numbers, dotted, grounds }
    }

    fn cells(&self, seen: Seen) -> impl Iterator<Item = Pos> {
        self.position.cells.iter().filter(move |cell| *cell.1 == seen).map(|cell| cell.0)
    }

    fn cell(&self, pos: Pos) -> Cell {
        self.given.lattice().cell(pos)
    }

    fn shown(&self, number: Cell) -> u8 {
        match self.position.cells[self.given.lattice().pos(number)] {
            Seen::Open(shown) => shown,
            _ => unreachable!("numbers are open"),
        }
    }
}
