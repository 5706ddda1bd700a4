//! What threats alone decide: wins on the spot, forced replies, and wins by a series of fours.
//!
//! Every win found here is certain. Lengths are in plies, up to and including the five.

use super::cells::{Cell, CellSet};
use super::position::Position;
use super::shape::{Shape, Threat};
use crate::model::gomoku::rules::{FIVE, Rule, Stone};

const FOURS: [Threat; 4] =
    [Threat::Four, Threat::FourAndMore, Threat::FourThree, Threat::Unstoppable];

/// A first move, and how many plies the win takes at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub cell: Cell,
    pub plies: usize,
}

/// How the player to move stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Wins(Win),
    MustBlock(Cell),
    /// The opponent makes five next, whatever is played.
    Lost,
    Open,
}

impl Position {
    #[inline]
    pub fn standing(&self) -> Standing {
        let (own, other) = (self.to_move(), !self.to_move());
        let win = |threat, plies| self.first(own, threat).map(|cell| Win { cell, plies });
        if let Some(win) = win(Threat::Five, 1) {
            return Standing::Wins(win);
        }
        if let Some(cell) = self.first(other, Threat::Five) {
            let holds = self.count(other, Threat::Five) == 1 && self.allows(own, cell);
            return if holds { Standing::MustBlock(cell) } else { Standing::Lost };
        }
        let double_threat = || {
            let win = win(Threat::FourThree, 5).or_else(|| win(Threat::DoubleThree, 5))?;
            // A four in reply can break a double threat up, and black's next move may be a foul.
            (!self.can_make_four(other) && !self.rule().restricts(own)).then_some(win)
        };
        win(Threat::Unstoppable, 3).or_else(double_threat).map_or(Standing::Open, Standing::Wins)
    }

    /// A cell where `stone` may make `threat`.
    #[inline]
    pub fn first(&self, stone: Stone, threat: Threat) -> Option<Cell> {
        if self.count(stone, threat) == 0 {
            return None;
        }
        self.cells(stone, threat).into_iter().find(|&cell| self.allows(stone, cell))
    }

    #[inline]
    fn can_make_four(&self, stone: Stone) -> bool {
        FOURS.iter().any(|&threat| self.count(stone, threat) > 0)
    }

    fn fours(&self, stone: Stone) -> CellSet {
        FOURS.iter().fold(CellSet::default(), |all, &threat| all | self.cells(stone, threat))
    }

    /// Whether the opponent threatens an open four or two fours, as with an open three.
    #[inline]
    pub fn is_threatened(&self) -> bool {
        self.first(!self.to_move(), Threat::Unstoppable).is_some()
    }

    /// Whether every move but the candidates loses in four plies. That is so under a threat,
    /// unless it is black's in renju, where a distant stone can change what is a foul.
    #[inline]
    pub fn candidates_are_complete(&self) -> bool {
        self.is_threatened() && !self.rule().restricts(!self.to_move())
    }

    /// The moves worth a look when the standing is open. Some may be forbidden.
    pub fn candidates(&self) -> CellSet {
        if !self.is_threatened() {
            return self.near() & self.empty();
        }
        let other = !self.to_move();
        let threats = self.cells(other, Threat::Unstoppable).into_iter();
        let defences = threats
            .filter(|&cell| self.allows(other, cell))
            .fold(self.empty(), |defences, cell| defences & self.spoilers(cell));
        defences | self.fours(self.to_move())
    }

    /// Whether a threat stands that no move answers.
    pub fn is_defenceless(&self) -> bool {
        self.candidates_are_complete()
            && !self.candidates().into_iter().any(|cell| self.allows(self.to_move(), cell))
    }

    /// The moves that weaken a four which the opponent could make on `cell`.
    fn spoilers(&self, cell: Cell) -> CellSet {
        let (own, shapes, table) = (self.to_move(), self.shapes(cell), self.table());
        let mut spoilers = CellSet::default();
        spoilers.insert(cell);
        let lines = self.lines().windows(cell).into_iter().zip(self.lines().strides());
        for (direction, (window, stride)) in lines.enumerate() {
            let shape = shapes.shape(!own, direction);
            if shape < Shape::Four {
                continue;
            }
            for steps in window.empty_points(table.reach) {
                let blocked = table.update(shapes, direction, window.with(steps, own), 0);
                if blocked.shape(!own, direction) < shape {
                    spoilers.insert(cell.offset(steps * stride));
                }
            }
        }
        spoilers
    }

    /// Looks for a win by fours from an open standing, trying at most `budget` of them.
    ///
    /// Only fours that prepare another are tried, each in line with the one before.
    #[inline]
    pub fn win_by_fours(&mut self, budget: &mut u32) -> Option<Win> {
        self.continue_fours(None, budget)
    }

    fn continue_fours(&mut self, last: Option<Cell>, budget: &mut u32) -> Option<Win> {
        let own = self.to_move();
        // In renju a plain four wins for white if black may not block it.
        let traps = self.rule() == Rule::Renju && own == Stone::White;
        let threats = [Threat::FourThree, Threat::FourAndMore, Threat::Four];
        for &threat in &threats[..2 + usize::from(traps)] {
            if self.count(own, threat) == 0 {
                continue;
            }
            for cell in self.cells(own, threat) {
                let follows = threat == Threat::FourThree
                    || last.is_none_or(|last| self.are_in_line(last, cell));
                if follows
                    && self.allows(own, cell)
                    && let Some(win) = self.try_four(cell, budget)
                {
                    return Some(win);
                }
            }
        }
        None
    }

    fn try_four(&mut self, cell: Cell, budget: &mut u32) -> Option<Win> {
        *budget = budget.checked_sub(1)?;
        self.play(cell);
        let rest = match self.standing() {
            Standing::Lost => Some(1),
            Standing::MustBlock(block) => {
                self.play(block);
                let win = match self.standing() {
                    Standing::Wins(win) => Some(win),
                    Standing::Open => self.continue_fours(Some(cell), budget),
                    Standing::MustBlock(reply) if self.fours(self.to_move()).contains(reply) => {
                        self.try_four(reply, budget)
                    }
                    Standing::MustBlock(_) | Standing::Lost => None,
                };
                self.undo();
                win.map(|win| win.plies)
            }
            Standing::Wins(_) | Standing::Open => None,
        };
        self.undo();
        rest.map(|plies| Win { cell, plies: plies + 2 })
    }

    fn are_in_line(&self, a: Cell, b: Cell) -> bool {
        let (a, b) = (self.lines().pos(a), self.lines().pos(b));
        let (dx, dy) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
        (dx == 0 || dy == 0 || dx == dy) && usize::from(dx.max(dy)) < FIVE
    }
}
