//! Weighing guesses by what each could show.
//!
//! A candidate's score is the expected outlook after opening it. The few that come out close to
//! the best are weighed again, one move deeper.

use super::candidates::{self, Candidate};
use super::outlook;
use super::scene::{Cutoff, Scene};
use crate::model::mines::solver::SolveError;

/// The budget of each of the two looks, in the counter's work: about ten milliseconds.
const MOST_WORK: usize = 500_000;

/// A candidate is passed over if it would lose with an outlook this much better than the leader's.
const HOPE: f64 = 1.13;
/// The same for those of its numbers that are still to be tried.
const HOPE_FOR_REST: f64 = 1.17;

/// How many candidates get a second look, and how far behind the best they may be.
const FINALISTS: usize = 3;
const FINALIST_MARGIN: f64 = 0.025;

/// Until this many cells are settled, a second look was measured to gain nothing.
const LEAST_SETTLED_FOR_SECOND_LOOK: usize = 10;

/// How many further guesses a second look weighs, and how many of them may be in the interior.
const REPLIES: usize = 5;
const INTERIOR_REPLIES: usize = 2;

/// How far the deeper value replaces the outlook, when the next move is safe and when it is a
/// guess, and the factor that puts the second case on the scale of the first. All are fitted.
const TRUST_AFTER_SAFE_MOVE: f64 = 0.55;
const TRUST_AFTER_GUESS: f64 = 0.8;
const SCALE_AFTER_GUESS: f64 = 1.018;

/// The best candidate, unless none can tell anything. `next` and `last` are room to work in.
pub fn choose(
    now: &Scene,
    candidates: Vec<Candidate>,
    [next, last]: &mut [Scene; 2],
) -> Result<Option<Candidate>, SolveError> {
    let density = now.knowledge.mines_left() as f64 / now.knowledge.unknown() as f64;
    let look = Look { density, most: usize::MAX, margin: FINALIST_MARGIN, limit: limit(next) };
    let mut finalists = look.rank(now, candidates, next)?;
    finalists.truncate(FINALISTS);
    let leader = finalists.first().map(|finalist| finalist.1);
    if finalists.len() < 2 || now.knowledge.settled() < LEAST_SETTLED_FOR_SECOND_LOOK {
        return Ok(leader);
    }

    let look = Look { density, most: REPLIES, margin: 0.0, limit: limit(last) };
    let mut best = (0.0, leader);
    for (_, finalist) in finalists {
        let deeper = |next: &Scene| look.deeper_value(next, last);
        let value =
            now.expect((finalist.cell, finalist.safety), Cutoff::default(), next, deeper)?;
        let score = value.unwrap_or_default() * finalist.bonus(now);
        if last.odds.work() > look.limit {
            return Ok(leader);
        } else if score > best.0 {
            best = (score, Some(finalist));
        }
    }
    Ok(best.1)
}

fn limit(scene: &Scene) -> usize {
    scene.odds.work() + MOST_WORK
}

struct Look {
    density: f64,
    /// How many candidates to weigh.
    most: usize,
    /// How far behind the best score a candidate is still of interest.
    margin: f64,
    /// The reading of the counter's work at which to stop.
    limit: usize,
}

impl Look {
    /// The candidates within the margin, with their scores, best first.
    fn rank(
        &self,
        from: &Scene,
        mut candidates: Vec<Candidate>,
        next: &mut Scene,
    ) -> Result<Vec<(f64, Candidate)>, SolveError> {
        candidates.sort_by(|a, b| b.prior().total_cmp(&a.prior()));
        let telling =
            candidates.into_iter().filter(|candidate| !from.tells_nothing(candidate.cell));
        let (mut best, mut best_outlook, mut ranked) = (0.0, 0.0, Vec::new());
        for candidate in telling.take(self.most) {
            let bonus = candidate.bonus(from);
            let floor = best * (1.0 - self.margin) / bonus;
            if candidate.safety * best_outlook * HOPE < floor || next.odds.work() > self.limit {
                continue;
            }
            let cutoff = Cutoff { floor, hope: best_outlook * HOPE_FOR_REST };
            let outlook = |next: &Scene| Ok(outlook::value(next, self.density));
            let opening = (candidate.cell, candidate.safety);
            let Some(value) = from.expect(opening, cutoff, next, outlook)? else { continue };
            if value * bonus > best {
                (best, best_outlook) = (value * bonus, value / candidate.safety);
            }
            ranked.push((value * bonus, candidate));
        }
        ranked.retain(|scored| scored.0 >= best * (1.0 - self.margin));
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(ranked)
    }

    /// A position's outlook, corrected by what follows its next move.
    fn deeper_value(&self, from: &Scene, next: &mut Scene) -> Result<f64, SolveError> {
        let shallow = outlook::value(from, self.density);
        let blend = |deep: Option<f64>, trust| deep.map_or(1.0, |d| (d / shallow).powf(trust));
        let correction = if next.odds.work() > self.limit {
            1.0
        } else if let Some(lead) = from.leads().next() {
            let outlook = |next: &Scene| Ok(outlook::value(next, self.density));
            blend(
                from.expect((lead, 1.0), Cutoff::default(), next, outlook)?,
                TRUST_AFTER_SAFE_MOVE,
            )
        } else {
            let replies = self.rank(from, candidates::of(from, INTERIOR_REPLIES), next)?;
            blend(replies.first().map(|reply| reply.0), TRUST_AFTER_GUESS) * SCALE_AFTER_GUESS
        };
        Ok(shallow * correction)
    }
}
