//! How good a position is for the player to move.

use std::ops::{Add, Neg, Sub};

/// An estimate, in steps of the log-odds of winning, or a proven win or loss with its length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    pub const EVEN: Self = Self(0);
    pub const INFINITE: Self = Self(Self::FIVE + 1);
    const FIVE: i32 = 30_000;
    const LEAST_PROVEN: i32 = 29_000;
    const PER_LOG_ODDS: f32 = 200.0;
    const GREATEST_ESTIMATE: f32 = 4000.0;

    #[inline]
    pub fn from_log_odds(log_odds: f32) -> Self {
        let bound = Self::GREATEST_ESTIMATE;
        Self((log_odds * Self::PER_LOG_ODDS).clamp(-bound, bound) as i32)
    }

    /// The chance of winning, where a draw counts half.
    pub fn chance(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / Self::PER_LOG_ODDS).exp())
    }

    #[inline]
    pub const fn win_in(plies: usize) -> Self {
        Self(Self::FIVE - plies as i32)
    }

    #[inline]
    pub const fn loss_in(plies: usize) -> Self {
        Self(plies as i32 - Self::FIVE)
    }

    #[inline]
    pub const fn is_win(self) -> bool {
        self.0 >= Self::LEAST_PROVEN
    }

    #[inline]
    pub const fn is_loss(self) -> bool {
        self.0 <= -Self::LEAST_PROVEN
    }

    #[inline]
    pub const fn is_proven(self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// The most moves that the winner needs, the five included, if the result is proven.
    pub fn moves_to_five(self) -> Option<usize> {
        self.is_proven().then(|| ((Self::FIVE - self.0.abs()) as usize).div_ceil(2))
    }

    /// The same result with its five `plies` further off. Estimates stay as they are.
    #[inline]
    pub fn delayed(self, plies: i32) -> Self {
        if self.is_proven() { self - plies * self.0.signum() } else { self }
    }
}

impl Neg for Score {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    #[inline]
    fn add(self, steps: i32) -> Self {
        Self(self.0 + steps)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    #[inline]
    fn sub(self, steps: i32) -> Self {
        Self(self.0 - steps)
    }
}
