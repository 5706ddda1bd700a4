//! Runs the network along a search, recomputing only the points in line with each move.
//!
//! It catches up with the position only when asked for a result, so forcing lines cost nothing
//! here. Changed points get new slots on a stack; undoing a move points them back at the old ones.

use super::patterns::{Patterns, REACH};
use super::simd::vectorized;
use super::{
    CHANNELS, FEATURES, HIDDEN, Network, POOLING, RANK_UNIT, RECENT, UNIT, rectified, way,
};
use crate::model::gomoku::engine::cells::{Cell, CellMap, CellSet};
use crate::model::gomoku::engine::position::{Played, Position};
use crate::model::gomoku::engine::score::Score;
use crate::model::gomoku::rules::Stone;

const SLOTS_PER_MOVE: usize = 8 * REACH as usize;
/// The integer that stands for 1 in the policy's weights.
const POLICY_UNIT: f32 = 1024.0;

/// The sums of a point's vectors, as black and as white see them.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Sums([[i16; CHANNELS]; 2]);

/// What one move did.
#[derive(Clone, Copy)]
struct Step {
    /// The sum of all empty points' features afterwards.
    totals: [[i32; CHANNELS]; 2],
    /// The cells that got new slots, with their old ones.
    moved: [(Cell, u16); SLOTS_PER_MOVE],
    count: usize,
    /// Computed only where a result was asked for.
    hidden: [f32; HIDDEN],
    has_hidden: bool,
}

pub struct Evaluator<'a> {
    network: &'a Network,
    patterns: &'static Patterns,
    /// The first slot stays zero, for points that no stone is in line with.
    stack: Vec<Sums>,
    slots: CellMap<u16>,
    /// The empty board, and then a step for each stone.
    steps: Vec<Step>,
    /// How many of the position's stones have been taken in.
    stones: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        let start = Step {
            totals: [[0; CHANNELS]; 2],
            moved: Default::default(),
            count: 0,
            hidden: [0.0; HIDDEN],
            has_hidden: false,
        };
        Self {
            network,
            patterns: Patterns::get(),
            stack: vec![Sums([[0; CHANNELS]; 2])],
            slots: CellMap::default(),
            steps: vec![start],
            stones: 0,
        }
    }

    /// Must follow each undo of a move after which a result was asked for.
    #[inline]
    pub fn retreat(&mut self, position: &Position) {
        while self.stones > position.stones() {
            let step = &self.steps[self.stones];
            for &(cell, slot) in &step.moved[..step.count] {
                self.slots[cell] = slot;
            }
            self.stones -= 1;
        }
    }

    pub fn score(&mut self, position: &Position) -> Score {
        self.catch_up(position);
        Score::from_log_odds(self.network.head.log_odds(&self.steps[self.stones].hidden))
    }

    /// Lists `cells` with their log-probabilities as moves, give or take a common constant.
    pub fn rank(&mut self, position: &Position, cells: CellSet, ranked: &mut Vec<(Cell, i32)>) {
        self.catch_up(position);
        let lines = position.lines();
        let recent: [_; RECENT] = std::array::from_fn(|back| {
            let number = position.stones().saturating_sub(back + 1);
            lines.pos(position.played(number).cell)
        });
        vectorized(
            #[inline(always)]
            |simd| {
                let policy = self.network.head.policy.apply(&self.steps[self.stones].hidden);
                let mut weights = [0; FEATURES];
                for (weight, policy) in weights.iter_mut().zip(policy) {
                    *weight = round(policy * POLICY_UNIT);
                }
                if position.to_move() == Stone::White {
                    let (own, other) = weights.split_at_mut(CHANNELS);
                    own.swap_with_slice(other);
                }
                let (stack, slots, nearness) =
                    (&self.stack[..], &self.slots, &*self.network.nearness);
                for cell in cells {
                    let sums = stack[usize::from(slots[cell])].0.as_flattened();
                    let dot = simd.rectified_dot(sums.try_into().expect("two views"), &weights);
                    let mut rank = dot >> ((UNIT * POLICY_UNIT) as i32 / RANK_UNIT).ilog2();
                    for (&from, nearness) in recent.iter().zip(nearness) {
                        rank += i32::from(nearness[way(from, lines.pos(cell))]);
                    }
                    ranked.push((cell, rank));
                }
            },
        );
    }

    /// Takes in the moves made since the last result, and runs the hidden layer.
    fn catch_up(&mut self, position: &Position) {
        if self.stones == position.stones() && self.steps[self.stones].has_hidden {
            return;
        }
        vectorized(
            #[inline(always)]
            |_| {
                while self.stones < position.stones() {
                    self.advance(position.played(self.stones), position.lines().strides());
                }
                let step = &mut self.steps[self.stones];
                let mut pooled = [0.0; FEATURES];
                for (view, pooled) in pooled.as_chunks_mut::<CHANNELS>().0.iter_mut().enumerate() {
                    let totals = &step.totals[view ^ position.to_move() as usize];
                    for (pooled, &total) in pooled.iter_mut().zip(totals) {
                        *pooled = total as f32 * (POOLING / UNIT);
                    }
                }
                step.hidden = rectified(self.network.head.hidden.apply(&pooled));
                step.has_hidden = true;
            },
        );
    }

    #[inline(always)]
    fn advance(&mut self, played: &Played, strides: [i32; 4]) {
        let first_slot = 1 + self.stones * SLOTS_PER_MOVE;
        self.stones += 1;
        if self.steps.len() == self.stones {
            self.steps.push(self.steps[0]);
            self.stack.resize(first_slot + SLOTS_PER_MOVE, self.stack[0]);
        }
        let (earlier, later) = self.steps.split_at_mut(self.stones);
        let (step, vectors) = (&mut later[0], self.network.vectors.as_slice());
        let (stack, fresh) = self.stack.split_at_mut(first_slot);

        let mut gain = stack[usize::from(self.slots[played.cell])].0;
        for gain in gain.as_flattened_mut() {
            *gain = -(*gain).max(0);
        }
        let mut count = 0;
        for (before, stride) in played.windows.into_iter().zip(strides) {
            let after = before.with(0, played.stone);
            for steps in before.empty_points(REACH) {
                let cell = played.cell.offset(steps * stride);
                let slot = std::mem::replace(&mut self.slots[cell], (first_slot + count) as u16);
                step.moved[count] = (cell, slot);
                let (lost, won) =
                    (self.patterns.numbers(before, steps), self.patterns.numbers(after, steps));
                for view in 0..2 {
                    fresh[count].0[view] = exchange(
                        stack[usize::from(slot)].0[view],
                        vectors[usize::from(lost[view])].0,
                        vectors[usize::from(won[view])].0,
                        &mut gain[view],
                    );
                }
                count += 1;
            }
        }
        (step.count, step.has_hidden) = (count, false);
        let before = earlier[self.stones - 1].totals;
        let changes = before.as_flattened().iter().zip(gain.as_flattened());
        for (total, (before, &gain)) in step.totals.as_flattened_mut().iter_mut().zip(changes) {
            *total = before + i32::from(gain);
        }
    }
}

type Channels = [i16; CHANNELS];

/// Replaces one vector in `sums`, and adds the change in the point's features to `gain`.
#[inline(always)]
fn exchange(mut sums: Channels, lost: Channels, won: Channels, gain: &mut Channels) -> Channels {
    for channel in 0..CHANNELS {
        let old = sums[channel];
        let new = old.wrapping_sub(lost[channel]).wrapping_add(won[channel]);
        gain[channel] = gain[channel].wrapping_add(new.max(0).wrapping_sub(old.max(0)));
        sums[channel] = new;
    }
    sums
}

/// The nearest `i16`. Unlike a cast, this compiles to vector instructions.
#[inline(always)]
fn round(number: f32) -> i16 {
    /// At this size a float's last bit is worth 1, so adding it leaves the integer in the low bits.
    const WHOLE: f32 = (3 << 22) as f32;
    (number.clamp(i16::MIN.into(), i16::MAX.into()) + WHOLE).to_bits() as i16
}
