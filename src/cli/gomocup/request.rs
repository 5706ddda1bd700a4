//! What a manager sends.

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::model::gomoku::rules::Board;
use crate::model::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
}

#[derive(Debug)]
pub enum Command {
    About,
    Start(u8),
    Restart,
    Begin,
    Turn(Pos),
    Takeback(Pos),
    Board(Vec<(Pos, Owner)>),
    Swap2Board(Vec<Pos>),
}

#[derive(Debug)]
pub enum Request {
    Info {
        key: String,
        value: String,
    },
    /// A known command, or what was wrong with it.
    Command(Result<Command>),
    Unknown(String),
}

impl Request {
    /// The next request, with all its lines, until `END` or the end of input.
    pub fn read(lines: &mut impl Iterator<Item = String>) -> Option<Self> {
        let mut lines = lines
            .map(|line| line.trim_start_matches('\u{feff}').trim().to_ascii_uppercase())
            .filter(|line| !line.is_empty())
            .take_while(|line| line != "END");
        let line = lines.next()?;
        let (word, rest) = first_word(&line);
        Some(Self::Command(match word {
            "INFO" => {
                let (key, value) = first_word(rest);
                return Some(Self::Info { key: key.to_ascii_lowercase(), value: value.to_owned() });
            }
            "ABOUT" => Ok(Command::About),
            "START" => size(rest).map(Command::Start),
            "RECTSTART" => square(rest).map(Command::Start),
            "RESTART" => Ok(Command::Restart),
            "BEGIN" => Ok(Command::Begin),
            "TURN" => point(rest).map(Command::Turn),
            "TAKEBACK" => point(rest).map(Command::Takeback),
            "BOARD" => block(lines, stone)?.map(Command::Board),
            "SWAP2BOARD" => block(lines, point)?.map(Command::Swap2Board),
            _ => return Some(Self::Unknown(word.to_owned())),
        }))
    }
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

/// Reads up to `DONE` even after a bad line, so that the rest are not taken for commands.
fn block<T>(
    mut lines: impl Iterator<Item = String>,
    parse: impl Fn(&str) -> Result<T>,
) -> Option<Result<Vec<T>>> {
    let mut items = Ok(Vec::new());
    loop {
        let line = lines.next()?;
        if line == "DONE" {
            return Some(items);
        }
        items = items.and_then(|mut items| {
            items.push(parse(&line)?);
            Ok(items)
        });
    }
}

fn size(text: &str) -> Result<u8> {
    let (least, most) = Board::SIZES.into_inner();
    let size = text.trim().parse().ok().filter(|size| Board::SIZES.contains(size));
    size.with_context(|| format!("the size must be from {least} to {most}"))
}

fn square(text: &str) -> Result<u8> {
    let (width, height) = text.split_once(',').context("expected a width and a height")?;
    ensure!(size(width)? == size(height)?, "the board must be square");
    size(width)
}

fn point(text: &str) -> Result<Pos> {
    text.parse().map_err(|_| anyhow!("expected a point such as 7,7"))
}

fn stone(text: &str) -> Result<(Pos, Owner)> {
    let (pos, owner) = match text.rsplit_once(',').map(|(pos, owner)| (point(pos), owner.trim())) {
        Some((Ok(pos), "1")) => (pos, Owner::Engine),
        Some((Ok(pos), "2")) => (pos, Owner::Opponent),
        Some((Ok(_), "3")) => bail!("continuous games are not supported"),
        _ => bail!("expected a stone such as 7,7,1"),
    };
    Ok((pos, owner))
}
