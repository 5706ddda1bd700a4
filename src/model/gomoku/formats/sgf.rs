//! SGF: the main line of a file's first game.
//!
//! Real files bend the format, so the game number, the charset and where nodes begin are not
//! relied on. The main line is everything up to the first closing parenthesis.

use std::fmt::Write;

use super::{Draft, Error, Fault, Record, rule_named, square};
use crate::model::gomoku::Outcome;
use crate::model::gomoku::rules::{Board, Rule, Stone};
use crate::model::grid::Pos;
use crate::model::text::{AtLine, excerpt};

/// Far more than the largest board, with a comment on every move, has.
const MOST_PROPERTIES: usize = 10_000;

pub fn write(Record { game, notes }: &Record) -> String {
    let (size, rule) = (game.board().size(), game.board().rule().gomocup_number());
    let version = env!("CARGO_PKG_VERSION");
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]AP[Flagstone:{version}]SZ[{size}]RU[{rule}]");
    let result = game.outcome().map(|outcome| match outcome {
        Outcome::Five(winner) => format!("{}+", letter(winner)),
        Outcome::Resigned(loser) => format!("{}+R", letter(!loser)),
        Outcome::Draw => "0".to_owned(),
    });
    let mut add = |name: &str, value: Option<&str>| {
        if let Some(value) = value {
            let escaped = value.replace('\\', "\\\\").replace(']', "\\]");
            write!(text, "{name}[{escaped}]").expect("writing to a string cannot fail");
        }
    };
    let comment = |stones| notes.comments.get(&stones).map(String::as_str);
    add("PB", notes.name(Stone::Black));
    add("PW", notes.name(Stone::White));
    add("RE", result.as_deref());
    add("C", comment(0));
    for (played, pos) in game.stones().iter().enumerate() {
        let point = String::from_iter([pos.x, pos.y].map(|line| char::from(b'a' + line)));
        add(&format!("\n;{}", letter(Stone::to_move(played))), Some(&point));
        add("C", comment(played + 1));
    }
    text + ")\n"
}

fn letter(stone: Stone) -> char {
    if stone == Stone::Black { 'B' } else { 'W' }
}

/// Where the first game begins.
pub(super) fn start(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|at| text[at + 1..].trim_start().starts_with(';'))
}

/// One value of a property.
struct Property {
    line: usize,
    name: String,
    value: String,
}

pub(super) fn read(text: &str, default_size: u8) -> Result<Draft, Error> {
    let properties = main_line(text)?;
    let board = match properties.iter().find(|property| property.name == "SZ") {
        Some(size) => square(size.line, &size.value, &[':'])?,
        None => Board::new(default_size, Rule::default())?,
    };
    let mut draft =
        Draft { size: board.size(), stones: setup(&properties, &board)?, ..Draft::default() };
    for property @ Property { line, name, value } in &properties {
        match name.as_str() {
            "B" | "W" if is_pass(value, &board) => {}
            "B" | "W" if name.starts_with(letter(Stone::to_move(draft.stones.len()))) => {
                draft.stones.push(point(property, &board)?);
            }
            "B" | "W" => Err(AtLine { line: *line, cause: Fault::OutOfTurn })?,
            "PB" => draft.notes.black = excerpt(value),
            "PW" => draft.notes.white = excerpt(value),
            "RU" => draft.rule = rule_named(value),
            "RE" => draft.resigned = resigned(value),
            "C" if !value.trim().is_empty() => {
                let comment = draft.notes.comments.entry(draft.stones.len()).or_default();
                comment.extend((!comment.is_empty()).then_some('\n'));
                comment.push_str(value.trim());
            }
            _ => {}
        }
    }
    Ok(draft)
}

/// Stones that are set up rather than played count as the first moves, so they must alternate.
fn setup(properties: &[Property], board: &Board) -> Result<Vec<Pos>, AtLine<Fault>> {
    let named = |name| properties.iter().filter(move |property| property.name == name);
    let (mut black, mut white) = (named("AB"), named("AW"));
    let mut stones = Vec::new();
    while let Some(next) = if stones.len() % 2 == 0 { black.next() } else { white.next() } {
        stones.push(point(next, board)?);
    }
    match black.chain(white).next() {
        Some(extra) => Err(AtLine { line: extra.line, cause: Fault::OutOfTurn }),
        None => Ok(stones),
    }
}

/// Older files write a pass as `tt`, where that is off the board.
fn is_pass(value: &str, board: &Board) -> bool {
    value.trim().is_empty() || value.eq_ignore_ascii_case("tt") && board.size() <= b't' - b'a'
}

fn point(Property { line, value, .. }: &Property, board: &Board) -> Result<Pos, AtLine<Fault>> {
    let index = |letter: &u8| i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
    let pos = match value.trim().as_bytes() {
        [x, y] => board.points().size().at(index(x), index(y)),
        _ => None,
    };
    let cause = || Fault::Point { text: excerpt(value), size: board.size() };
    pos.ok_or_else(|| AtLine { line: *line, cause: cause() })
}

fn resigned(result: &str) -> Option<Stone> {
    match result.trim().to_ascii_uppercase().as_bytes() {
        [b'B', b'+', b'R', ..] => Some(Stone::White),
        [b'W', b'+', b'R', ..] => Some(Stone::Black),
        _ => None,
    }
}

/// The properties that a game is made of, in order. The first tree has to be closed.
fn main_line(text: &str) -> Result<Vec<Property>, Error> {
    const WANTED: [&str; 10] = ["B", "W", "AB", "AW", "C", "PB", "PW", "RE", "RU", "SZ"];
    let text = text.trim_end().replace("\r\n", "\n").replace('\r', "\n");
    let (title, tree) = text.split_at(start(&text).ok_or(Error::Unknown)?);
    let mut line = 1 + title.matches('\n').count();
    let (mut properties, mut name) = (Vec::new(), String::new());
    let (mut depth, mut on_main_line, mut after_value) = (0_usize, true, false);
    let mut chars = tree.chars();
    while let Some(c) = chars.next() {
        match c {
            '(' => depth += 1,
            ')' if depth == 1 => return Ok(properties),
            ')' => (depth, on_main_line) = (depth - 1, false),
            '[' => {
                let first_line = line;
                let Some(value) = value(&mut chars, &mut line) else { break };
                if on_main_line && WANTED.contains(&name.as_str()) {
                    properties.push(Property { line: first_line, name: name.clone(), value });
                }
                if properties.len() > MOST_PROPERTIES {
                    Err(AtLine { line, cause: Fault::TooLong(MOST_PROPERTIES) })?;
                }
                after_value = true;
            }
            '\n' => line += 1,
            ';' | ',' => {}
            _ if c.is_whitespace() => {}
            _ if c.is_ascii_alphanumeric() => {
                if std::mem::take(&mut after_value) {
                    name.clear();
                }
                name.push(c.to_ascii_uppercase());
            }
            _ => Err(AtLine { line, cause: Fault::Unexpected(c.escape_debug().to_string()) })?,
        }
    }
    Err(AtLine { line, cause: Fault::CutOff }.into())
}

/// Reads up to the closing bracket, if there is one.
fn value(chars: &mut std::str::Chars, line: &mut usize) -> Option<String> {
    let (mut value, mut escaped) = (String::new(), false);
    loop {
        let c = chars.next()?;
        *line += usize::from(c == '\n');
        match (std::mem::take(&mut escaped), c) {
            (false, ']') => return Some(value),
            (false, '\\') => escaped = true,
            (true, '\n') => {}
            (_, c) => value.push(if c.is_control() && c != '\n' { ' ' } else { c }),
        }
    }
}
