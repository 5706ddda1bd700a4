//! How the two lowest levels play: by the look of each point, without reading ahead.
//!
//! A point appeals by what a stone there would make and what it would spoil. A line that the player
//! fails to look along hides the opponent's threes, which is how people lose.

use rand::RngExt;

use super::cells::Cell;
use super::lines::{self, EMPTY, Window};
use super::position::Position;
use super::shape::{Shape, Threat};
use crate::model::Random;
use crate::model::gomoku::rules::{FIVE, Stone};

/// Spoiling the opponent's shape is worth this much of making the same shape.
const SPOILING: f32 = 0.8;

#[derive(Clone, Copy)]
pub struct Glance {
    /// The chance of checking the opponent's stones in each direction.
    pub attention: f64,
    /// The share by which a point's appeal may be misjudged.
    pub error: f32,
}

impl Glance {
    /// Always makes five and always blocks a four.
    pub fn choose(self, position: &Position, random: &mut Random) -> Option<Cell> {
        let own = position.to_move();
        let block = || position.first(!own, Threat::Five).filter(|&c| position.allows(own, c));
        if let Some(cell) = position.first(own, Threat::Five).or_else(block) {
            return Some(cell);
        }
        let noticed: [bool; 4] = std::array::from_fn(|_| random.random_bool(self.attention));
        let legal = position.empty().into_iter().filter(|&cell| position.allows(own, cell));
        let judged = legal.map(|cell| {
            let lines = position.lines().windows(cell).into_iter().enumerate();
            let appeal = lines.map(|(direction, window)| {
                let worth = |stone| {
                    worth(position.shapes(cell).shape(stone, direction)) + room(window, stone)
                };
                let spoiled = if noticed[direction] { worth(!own) } else { room(window, !own) };
                worth(own) + SPOILING * spoiled
            });
            (cell, appeal.sum::<f32>() * (1.0 + random.random_range(-self.error..=self.error)))
        });
        judged.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
    }
}

fn worth(shape: Shape) -> f32 {
    match shape {
        Shape::Nothing | Shape::Overline => 0.0,
        Shape::Three => 3.0,
        Shape::OpenThree | Shape::Four => 12.0,
        Shape::OpenFour | Shape::Five => 200.0,
    }
}

/// How many of the possible fives through a point already hold one of `stone`'s stones.
fn room(window: Window, stone: Stone) -> f32 {
    const OTHERS: usize = FIVE - 1;
    let around = window.around(0, OTHERS as u32);
    let points: [_; 2 * OTHERS] = std::array::from_fn(|at| around >> (2 * at) & lines::WALL);
    let own = lines::bits(stone);
    let begun =
        |five: &&[usize]| five.contains(&own) && five.iter().all(|&p| p == own || p == EMPTY);
    points.windows(OTHERS).filter(begun).count() as f32
}
