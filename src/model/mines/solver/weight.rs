//! Counts of layouts.
//!
//! A count is built from whole numbers by adding and multiplying alone, in a type whose range
//! it cannot leave. Rounding may blur its last digits, but nothing cancels or underflows, so a
//! count is zero exactly when there is no such layout. Certainty rests on that and on nothing else.

use std::ops::{Add, AddAssign, Mul};
use std::sync::LazyLock;

use crate::model::mines::MAX_SIDE;

/// With this many unknown cells no count passes 2¹⁰⁰⁰, and an `f64` holds it.
pub const MOST_CELLS_FOR_F64: usize = 1000;

pub trait Weight: Copy + Add<Output = Self> + AddAssign + Mul<Output = Self> + From<u8> {
    fn is_zero(self) -> bool;
    fn from_wide(wide: Wide) -> Self;
    fn wide(self) -> Wide;
    /// The quotient by a count that is not zero.
    fn over(self, whole: Self) -> f64;
}

impl Weight for f64 {
    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn from_wide(wide: Wide) -> Self {
        wide.over(Wide::from(1))
    }

    fn wide(self) -> Wide {
        Wide::new(self, 0)
    }

    fn over(self, whole: Self) -> f64 {
        self / whole
    }
}

/// A count of any size: `digits` × 2^(`STEP_BITS` × `steps`), with `digits` zero or in `1..STEP`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wide {
    digits: f64,
    steps: i32,
}

const STEP_BITS: u64 = 256;
const STEP: f64 = f64::from_bits((1023 + STEP_BITS) << 52);

impl Wide {
    fn new(mut digits: f64, mut steps: i32) -> Self {
        if digits == 0.0 {
            return Self::default();
        }
        while digits >= STEP {
            (digits, steps) = (digits / STEP, steps + 1);
        }
        while digits < 1.0 {
            (digits, steps) = (digits * STEP, steps - 1);
        }
        Self { digits, steps }
    }

    /// The number of ways to choose `k` of `n` cells.
    pub fn binomial(n: usize, k: usize) -> Self {
        static FACTORIALS: LazyLock<Vec<Wide>> = LazyLock::new(|| {
            let mut factorials = vec![Wide::from(1)];
            for n in 1..=usize::from(MAX_SIDE).pow(2) {
                factorials.push(factorials[n - 1] * (n as f64).wide());
            }
            factorials
        });
        let Some(rest) = n.checked_sub(k) else { return Self::default() };
        let (above, below) = (FACTORIALS[n], FACTORIALS[k] * FACTORIALS[rest]);
        Self::new(above.digits / below.digits, above.steps - below.steps)
    }
}

impl Weight for Wide {
    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn from_wide(wide: Wide) -> Self {
        wide
    }

    fn wide(self) -> Wide {
        self
    }

    fn over(self, whole: Self) -> f64 {
        let digits = self.digits / whole.digits;
        match self.steps - whole.steps {
            0 => digits,
            steps => digits * STEP.powi(steps / 2) * STEP.powi(steps - steps / 2),
        }
    }
}

impl From<u8> for Wide {
    fn from(count: u8) -> Self {
        Self { digits: count.into(), steps: 0 }
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let is_larger = other.is_zero() || !self.is_zero() && self.steps >= other.steps;
        let (large, small) = if is_larger { (self, other) } else { (other, self) };
        match large.steps - small.steps {
            0 => Self::new(large.digits + small.digits, large.steps),
            1 => Self::new(large.digits + small.digits / STEP, large.steps),
            _ => large,
        }
    }
}

impl AddAssign for Wide {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.steps + other.steps)
    }
}

/// The chance that a cell holds a mine. It is 0 or 1 only when that is proven.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Chance(f64);

impl Chance {
    pub const SAFE: Self = Self(0.0);
    pub const MINE: Self = Self(1.0);

    /// From the counts of layouts with a mine on the cell and without.
    pub fn new<W: Weight>(mined: W, clear: W) -> Self {
        if mined.is_zero() {
            Self::SAFE
        } else if clear.is_zero() {
            Self::MINE
        } else {
            Self(mined.over(mined + clear).clamp(f64::MIN_POSITIVE, 1f64.next_down()))
        }
    }

    pub fn is_certain(self) -> bool {
        self == Self::SAFE || self == Self::MINE
    }

    pub fn of_mine(self) -> f64 {
        self.0
    }

    pub fn safety(self) -> f64 {
        1.0 - self.0
    }
}
