//! The files and strings that games travel in: Piskvork's .psq, SGF, and moves such as `h8i9j10`.

pub mod moves;
pub mod psq;
pub mod sgf;

use std::collections::BTreeMap;
use std::path::Path;

use super::rules::{Board, PointError, Rule, SizeError, Stone};
use super::{Game, Move, Opening, Refusal};
use crate::model::grid::Pos;
use crate::model::text::{AtLine, decode, excerpt};

/// How much of a file is looked at to tell what it is.
const HEAD_BYTES: usize = 4096;

/// What a file says about a game besides its moves. All of it is text, never markup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub black: String,
    pub white: String,
    /// By the number of stones on the board.
    pub comments: BTreeMap<usize, String>,
}

impl Notes {
    pub fn name(&self, stone: Stone) -> Option<&str> {
        let name = if stone == Stone::Black { &self.black } else { &self.white };
        (!name.is_empty()).then_some(name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub notes: Notes,
}

/// What the reader is told from outside the file.
#[derive(Clone, Copy, Debug)]
pub struct Assume {
    /// For a file that gives no size.
    pub size: u8,
    /// Overrides the file. With neither, it is the first rule that allows every move.
    pub rule: Option<Rule>,
}

impl Default for Assume {
    fn default() -> Self {
        Self { size: Board::DEFAULT_SIZE, rule: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{}", tr!("the file is empty"))]
    Empty,
    #[error("{}", tr!("this is not a .psq file, an SGF file or moves such as h8i9j10"))]
    Unknown,
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Line(#[from] AtLine<Fault>),
    #[error("{}", tr!("move {number}: {cause}", number = .number, cause = .cause))]
    Point { number: usize, cause: PointError },
    #[error("{}", tr!("move {number}, {point}: {cause}",
        number = .number, point = .point, cause = .cause))]
    Move { number: usize, point: String, cause: Refusal },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{}", tr!("the file is cut off"))]
    CutOff,
    #[error("{}", tr!("“{text}” is not the size of a square board", text = .0))]
    Size(String),
    #[error("{}", tr!("“{text}” is not a point of the {size}×{size} board",
        text = .text, size = .size))]
    Point { text: String, size: u8 },
    #[error("{}", tr!("“{text}” does not belong here", text = .0))]
    Unexpected(String),
    #[error("{}", tr!("black and white do not take turns here, black first"))]
    OutOfTurn,
    #[error("{}", tr!("a game can have at most {limit} moves, passes and comments", limit = .0))]
    TooLong(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Psq,
    Sgf,
    Moves,
}

impl Format {
    /// The format that a file's name claims.
    pub fn named(name: &str) -> Option<Self> {
        match Path::new(name).extension()?.to_ascii_lowercase().to_str()? {
            "psq" => Some(Self::Psq),
            "sgf" => Some(Self::Sgf),
            _ => None,
        }
    }

    /// The format that text resembles. It may still fail to read.
    pub fn resembled(text: &str) -> Option<Self> {
        // A name or a comment may hold the other format's signature, so the earlier one counts.
        let tree = sgf::start(text);
        if psq::resembles(&text[..tree.unwrap_or(text.len())]) {
            Some(Self::Psq)
        } else {
            tree.map(|_| Self::Sgf).or_else(|| moves::resembles(text).then_some(Self::Moves))
        }
    }
}

/// Whether a file is meant for Gomoku, sound or not. Pasted text has an empty name.
pub fn recognises(bytes: &[u8], name: &str) -> bool {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    Format::named(name).or_else(|| Format::resembled(&decode(head))).is_some()
}

/// Whether an argument that names no file is a game, such as `h8i9j10`, and not a mistaken path.
pub fn is_game_itself(argument: &str) -> bool {
    !argument.contains('/')
        && Format::named(argument).is_none()
        && recognises(argument.as_bytes(), "")
}

/// Reads a game, or the first of several. Its content alone decides the format.
pub fn read(bytes: &[u8], assume: Assume) -> Result<Record, Error> {
    if bytes.is_empty() {
        return Err(Error::Empty);
    }
    let text = decode(bytes);
    let draft = match Format::resembled(&text).ok_or(Error::Unknown)? {
        Format::Psq => psq::read(&text)?,
        Format::Sgf => sgf::read(&text, assume.size)?,
        Format::Moves => moves::read(&text, assume.size)?,
    };
    let game = match assume.rule.or(draft.rule) {
        Some(rule) => draft.play(rule)?,
        None => draft
            .play(Rule::Freestyle)
            .or_else(|error| draft.play(Rule::Standard).map_err(|_| error))?,
    };
    Ok(Record { game, notes: draft.notes })
}

/// A game as a file gives it, before the rules have seen it.
#[derive(Default)]
struct Draft {
    size: u8,
    rule: Option<Rule>,
    /// All on the board.
    stones: Vec<Pos>,
    resigned: Option<Stone>,
    notes: Notes,
}

impl Draft {
    fn play(&self, rule: Rule) -> Result<Game, Error> {
        let mut game = Game::new(Board::new(self.size, rule)?, Opening::Free);
        for (number, &pos) in (1..).zip(&self.stones) {
            game.apply(Move::Place(pos)).map_err(|cause| Error::Move {
                number,
                point: game.board().name(pos),
                cause,
            })?;
        }
        if let (Some(stone), None) = (self.resigned, game.outcome()) {
            game.apply(Move::Resign(stone)).expect("either side may resign a game in play");
        }
        Ok(game)
    }
}

/// An empty board of a size written as `15`, or with its two sides around `separator`.
fn square(line: usize, text: &str, separator: &[char]) -> Result<Board, Error> {
    let (width, height) = text.split_once(separator).unwrap_or((text, text));
    match [width, height].map(|side| side.trim().parse::<u64>().ok()) {
        [Some(width), Some(height)] if width == height => {
            Ok(Board::new(width.try_into().map_err(|_| SizeError)?, Rule::default())?)
        }
        _ => Err(AtLine { line, cause: Fault::Size(excerpt(text)) }.into()),
    }
}

/// The rule that a league or a rule set is named after.
fn rule_named(name: &str) -> Option<Rule> {
    const RENJU_OPENINGS: [&str; 5] = ["renju", "rif", "soosyrv", "taraguchi", "yamaguchi"];
    let name = name.trim().to_ascii_lowercase();
    if RENJU_OPENINGS.iter().any(|opening| name.starts_with(opening)) {
        Some(Rule::Renju)
    } else if name.starts_with("standard") {
        Some(Rule::Standard)
    } else {
        name.parse().ok().and_then(Rule::from_gomocup_number)
    }
}
