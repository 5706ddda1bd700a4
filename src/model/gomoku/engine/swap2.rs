//! The computer's decisions in a Swap2 opening.

use std::time::Duration;

use rand::SeedableRng;

use super::{Computer, Limits, Score, Situation, opening};
use crate::model::Random;
use crate::model::cancel::Cancel;
use crate::model::grid::Pos;

/// The stones that the first player sets, and those that the second may add.
const FIRST_STONES: usize = 3;
const ADDED_STONES: usize = 2;
/// How many random openings compete to be the most even. With each round half as large as the one
/// before, fewer than twice as many searches are run.
const ENTRANTS: u32 = 32;
const FIRST_ROUND_NODES: u64 = 4000;
/// With a score this close to even, neither colour is worth choosing.
const TOO_CLOSE: i32 = 15;

/// The answer to three or five stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    TakeBlack,
    /// Take white, and play this move.
    TakeWhite(Pos),
    /// Add a white and a black stone, and leave the choice to the opponent. Only after three.
    AddTwo([Pos; ADDED_STONES]),
}

impl Computer {
    /// The first three stones of Swap2, black, white and black, for an empty board.
    pub fn propose(self, empty: &Situation, cancel: &Cancel) -> Option<[Pos; FIRST_STONES]> {
        self.even_stones(empty, self.time, cancel)
    }

    /// What to do about the three or five stones of Swap2.
    pub fn decide(self, situation: &Situation, cancel: &Cancel) -> Option<Decision> {
        let half = self.time / 2;
        let limits = Limits { time: half, ..Limits::NONE };
        let for_white = self.engine().analyze(situation, limits, cancel)?.score;
        if cancel.is_cancelled() {
            None
        } else if situation.moves().len() == FIRST_STONES && for_white.0.abs() < TOO_CLOSE {
            self.even_stones(situation, half, cancel).map(Decision::AddTwo)
        } else if for_white < Score::EVEN {
            Some(Decision::TakeBlack)
        } else {
            Self { time: half, ..self }.choose_move(situation, cancel).map(Decision::TakeWhite)
        }
    }

    fn even_stones<const N: usize>(
        self,
        start: &Situation,
        time: Duration,
        cancel: &Cancel,
    ) -> Option<[Pos; N]> {
        let mut random = Random::seed_from_u64(self.seed);
        let entrants = (0..ENTRANTS).map(|_| opening::scatter(start, N, &mut random));
        let limits =
            Limits { nodes: FIRST_ROUND_NODES, time: time / (2 * ENTRANTS), ..Limits::NONE };
        let (even, _) = opening::most_even(&mut self.engine(), entrants, limits, cancel)?;
        even.moves().last_chunk().copied()
    }
}
