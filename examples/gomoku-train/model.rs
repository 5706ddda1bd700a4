//! The network in floating point: its loss on a sample, and the gradient of that loss.

use flagstone::model::gomoku::engine::cells::{Cell, CellSet};
use flagstone::model::gomoku::engine::lines::Lines;
use flagstone::model::gomoku::engine::network::patterns::Patterns;
use flagstone::model::gomoku::engine::network::simd::dot;
use flagstone::model::gomoku::engine::network::{
    CHANNELS, FEATURES, HIDDEN, Head, Layer, Network, POOLING, RECENT, UNIT, Vector, offset,
    rectified,
};
use flagstone::model::gomoku::rules::{Board, Stone};

use crate::sample::Sample;
use crate::vectors::{Channels, add, add_scaled};

/// How much more an error in the chance of winning counts than one in the choice of move.
const VALUE_WEIGHT: f32 = 4.0;

/// Weights, or a gradient for each.
#[derive(Clone)]
pub struct Model {
    pub vectors: Vec<Channels>,
    pub head: Head,
}

impl Model {
    pub fn zero(patterns: usize) -> Self {
        Self { vectors: vec![[0.0; CHANNELS]; patterns], head: Head::ZERO }
    }

    pub fn quantized(&self) -> Network {
        let round = |vector: &Channels| Vector(vector.map(|value| (value * UNIT).round() as i16));
        Network::new(self.vectors.iter().map(round).collect(), self.head.clone())
    }
}

/// Cross-entropies, summed over some samples.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub value: f64,
    pub policy: f64,
}

/// An empty point of the sample in hand.
struct Point {
    cell: Cell,
    /// For each direction, as the player to move sees it and as the opponent does.
    patterns: [[usize; 2]; 4],
    features: [f32; FEATURES],
    /// The point's probability as a move, if it is a candidate.
    probability: Option<f32>,
    offsets: [usize; RECENT],
}

/// One sample on its way through the network and back.
pub struct Pass {
    lines: Lines,
    points: Vec<Point>,
    pooled: [f32; FEATURES],
    hidden: [f32; HIDDEN],
    policy: [f32; FEATURES],
    chance: f32,
}

impl Pass {
    pub fn new() -> Self {
        Self {
            lines: Lines::new(Board::DEFAULT_SIZE),
            points: Vec::new(),
            pooled: [0.0; FEATURES],
            hidden: [0.0; HIDDEN],
            policy: [0.0; FEATURES],
            chance: 0.0,
        }
    }

    #[inline(always)]
    pub fn forward(&mut self, model: &Model, sample: &Sample, loss: &mut Loss) {
        self.read(sample);
        let mut pooled = [0.0; FEATURES];
        for point in &mut self.points {
            for (view, features) in point.features.as_chunks_mut().0.iter_mut().enumerate() {
                let mut sum = [0.0; CHANNELS];
                for patterns in &point.patterns {
                    add(&mut sum, &model.vectors[patterns[view]]);
                }
                *features = rectified(sum);
            }
            add_scaled(&mut pooled, POOLING, &point.features);
        }
        self.pooled = pooled;
        self.hidden = rectified(model.head.hidden.apply(&pooled));
        let log_odds = model.head.log_odds(&self.hidden);
        self.chance = 1.0 / (1.0 + (-log_odds).exp());
        loss.value += f64::from(log_odds.exp().ln_1p() - sample.chance * log_odds);

        self.policy = model.head.policy.apply(&self.hidden);
        let mut greatest = f32::MIN;
        for point in &mut self.points {
            let Some(rank) = &mut point.probability else { continue };
            let nearness = model.head.nearness.iter().zip(point.offsets);
            *rank = dot(&point.features, &self.policy)
                + nearness.map(|(by, offset)| by[offset]).sum::<f32>();
            greatest = greatest.max(*rank);
        }
        let mut total = 0.0;
        for share in self.points.iter_mut().filter_map(|point| point.probability.as_mut()) {
            *share = (*share - greatest).exp();
            total += *share;
        }
        for point in &mut self.points {
            let Some(probability) = &mut point.probability else { continue };
            *probability /= total;
            if point.cell == sample.best {
                loss.policy -= f64::from(probability.max(f32::MIN_POSITIVE).ln());
            }
        }
    }

    /// Adds the gradient for the sample that last went [`Self::forward`].
    #[inline(always)]
    pub fn backward(&self, model: &Model, sample: &Sample, gradient: &mut Model) {
        let error = |point: &Point| {
            point.probability.map_or(0.0, |p| p - f32::from(point.cell == sample.best))
        };
        let mut by_policy = [0.0; FEATURES];
        for point in self.points.iter().filter(|point| point.probability.is_some()) {
            add_scaled(&mut by_policy, error(point), &point.features);
            for (by, offset) in gradient.head.nearness.iter_mut().zip(point.offsets) {
                by[offset] += error(point);
            }
        }
        let (head, by_head) = (&model.head, &mut gradient.head);
        let by_value = VALUE_WEIGHT * (self.chance - sample.chance);
        let mut by_hidden = through(&head.policy, &self.hidden, &by_policy, &mut by_head.policy);
        for (unit, by_hidden) in by_hidden.iter_mut().enumerate() {
            *by_hidden += by_value * head.value.weights[unit][0];
            by_head.value.weights[unit][0] += by_value * self.hidden[unit];
        }
        by_head.value.bias[0] += by_value;
        let by_hidden = gated(by_hidden, &self.hidden);
        let by_pooled = through(&head.hidden, &self.pooled, &by_hidden, &mut by_head.hidden);
        let by_any_point = by_pooled.map(|by| by * POOLING);

        for point in &self.points {
            let mut by_features = by_any_point;
            add_scaled(&mut by_features, error(point), &self.policy);
            let by_sums = gated(by_features, &point.features);
            for patterns in point.patterns.iter().filter(|patterns| patterns[0] != 0) {
                for (&pattern, by_sum) in patterns.iter().zip(by_sums.as_chunks().0) {
                    add(&mut gradient.vectors[pattern], by_sum);
                }
            }
        }
    }

    /// Lists the points that have a stone in line or are candidates.
    #[inline(always)]
    fn read(&mut self, sample: &Sample) {
        let (moves, numbers) = (sample.moves(), Patterns::get());
        let own = Stone::to_move(moves.len()) as usize;
        let toggle_all = |lines: &mut Lines| {
            for (played, &cell) in moves.iter().enumerate() {
                lines.toggle(cell, Stone::to_move(played));
            }
        };
        toggle_all(&mut self.lines);
        self.points.clear();
        let recent: [_; RECENT] =
            std::array::from_fn(|back| self.lines.pos(moves[moves.len() - 1 - back]));
        let cells = (0..usize::from(Board::DEFAULT_SIZE).pow(2)).map(Cell::new);
        for cell in cells.collect::<CellSet>() - moves.iter().copied().collect() {
            let mut patterns = [[0; 2]; 4];
            for (patterns, window) in patterns.iter_mut().zip(self.lines.windows(cell)) {
                let numbers = numbers.numbers(window, 0);
                *patterns = [numbers[own].into(), numbers[1 - own].into()];
            }
            let probability = sample.candidates.contains(cell).then_some(0.0);
            if probability.is_some() || patterns.iter().any(|patterns| patterns[0] != 0) {
                let offsets =
                    std::array::from_fn(|back| offset(recent[back], self.lines.pos(cell)));
                let features = [0.0; FEATURES];
                self.points.push(Point { cell, patterns, features, probability, offsets });
            }
        }
        toggle_all(&mut self.lines);
    }
}

/// Takes a gradient back through [`rectified`]. The gate is shut only where the output is zero.
#[inline(always)]
fn gated<const N: usize>(mut gradient: [f32; N], outputs: &[f32; N]) -> [f32; N] {
    for (gradient, &output) in gradient.iter_mut().zip(outputs) {
        *gradient = if output > 0.0 { *gradient } else { 0.0 };
    }
    gradient
}

/// Adds to a layer's gradient, and returns the gradient of its inputs.
#[inline(always)]
fn through<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    inputs: &[f32; IN],
    by_outputs: &[f32; OUT],
    gradient: &mut Layer<IN, OUT>,
) -> [f32; IN] {
    add(&mut gradient.bias, by_outputs);
    let mut by_inputs = [0.0; IN];
    for (input, by_input) in by_inputs.iter_mut().enumerate() {
        add_scaled(&mut gradient.weights[input], inputs[input], by_outputs);
        *by_input = dot(&layer.weights[input], by_outputs);
    }
    by_inputs
}
