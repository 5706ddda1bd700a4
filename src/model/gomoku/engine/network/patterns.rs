//! The network's inputs: the four points on each side of an empty point, along one line.

use std::sync::LazyLock;

use crate::model::gomoku::engine::lines::{self, EMPTY, WALL, Window};
use crate::model::gomoku::rules::Stone;

pub const REACH: u32 = 4;
const POINTS: usize = 2 * REACH as usize;
const KEYS: usize = 1 << (2 * POINTS);

/// What is on each point, in order along the line, with black as the player who looks.
pub type Pattern = [usize; POINTS];

/// Numbers every pattern, giving mirror images the same number and all without a stone 0.
pub struct Patterns {
    /// For each [`Window::around`], its number as black sees it and as white does.
    numbers: Box<[[u16; 2]; KEYS]>,
    keys: Vec<usize>,
}

impl Patterns {
    pub fn get() -> &'static Self {
        static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::new);
        &PATTERNS
    }

    fn new() -> Self {
        let mut numbers = vec![[0; 2]; KEYS];
        let mut keys = vec![0];
        for key in 0..KEYS {
            let pattern = unpack(key);
            let mirror = pack(pattern.into_iter().rev());
            if mirror < key || !is_possible(&pattern) || !pattern.into_iter().any(is_stone) {
                continue;
            }
            for key in [key, mirror] {
                let swapped = unpack(key).map(|p| if is_stone(p) { p ^ WALL } else { p });
                numbers[key][Stone::Black as usize] = keys.len() as u16;
                numbers[pack(swapped.into_iter())][Stone::White as usize] = keys.len() as u16;
            }
            keys.push(key);
        }
        Self { numbers: numbers.try_into().expect("there is an entry for each key"), keys }
    }

    /// Every pattern, in the order of their numbers.
    pub fn all(&self) -> impl ExactSizeIterator<Item = Pattern> {
        self.keys.iter().map(|&key| unpack(key))
    }

    /// The number of the pattern at `steps` along `window`, as black and as white see it.
    #[inline]
    pub fn numbers(&self, window: Window, steps: i32) -> [u16; 2] {
        self.numbers[window.around(steps, REACH) % KEYS]
    }
}

fn unpack(key: usize) -> Pattern {
    std::array::from_fn(|at| key >> (2 * at) & WALL)
}

fn pack(points: impl DoubleEndedIterator<Item = usize>) -> usize {
    points.rfold(EMPTY, |key, point| key << 2 | point)
}

fn is_stone(point: usize) -> bool {
    point == lines::bits(Stone::Black) || point == lines::bits(Stone::White)
}

/// Beyond a wall there are only walls.
fn is_possible(pattern: &Pattern) -> bool {
    let (behind, ahead) = pattern.split_at(REACH as usize);
    behind.is_sorted_by_key(|&point| point != WALL)
        && ahead.is_sorted_by_key(|&point| point == WALL)
}
