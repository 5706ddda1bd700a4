//! `flagstone gomoku …`

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;

use super::output;
use crate::model::gomoku::Game;
use crate::model::gomoku::formats::{self, Assume, Record};
use crate::model::gomoku::rules::{Board, Rule, Stone};
use crate::model::grid::Pos;
use crate::store::file;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Check a game, and draw its board
    Info(Info),
}

impl Command {
    pub fn run(self) -> Result<()> {
        let Self::Info(info) = self;
        let record = info.read()?;
        if info.json {
            output::answer_json(&Report::of(&record.game))
        } else {
            output::answer(describe(&record))
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct Info {
    /// A .psq or SGF file, a file of moves, or moves such as h8i9j10
    #[arg(value_name = "FILE|MOVES")]
    game: PathBuf,
    /// The rule to judge by [default: the file's own, or freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// Lines each way, where the game does not say
    #[arg(long, value_name = "N", default_value_t = Board::DEFAULT_SIZE)]
    size: u8,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Info {
    fn read(&self) -> Result<Record> {
        let assume = Assume { size: self.size, rule: self.rule };
        let text = self.game.display().to_string();
        if !self.game.exists() && formats::is_game_itself(&text) {
            return Ok(formats::read(text.as_bytes(), assume)?);
        }
        let read = || anyhow::Ok(formats::read(&file::read(&self.game)?, assume)?);
        read().context(text)
    }
}

#[derive(Serialize)]
struct Report {
    size: u8,
    rule: Rule,
    moves: Vec<String>,
    winner: Option<&'static str>,
    forbidden: Vec<String>,
}

impl Report {
    fn of(game: &Game) -> Self {
        let board = game.board();
        Self {
            size: board.size(),
            rule: board.rule(),
            moves: names(board, game.stones()),
            winner: game.outcome().map(|outcome| match outcome.winner() {
                Some(Stone::Black) => "black",
                Some(Stone::White) => "white",
                None => "draw",
            }),
            forbidden: names(board, &forbidden(game)),
        }
    }
}

fn names(board: &Board, points: &[Pos]) -> Vec<String> {
    points.iter().map(|&pos| board.name(pos)).collect()
}

/// In the order of their names: a1, a2, … b1.
fn forbidden(game: &Game) -> Vec<Pos> {
    let mut points = game.forbidden_points();
    points.sort_by_key(|pos| (pos.x, std::cmp::Reverse(pos.y)));
    points
}

fn describe(Record { game, notes }: &Record) -> String {
    let (board, forbidden) = (game.board(), forbidden(game));
    let lines = [
        Some(draw(game, &forbidden)),
        notes.name(Stone::Black).map(|name| tr!("Black (X): {name}", name = name)),
        notes.name(Stone::White).map(|name| tr!("White (O): {name}", name = name)),
        Some(tr!("Rule: {rule}", rule = board.rule().name())),
        Some(tr!("Moves: {moves}", moves = names(board, game.stones()).join(" "))),
        (!forbidden.is_empty())
            .then(|| tr!("Forbidden (!): {points}", points = names(board, &forbidden).join(" "))),
        Some(match (game.outcome(), game.to_move()) {
            (Some(outcome), _) => outcome.sentence(game.stones().len()),
            (None, Stone::Black) => tr!("Black (X) to move"),
            (None, Stone::White) => tr!("White (O) to move"),
        }),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// The last stone is in brackets.
fn draw(game: &Game, forbidden: &[Pos]) -> String {
    let (board, size) = (game.board(), game.board().size());
    let point = |pos| {
        let symbol = match board[pos] {
            Some(Stone::Black) => 'X',
            Some(Stone::White) => 'O',
            None if forbidden.contains(&pos) => '!',
            None => '.',
        };
        if game.stones().last() == Some(&pos) {
            format!("[{symbol}]")
        } else {
            format!(" {symbol} ")
        }
    };
    let rows = (0..size).map(|y| {
        format!("{:2} {}", size - y, (0..size).map(|x| point(Pos::new(x, y))).collect::<String>())
    });
    let letters: String = ('a'..).take(size.into()).flat_map(|letter| [' ', letter, ' ']).collect();
    rows.chain([format!("   {letters}")]).map(|row| row.trim_end().to_owned() + "\n").collect()
}
