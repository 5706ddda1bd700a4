//! The patterns' vectors, trained as sums of shared parts.
//!
//! Most patterns are rare, so each borrows from those like it: for either player it adds a part for
//! how near that player is to five and one for the exact stretch of line that player can use. Only
//! a last, small part is its own.

use std::collections::HashMap;

use flagstone::model::gomoku::engine::lines::{self, EMPTY};
use flagstone::model::gomoku::engine::network::CHANNELS;
use flagstone::model::gomoku::engine::network::patterns::{Pattern, Patterns, REACH};
use flagstone::model::gomoku::engine::shape::arm;
use flagstone::model::gomoku::rules::Stone;

pub type Channels = [f32; CHANNELS];

#[derive(PartialEq, Eq, Hash)]
enum Part {
    /// The most stones in any possible five, and how many fives have them.
    Progress(Stone, usize, usize),
    Arms(Stone, [usize; 2]),
}

/// Which parts make up each pattern's vector. Parts below `patterns()` belong to one pattern each.
pub struct Recipe {
    shared: Vec<[usize; 4]>,
    pub parts: usize,
}

impl Recipe {
    pub fn new() -> Self {
        let patterns = Patterns::get().all().len();
        let mut numbers = HashMap::new();
        let mut number = |part| {
            let next = patterns + numbers.len();
            *numbers.entry(part).or_insert(next)
        };
        let shared = Patterns::get().all().map(|pattern| {
            let [black, white] = [Stone::Black, Stone::White];
            let pattern = &pattern;
            [
                progress(pattern, black),
                progress(pattern, white),
                arms(pattern, black),
                arms(pattern, white),
            ]
            .map(&mut number)
        });
        Self { shared: shared.collect(), parts: patterns + numbers.len() }
    }

    pub fn patterns(&self) -> usize {
        self.shared.len()
    }

    /// Adds the parts up, leaving the first vector zero.
    #[inline(always)]
    pub fn combine(&self, parts: &[Channels], vectors: &mut [Channels]) {
        for (pattern, shared) in self.shared.iter().enumerate().skip(1) {
            let mut vector = parts[pattern];
            for &part in shared {
                add(&mut vector, &parts[part]);
            }
            vectors[pattern] = vector;
        }
    }

    /// Moves each vector's gradient to its parts.
    #[inline(always)]
    pub fn distribute(&self, vectors: &mut [Channels], parts: &mut [Channels]) {
        for (pattern, shared) in self.shared.iter().enumerate().skip(1) {
            let gradient = std::mem::take(&mut vectors[pattern]);
            parts[pattern] = gradient;
            for &part in shared {
                add(&mut parts[part], &gradient);
            }
        }
    }
}

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], term: &[f32; N]) {
    add_scaled(sum, 1.0, term);
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], scale: f32, term: &[f32; N]) {
    let term = *term;
    for (sum, term) in sum.iter_mut().zip(&term) {
        *sum += scale * term;
    }
}

fn progress(pattern: &Pattern, stone: Stone) -> Part {
    let own = lines::bits(stone);
    let fives = pattern.windows(REACH as usize);
    let possible = fives.filter(|five| five.iter().all(|&point| point == own || point == EMPTY));
    let stones = possible.map(|five| five.iter().filter(|&&point| point == own).count());
    let most = stones.clone().max().unwrap_or_default();
    Part::Progress(stone, most, stones.filter(|&stones| stones == most).count())
}

fn arms(pattern: &Pattern, stone: Stone) -> Part {
    let (behind, ahead) = pattern.split_at(REACH as usize);
    let mut arms = [arm(behind.iter().rev().copied(), stone), arm(ahead.iter().copied(), stone)];
    arms.sort();
    Part::Arms(stone, arms)
}
