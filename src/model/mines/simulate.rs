//! Playing many games with the solver, to measure how often it wins.
//!
//! Each game draws its layout from a generator of its own, so the result for a seed does not
//! depend on how the games are shared among threads.

use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use super::guess::Guesser;
use super::solver::{Counter, Knowledge, Minefield, SolveError};
use super::{Board, FirstClick, Layout};
use crate::model::Random;
use crate::model::cancel::Cancel;
use crate::model::grid::Pos;

/// Standard deviations that cover 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

/// How far from the corner, each way, a first click that opens an area wins most often.
const OPENING_INSET: u8 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    pub board: Board,
    pub first_click: FirstClick,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub games: u64,
    pub wins: u64,
    /// Games given up, and so not won, at a position past the solver's budget.
    pub abandoned: u64,
}

impl Simulation {
    /// The first click: a corner, or 3,3 where it is sure to open an area.
    pub fn start(&self) -> Pos {
        let size = self.board.size();
        let inset = |side: u8| OPENING_INSET.min((side - 1) / 2);
        match self.first_click {
            FirstClick::Safe => Pos::new(0, 0),
            FirstClick::Opening => Pos::new(inset(size.width), inset(size.height)),
        }
    }

    /// The layout of a game, counting from 0.
    pub fn layout(&self, game: u64) -> Layout {
        let first = Random::seed_from_u64(self.seed).next_u64();
        let mut random = Random::seed_from_u64(first.wrapping_add(game));
        Layout::random(self.board, self.start(), self.first_click, &mut random)
    }

    /// Plays on the current thread pool, and calls `played` after each game. Once cancelled, it
    /// returns the score of the games that were finished.
    pub fn run(&self, games: u64, cancel: &Cancel, played: impl Fn() + Sync) -> Score {
        let players = || (Counter::new(cancel), Guesser::new(cancel));
        let scores = (0..games).into_par_iter().map_init(players, |(counter, guesser), game| {
            let score = match self.play(game, counter, guesser) {
                _ if cancel.is_cancelled() => return None,
                Ok(won) => Score { games: 1, wins: won.into(), abandoned: 0 },
                Err(_) => Score { games: 1, wins: 0, abandoned: 1 },
            };
            played();
            Some(score)
        });
        scores.while_some().reduce(Score::default, |a, b| Score {
            games: a.games + b.games,
            wins: a.wins + b.wins,
            abandoned: a.abandoned + b.abandoned,
        })
    }

    fn play(
        &self,
        game: u64,
        counter: &mut Counter,
        guesser: &mut Guesser,
    ) -> Result<bool, SolveError> {
        let field = Minefield::new(&self.layout(game));
        let mut knowledge = Knowledge::new(self.board);
        let mut cell = knowledge.lattice().cell(self.start());
        while !field.is_mine(cell) {
            field.open(&mut knowledge, cell);
            if field.play_by_logic(&mut knowledge, counter)? {
                return Ok(true);
            }
            let guess = guesser.guess(&knowledge)?;
            cell = knowledge.lattice().cell(guess.pos);
        }
        Ok(false)
    }
}

impl Score {
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// Wilson's 95% confidence interval for the win rate.
    pub fn interval(&self) -> [f64; 2] {
        let (wins, games, z2) = (self.wins as f64, self.games as f64, Z_95 * Z_95);
        let spread = Z_95 * (wins * (1.0 - self.win_rate()) + z2 / 4.0).sqrt();
        [-spread, spread].map(|side| ((wins + z2 / 2.0 + side) / (games + z2)).clamp(0.0, 1.0))
    }
}
