//! The computer player, behind the window, the coach and the Gomocup protocol.
//!
//! A [`Computer`] plays at a [`Level`]; an [`Engine`] searches within [`Limits`].
//! Beneath them, [`position`] keeps every point's shapes and threats, [`tactics`] reads what those
//! decide, [`network`] judges the rest, and `search` looks ahead. No table is built before the
//! first search. The inner modules are public for the trainer.

pub mod cells;
mod glance;
mod level;
mod limits;
pub mod lines;
pub mod network;
pub mod opening;
pub mod position;
mod score;
mod search;
pub mod shape;
mod situation;
mod swap2;
mod table;
pub mod tactics;

use rand::{RngExt, SeedableRng};

pub use level::{Computer, Level};
pub use limits::Limits;
pub use score::Score;
pub use situation::Situation;
pub use swap2::Decision;

use crate::model::Random;
use crate::model::cancel::Cancel;
use crate::model::grid::Pos;
use cells::{Cell, CellMap};
use limits::Meter;
use network::Network;
use position::Position;
use search::{Choice, Searcher};
use shape::Threat;
use table::Table;
use tactics::Standing;

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// A legal move.
    pub best: Pos,
    pub score: Score,
    pub depth: u32,
    pub nodes: u64,
}

/// Searches positions, and remembers what it saw from one to the next.
pub struct Engine<'a> {
    network: &'a Network,
    table: Table,
}

impl Default for Engine<'_> {
    fn default() -> Self {
        Self::new(Network::built_in(), Self::DEFAULT_MEMORY)
    }
}

impl<'a> Engine<'a> {
    /// Room for the positions of a few seconds' thought.
    pub const DEFAULT_MEMORY: usize = 32 << 20;

    /// An engine that remembers positions in `memory` bytes.
    pub fn new(network: &'a Network, memory: usize) -> Self {
        Self { network, table: Table::new(memory) }
    }

    /// Like [`Self::analyze`], but spends no time on a forced move.
    pub fn best_move(
        &mut self,
        situation: &Situation,
        mut limits: Limits,
        cancel: &Cancel,
    ) -> Option<Analysis> {
        if let Standing::MustBlock(_) = Position::new(situation).standing() {
            limits.plies = 1;
        }
        self.analyze(situation, limits, cancel)
    }

    /// The best move and its score, unless there is no legal move. A cancelled search returns at
    /// once with the best so far.
    pub fn analyze(
        &mut self,
        situation: &Situation,
        limits: Limits,
        cancel: &Cancel,
    ) -> Option<Analysis> {
        let finished = Cancel::default();
        let meter = Meter::start(limits, [cancel, &finished]);
        let position = Position::new(situation);
        let at_once = |cell, score| (Some(Choice { cell, score, depth: 0 }), 0);
        let (choice, nodes) = match position.standing() {
            Standing::Wins(win) => at_once(win.cell, Score::win_in(win.plies)),
            Standing::Lost => at_once(last_stand(&position)?, Score::loss_in(2)),
            Standing::Open if position.stones() == 0 => {
                at_once(position.lines().cell(situation.board().centre()), Score::EVEN)
            }
            Standing::Open if position.is_full() => return None,
            Standing::Open if position.is_defenceless() => {
                at_once(last_stand(&position)?, Score::loss_in(4))
            }
            Standing::Open | Standing::MustBlock(_) => {
                self.table.grow_older();
                self.search(&position, limits, &meter, &finished)
            }
        };
        let Choice { cell, score, depth } = choice?;
        Some(Analysis { best: position.lines().pos(cell), score, depth, nodes })
    }

    /// Threads search the same position and help each other through the table alone.
    fn search(
        &self,
        position: &Position,
        limits: Limits,
        meter: &Meter,
        finished: &Cancel,
    ) -> (Option<Choice>, u64) {
        let mut random = Random::seed_from_u64(limits.seed ^ position.key());
        let mut whims = CellMap::default();
        for cell in position.empty() {
            whims[cell] = random.random_range(-limits.whim..=limits.whim);
        }
        let run = |stride| {
            let mut searcher =
                Searcher::new(position.clone(), self.network, &self.table, meter.clone(), &whims);
            (searcher.deepen(stride, limits.plies), searcher.meter.nodes)
        };
        std::thread::scope(|scope| {
            let helpers: Vec<_> = (1..limits.threads.min(Limits::MAX_THREADS))
                .map(|number| scope.spawn(move || run(1 + number % 3)))
                .collect();
            let (mut choice, mut nodes) = run(1);
            finished.cancel();
            let win = |choice: Option<Choice>| choice.map(|c| c.score).filter(|s| s.is_win());
            for helper in helpers {
                let (found, counted) = helper.join().expect("searches do not panic");
                nodes += counted;
                if win(found) > win(choice) {
                    choice = found;
                }
            }
            (choice, nodes)
        })
    }
}

/// A legal move in a lost position: where the opponent would most like to play.
fn last_stand(position: &Position) -> Option<Cell> {
    let own = position.to_move();
    let legal = position.empty().into_iter().filter(|&cell| position.allows(own, cell));
    legal.max_by_key(|&cell| {
        let threat = position.shapes(cell).threat(!own);
        (threat != Threat::Overline, threat, position.near().contains(cell))
    })
}
