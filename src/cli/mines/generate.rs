//! `flagstone mines generate`

use anyhow::{Result, ensure};
use rand::SeedableRng;

use crate::cli::output;
use crate::model::Random;
use crate::model::cancel::Cancel;
use crate::model::grid::Pos;
use crate::model::mines::{Board, FirstClick, Layout, generator};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The size and mine count, such as 30x16/99
    #[arg(long, value_name = "WxH/M")]
    board: Board,
    /// The first click, which opens an area where there is room [default: the middle]
    #[arg(long, value_name = "X,Y")]
    start: Option<Pos>,
    /// Make layouts that logic alone can clear
    #[arg(long)]
    no_guess: bool,
    /// How many layouts to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Print the same layouts again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let size = self.board.size();
        let start = self.start.unwrap_or(Pos::new(size.width / 2, size.height / 2));
        ensure!(
            size.contains(start),
            tr!(
                "cell {cell} is outside a {size} board, counting from 0",
                cell = start,
                size = size
            )
        );
        let mut random = Random::seed_from_u64(self.seed.unwrap_or_else(rand::random));
        let bar = output::progress_bar(self.count);
        for index in 0..self.count {
            let layout = if self.no_guess {
                generator::no_guess(self.board, start, &mut random, &Cancel::default())?
            } else {
                Layout::random(self.board, start, FirstClick::Opening, &mut random)
                    .starting_at(Some(start))
            };
            let gap = if index == 0 { "" } else { "\n" };
            bar.suspend(|| output::answer(format!("{gap}{}", layout.to_string().trim_end())))?;
            bar.inc(1);
        }
        Ok(())
    }
}
