//! One refereed game.

use std::time::Duration;

use anyhow::{Context, Result};
use flagstone::model::gomoku::engine::Situation;
use flagstone::model::gomoku::rules::Stone;

use crate::player::{Allowance, Player};

/// How one engine behaved.
#[derive(Clone, Copy, Default)]
pub struct Conduct {
    pub moves: u32,
    pub thinking: Duration,
    pub longest: Duration,
    /// Moves that overstepped the time. They are counted, not punished.
    pub late: u32,
    /// Games lost to an illegal move, a crash or silence.
    pub forfeits: u32,
}

impl Conduct {
    pub fn add(&mut self, other: Self) {
        self.moves += other.moves;
        self.thinking += other.thinking;
        self.longest = self.longest.max(other.longest);
        self.late += other.late;
        self.forfeits += other.forfeits;
    }
}

pub struct Outcome {
    pub game: Situation,
    pub winner: Option<Stone>,
    /// Black's, then white's.
    pub conduct: [Conduct; 2],
    pub forfeit: Option<anyhow::Error>,
}

/// Plays `game` out between two commands, black's first. A player without a legal move draws.
pub fn play(mut game: Situation, commands: [&str; 2], allowance: Allowance) -> Result<Outcome> {
    let [black, white] = commands.map(|command| Player::start(command, &game, allowance));
    let mut players = [black?, white?];
    let mut conduct = [Conduct::default(); 2];
    while game.winner().is_none() && game.board().legal_points(game.to_move()).next().is_some() {
        let stone = game.to_move();
        let answer = players[stone as usize].play(&game).and_then(|(pos, time)| {
            game.board().check(pos, stone).with_context(|| format!("it played {pos}"))?;
            Ok((pos, time))
        });
        match answer {
            Ok((pos, time)) => {
                let late = u32::from(time > allowance.time());
                let this = Conduct { moves: 1, thinking: time, longest: time, late, forfeits: 0 };
                conduct[stone as usize].add(this);
                game.play(pos);
            }
            Err(error) => {
                conduct[stone as usize].forfeits += 1;
                return Ok(Outcome { game, winner: Some(!stone), conduct, forfeit: Some(error) });
            }
        }
    }
    Ok(Outcome { winner: game.winner(), game, conduct, forfeit: None })
}
