//! How promising a position is, beside others that the same guess might have led to.
//!
//! The value is proportional to the chance of winning, and its logarithm is a weighted sum of a
//! few plain measures. The weights were fitted by least squares to the results of Expert games.
//! What a guess shows is pure chance with known odds, so comparing the games in which it showed
//! one number with those in which it showed another gives the effect of each measure by itself.

use super::scene::Scene;
use crate::model::mines::solver::Chance;

/// For the risks of the three safest guesses that would tell something. These and the next two
/// are divided among the safe cells in hand, each of which may spare the guess.
const NEXT_RISKS: [f64; 3] = [-0.76, -0.52, -0.24];
const RISK_OF_INTERIOR: f64 = -0.41;
/// In full when [`LONG_WAY`] cells are unknown.
const WAY_TO_GO: f64 = -0.06;
const LONG_WAY: f64 = 480.0;

/// Divided by the number of safe cells, when there are any.
const FEW_LEADS: f64 = -0.037;
/// For the safe cell with the fewest interior neighbours, divided by one more than their number.
const TIGHT_LEAD: f64 = 0.015;
/// For the logarithm of the frontier cells that safe cells touch.
const LEADS_ON_FRONTIER: f64 = -0.009;

const INTERIOR_CELL: f64 = -0.015;
const INTERIOR_DENSITY: f64 = -0.67;
/// For the logarithm of the number of frontier cells.
const FRONTIER_LENGTH: f64 = -0.073;
const FRONTIER_GROUP: f64 = 0.009;
/// For the summed variance of the frontier's cells, which is greatest for even chances.
const FRONTIER_DOUBT: f64 = -0.049;

/// `density` stands in for that of the interior where there is none.
pub fn value(scene: &Scene, density: f64) -> f64 {
    let Scene { knowledge, odds } = scene;
    let (mut leads, mut tightest, mut on_frontier) = (0.0, 0.0, 0.0);
    for lead in scene.leads() {
        let inner = knowledge.unknown_around(lead).filter(|&c| knowledge[c].numbers == 0).count();
        leads += 1.0;
        tightest = f64::max(tightest, 1.0 / (1 + inner) as f64);
        on_frontier += f64::from(knowledge[lead].room()) - inner as f64;
    }

    let interior = odds.interior().filter(|chance| !chance.is_certain()).map(Chance::of_mine);
    let mut risks = [interior.unwrap_or(0.5).min(0.5); NEXT_RISKS.len()];
    let (mut frontier, mut groups, mut doubt) = (0.0, 0.0, 0.0);
    for (cells, chance) in odds.groups().filter(|group| !group.1.is_certain()) {
        frontier += cells.len() as f64;
        groups += 1.0;
        doubt += cells.len() as f64 * chance.of_mine() * chance.safety();
        for &cell in cells {
            let [.., worst] = &mut risks;
            if chance.of_mine() < *worst && !scene.tells_nothing(cell) {
                *worst = chance.of_mine();
                risks.sort_by(f64::total_cmp);
            }
        }
    }

    let (unknown, density) = (knowledge.unknown() as f64, interior.unwrap_or(density));
    let next_guess = NEXT_RISKS.iter().zip(risks).map(|(weight, risk)| weight * risk).sum::<f64>()
        + RISK_OF_INTERIOR * density
        + WAY_TO_GO * (unknown / LONG_WAY).min(1.0);
    let logarithm = if unknown > 0.0 { next_guess / (1.0 + leads) } else { 0.0 }
        + if leads > 0.0 { FEW_LEADS / leads } else { 0.0 }
        + TIGHT_LEAD * tightest
        + LEADS_ON_FRONTIER * f64::ln(1.0 + on_frontier)
        + INTERIOR_CELL * (unknown - frontier)
        + INTERIOR_DENSITY * density
        + FRONTIER_LENGTH * f64::ln(4.0 + frontier)
        + FRONTIER_GROUP * groups
        + FRONTIER_DOUBT * doubt;
    logarithm.exp()
}
