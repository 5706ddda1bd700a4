//! What the coach says of a finding.

use super::{Finding, Verdict};
use crate::model::mines::hint::{Hint, percent};

impl Finding {
    pub fn headline(&self) -> String {
        match (self.verdict, self.fatal) {
            (Verdict::Forced { .. }, true) => tr!("You had to guess"),
            (Verdict::Forced { .. }, false) => tr!("A forced guess that came off"),
            (Verdict::Needless { .. }, true) => tr!("That was a guess you didn’t need"),
            (Verdict::Needless { .. }, false) => tr!("A needless guess that came off"),
            (Verdict::ProvenMine, _) => tr!("That mine could be proven"),
            (Verdict::Hesitation { ms }, _) => {
                tr!("A pause of {seconds} s", seconds = format!("{:.1}", f64::from(ms) / 1000.0))
            }
        }
    }

    /// The odds or the proof, for the moment that the game is lost.
    pub fn summary(&self, lesson: Option<&Hint>) -> String {
        match self.verdict {
            Verdict::Forced { risk, least_risk } => tr!(
                "That cell was {odds}% safe. The best odds on offer were {best}%.",
                odds = percent(1.0 - risk),
                best = percent(1.0 - least_risk),
            ),
            Verdict::Needless { risk, .. } => tr!(
                "That cell was {odds}% safe. The ticked cell was certain to be safe.",
                odds = percent(1.0 - risk),
            ),
            Verdict::ProvenMine | Verdict::Hesitation { .. } => {
                lesson.map(Hint::reason).unwrap_or_default()
            }
        }
    }

    /// The same at leisure, with the reasoning of the finding's lesson.
    pub fn explanation(&self, lesson: &Hint) -> String {
        match self.verdict {
            Verdict::Forced { risk, .. } => tr!(
                "The cell played was {odds}% safe. {reason}",
                odds = percent(1.0 - risk),
                reason = lesson.reason(),
            ),
            _ => tr!("{claim}. {reason}", claim = lesson.headline(), reason = lesson.reason()),
        }
    }
}
