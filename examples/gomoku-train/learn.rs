//! Fits a network to games, from random weights, with Adam and weight decay.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use flagstone::model::Random;
use flagstone::model::gomoku::engine::network::{CHANNELS, Head, simd::vectorized};
use flagstone::model::gomoku::engine::position::Position;
use indicatif::ProgressIterator;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::model::{Loss, Model, Pass};
use crate::record;
use crate::sample::{self, Sample};
use crate::vectors::{Channels, Recipe};

const BATCH: usize = 256;
/// The learning rate at the start. It falls in a straight line to zero.
const RATE: f32 = 0.004;
const WARM_UP_STEPS: f32 = 100.0;
const DECAY: f32 = 0.02;
/// A pattern's own part sees few samples, so it learns more slowly and forgets faster.
const OWN_RATE: f32 = 0.4;
const OWN_DECAY: f32 = 0.5;
const INITIAL_SPREAD: f32 = 0.12;
/// One game in this many is kept back to measure the loss.
const HELD_OUT: usize = 40;

#[derive(clap::Args)]
pub struct Options {
    /// Files of games
    games: Vec<PathBuf>,
    /// Where to write the network
    #[arg(long)]
    output: PathBuf,
    /// Batches to learn from. With 0 the network stays random
    #[arg(long)]
    steps: usize,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let [training, held_out] = self.samples()?;
        ensure!(self.steps == 0 || !training.is_empty(), "there are no games to learn from");
        let mut random = Random::seed_from_u64(0);
        let mut learner = Learner::new(&mut random);
        for step in (0..self.steps).progress() {
            let warmth = (step as f32 / WARM_UP_STEPS).min(1.0);
            let rate = RATE * warmth * (1.0 - step as f32 / self.steps as f32);
            learner.step((0..BATCH).filter_map(|_| training.choose(&mut random)), rate);
        }
        let spaced = training.iter().step_by(HELD_OUT);
        learner.report("training", training.len(), spaced);
        learner.report("held out", held_out.len(), held_out.iter());
        Ok(std::fs::write(&self.output, learner.model.quantized().into_bytes())?)
    }

    /// The samples to learn from, and those held out.
    fn samples(&self) -> Result<[Vec<Sample>; 2]> {
        let start = record::start();
        let mut position = Position::new(&start);
        let mut samples = [Vec::new(), Vec::new()];
        for path in &self.games {
            let name = || path.display().to_string();
            for (number, line) in
                std::fs::read_to_string(path).with_context(name)?.lines().enumerate()
            {
                let turns = record::read(line, start.board()).with_context(name)?;
                let samples = &mut samples[usize::from(number.is_multiple_of(HELD_OUT))];
                sample::collect(&turns, &mut position, samples);
            }
        }
        Ok(samples)
    }
}

/// Adam's running means of each gradient and of its square.
struct Moments {
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Moments {
    fn new(weights: usize) -> Self {
        Self { means: vec![0.0; weights], squares: vec![0.0; weights] }
    }

    /// Moves each weight against its gradient, and clears the gradient.
    #[inline(always)]
    fn descend<'a>(
        &mut self,
        weights: impl Iterator<Item = (&'a mut f32, &'a mut f32)>,
        rate: f32,
        decay: f32,
    ) {
        /// Keeps the means of unused weights from sinking into the slow, subnormal floats.
        const FLOOR: f32 = 1e-12;
        /// Damps the steps of weights whose gradients are tiny.
        const DAMPING: f32 = 0.01;
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, gradient), (mean, square)) in weights.zip(moments) {
            let gradient = std::mem::take(gradient) + FLOOR;
            *mean += 0.1 * (gradient - *mean);
            *square += 0.005 * (gradient * gradient - *square);
            *weight -= rate * (*mean / (square.sqrt() + DAMPING) + decay * *weight);
        }
    }
}

struct Learner {
    recipe: Recipe,
    parts: Vec<Channels>,
    part_gradients: Vec<Channels>,
    model: Model,
    gradient: Model,
    own_moments: Moments,
    shared_moments: Moments,
    head_moments: Moments,
    pass: Pass,
}

impl Learner {
    fn new(random: &mut Random) -> Self {
        let recipe = Recipe::new();
        let patterns = recipe.patterns();
        let mut parts = vec![[0.0; CHANNELS]; recipe.parts];
        let mut model = Model::zero(patterns);
        let shared = parts[patterns..].as_flattened_mut();
        let shared_moments = Moments::new(shared.len());
        for weight in shared.iter_mut().chain(model.head.numbers()) {
            *weight = random.random_range(-INITIAL_SPREAD..INITIAL_SPREAD);
        }
        recipe.combine(&parts, &mut model.vectors);
        Self {
            part_gradients: vec![[0.0; CHANNELS]; recipe.parts],
            gradient: Model::zero(patterns),
            own_moments: Moments::new(patterns * CHANNELS),
            shared_moments,
            head_moments: Moments::new({ Head::ZERO }.numbers().count()),
            pass: Pass::new(),
            recipe,
            parts,
            model,
        }
    }

    fn step<'a>(&mut self, batch: impl Iterator<Item = &'a Sample>, rate: f32) {
        vectorized(
            #[inline(always)]
            |_| {
                for sample in batch {
                    self.pass.forward(&self.model, sample, &mut Loss::default());
                    self.pass.backward(&self.model, sample, &mut self.gradient);
                }
                self.recipe.distribute(&mut self.gradient.vectors, &mut self.part_gradients);
                let split = self.recipe.patterns() * CHANNELS;
                let (own, shared) = self.parts.as_flattened_mut().split_at_mut(split);
                let (by_own, by_shared) =
                    self.part_gradients.as_flattened_mut().split_at_mut(split);
                self.own_moments.descend(own.iter_mut().zip(by_own), rate * OWN_RATE, OWN_DECAY);
                self.shared_moments.descend(shared.iter_mut().zip(by_shared), rate, DECAY);
                let head = self.model.head.numbers().zip(self.gradient.head.numbers());
                self.head_moments.descend(head, rate, DECAY);
                self.recipe.combine(&self.parts, &mut self.model.vectors);
            },
        );
    }

    fn report<'a>(&mut self, name: &str, total: usize, samples: impl Iterator<Item = &'a Sample>) {
        let mut loss = Loss::default();
        let count = samples.map(|sample| self.pass.forward(&self.model, sample, &mut loss)).count();
        let [value, policy] = [loss.value, loss.policy].map(|sum| sum / count.max(1) as f64);
        println!("{name}: {total} positions, value loss {value:.4}, policy loss {policy:.4}");
    }
}
