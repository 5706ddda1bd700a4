//! A small network that scores positions and ranks moves, learned from the engine's own games.
//!
//! Each empty point adds up a learned vector for the pattern on each of its four lines, once as
//! either player sees them, and drops what is negative: those are the point's features. Their sum
//! over the board feeds one hidden layer, which gives the score and the weights that turn a point's
//! features into its rank as a move. Lines without stones add nothing, so one network serves every
//! size of board.

mod evaluator;
pub mod patterns;
pub mod simd;

use std::sync::LazyLock;

pub use evaluator::Evaluator;
use patterns::Patterns;

use crate::model::gomoku::rules::Board;
use crate::model::grid::{Pos, Size};

/// The length of a pattern's vector.
pub const CHANNELS: usize = 32;
/// A point's features: as the player to move sees it, then as the opponent does.
pub const FEATURES: usize = 2 * CHANNELS;
pub const HIDDEN: usize = 32;
/// The integer that stands for 1 in a pattern's vector.
pub const UNIT: f32 = 256.0;
/// The integer that stands for a factor of e in a move's probability.
pub const RANK_UNIT: i32 = 256;
/// Scales the features' sum to about 1.
pub const POOLING: f32 = 1.0 / 16.0;
/// How many of the latest moves make the points around them more or less likely.
pub const RECENT: usize = 2;
const DISTANCES: usize = 8;
pub const OFFSETS: usize = DISTANCES * DISTANCES;

/// Numbers the way from one point to another, alike for all its turns and reflections.
#[inline]
pub fn offset(from: Pos, to: Pos) -> usize {
    let [dx, dy] = [from.x.abs_diff(to.x), from.y.abs_diff(to.y)]
        .map(|distance| usize::from(distance).min(DISTANCES - 1));
    dx.max(dy) * DISTANCES + dx.min(dy)
}

const WAYS: usize = 1 << 12;

/// Numbers the way from one point to another more quickly than [`offset`], without merging any.
#[inline(always)]
fn way(from: Pos, to: Pos) -> usize {
    let number = |pos: Pos| usize::from(pos.y) * WAYS.isqrt() + usize::from(pos.x);
    number(to).wrapping_sub(number(from)) % WAYS
}

/// Drops what is negative.
#[inline(always)]
pub fn rectified<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}

/// A pattern's vector, on a cache line of its own.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector(pub [i16; CHANNELS]);

/// A linear map with a bias.
#[derive(Clone)]
#[repr(C, align(32))]
pub struct Layer<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub bias: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    const ZERO: Self = Self { weights: [[0.0; OUT]; IN], bias: [0.0; OUT] };

    #[inline(always)]
    pub fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut outputs = self.bias;
        for (input, weights) in inputs.iter().zip(&self.weights) {
            for (output, weight) in outputs.iter_mut().zip(weights) {
                *output += input * weight;
            }
        }
        outputs
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.as_flattened_mut().iter_mut().chain(&mut self.bias)
    }
}

/// Everything after the points' features.
#[derive(Clone)]
pub struct Head {
    pub hidden: Layer<FEATURES, HIDDEN>,
    /// Gives the log-odds that the player to move wins.
    pub value: Layer<HIDDEN, 1>,
    /// Gives the weights of a point's features in its log-probability as a move.
    pub policy: Layer<HIDDEN, FEATURES>,
    /// Adds to that by the [`offset`] from each recent move, latest first.
    pub nearness: [[f32; OFFSETS]; RECENT],
}

impl Head {
    pub const ZERO: Self = Self {
        hidden: Layer::ZERO,
        value: Layer::ZERO,
        policy: Layer::ZERO,
        nearness: [[0.0; OFFSETS]; RECENT],
    };

    /// The log-odds of winning, from the hidden layer's outputs.
    #[inline(always)]
    pub fn log_odds(&self, hidden: &[f32; HIDDEN]) -> f32 {
        let weights = self.value.weights.as_flattened().first_chunk().expect("one for each input");
        self.value.bias[0] + simd::dot(hidden, weights)
    }

    /// Every weight, in the order of the file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let layers = self.hidden.numbers().chain(self.value.numbers()).chain(self.policy.numbers());
        layers.chain(self.nearness.as_flattened_mut())
    }
}

pub struct Network {
    /// A vector for each of the [`Patterns`]. The first is zero.
    vectors: Vec<Vector>,
    head: Head,
    /// The head's nearness as ranks, for each [`way`].
    nearness: Box<[[i16; WAYS]; RECENT]>,
}

impl Network {
    pub fn new(vectors: Vec<Vector>, head: Head) -> Self {
        let farthest = *Board::SIZES.end();
        let from = Pos::new(farthest, farthest);
        let mut nearness = Box::new([[0; WAYS]; RECENT]);
        for (ranks, weights) in nearness.iter_mut().zip(&head.nearness) {
            for to in Size::new(2 * farthest, 2 * farthest).positions() {
                ranks[way(from, to)] = (weights[offset(from, to)] * RANK_UNIT as f32) as i16;
            }
        }
        Self { vectors, head, nearness }
    }

    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("weights.bin")).expect("the weights fit the network")
        });
        &NETWORK
    }

    /// Reads the vectors and then the head, as little-endian numbers, if the length is right.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (vectors, numbers) =
            bytes.split_at_checked(Patterns::get().all().len() * size_of::<Vector>())?;
        let vectors = vectors.as_chunks().0.as_chunks().0.iter();
        let vectors = vectors.map(|vector| Vector(vector.map(i16::from_le_bytes))).collect();
        let mut numbers = numbers.as_chunks().0.iter();
        let mut head = Head::ZERO;
        for number in head.numbers() {
            *number = f32::from_le_bytes(*numbers.next()?);
        }
        numbers.next().is_none().then(|| Self::new(vectors, head))
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let vectors = self.vectors.iter().flat_map(|vector| vector.0).flat_map(i16::to_le_bytes);
        vectors.chain(self.head.numbers().flat_map(|number| number.to_le_bytes())).collect()
    }
}
