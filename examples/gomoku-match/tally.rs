//! The first engine's results, and how far they can be trusted.

use std::fmt;

/// Standard deviations on each side of a 95% interval.
const Z: f64 = 1.96;

#[derive(Default)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    fn games(&self) -> f64 {
        f64::from(self.wins + self.draws + self.losses)
    }

    fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.games()
    }

    /// Wilson's interval. Draws and paired openings narrow the true one, so this errs on the wide
    /// side.
    fn interval(&self) -> [f64; 2] {
        let (score, games) = (self.score(), self.games());
        let pull = Z * Z / games;
        let spread = Z * ((score * (1.0 - score) + pull / 4.0) / games).sqrt();
        [-spread, spread].map(|by| ((score + pull / 2.0 + by) / (1.0 + pull)).clamp(0.0, 1.0))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { wins, draws, losses } = self;
        let elo = 400.0 * (self.score() / (1.0 - self.score())).log10();
        let (score, [low, high]) = (100.0 * self.score(), self.interval().map(|end| 100.0 * end));
        write!(f, "{wins} won, {draws} drawn, {losses} lost: ")?;
        write!(f, "{score:.1}% (95% interval {low:.1} to {high:.1}), {elo:+.0} Elo")
    }
}
