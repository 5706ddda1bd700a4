//! Piskvork's .psq: a line `Piskvorky WxH, …`, then `x,y,ms` for each move, counted from 1 at the
//! top left. The players' names may follow, and from Gomocup a last line that names the league.

use super::{Draft, Error, Fault, Notes, Record, rule_named, square};
use crate::model::text::{AtLine, excerpt, lines};

const SIGNATURE: &str = "Piskvorky";

/// The format has no place for the rule, a resignation or comments.
pub fn write(Record { game, notes }: &Record) -> String {
    let size = game.board().size();
    let mut lines = vec![format!("{SIGNATURE} {size}x{size}, 0:0, 0")];
    lines.extend(game.stones().iter().map(|pos| format!("{},{},0", pos.x + 1, pos.y + 1)));
    if !(notes.black.is_empty() && notes.white.is_empty()) {
        lines.extend([&notes.black, &notes.white].map(|name| quoted(&excerpt(name))));
    }
    lines.join("\r\n") + "\r\n-1\r\n"
}

/// Quotes keep a name from passing for a move or a blank line.
fn quoted(name: &str) -> String {
    let is_plain = name.starts_with(char::is_alphabetic) && !name.ends_with('"');
    if is_plain { name.to_owned() } else { format!("\"{name}\"") }
}

fn unquoted(name: &str) -> String {
    excerpt(name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name))
}

pub(super) fn resembles(text: &str) -> bool {
    lines(text).any(|(_, line)| heading(line).is_some())
}

fn heading(line: &str) -> Option<&str> {
    let (word, rest) = line.split_at_checked(SIGNATURE.len())?;
    word.eq_ignore_ascii_case(SIGNATURE).then_some(rest)
}

pub(super) fn read(text: &str) -> Result<Draft, Error> {
    let mut lines = lines(text);
    let first = lines.find_map(|(number, line)| Some((number, heading(line)?)));
    let (number, rest) = first.ok_or(Error::Unknown)?;
    let board = square(number, rest.split([',', ';']).next().unwrap_or(rest), &['x', 'X', '×'])?;
    let lines: Vec<_> = lines.collect();
    let count = lines.iter().rposition(|(_, line)| fields(line).is_some()).map_or(0, |at| at + 1);
    if let Some(&(line, _)) = lines.last().filter(|_| is_cut_off(text, &lines)) {
        return Err(AtLine { line, cause: Fault::CutOff }.into());
    }
    let (moves, tail) = lines.split_at(count);
    let point = |&(line, text): &(usize, &str)| {
        let pos = fields(text).and_then(|([x, y], _)| board.points().size().at(x - 1, y - 1));
        let cause = || Fault::Point { text: excerpt(text), size: board.size() };
        pos.ok_or_else(|| AtLine { line, cause: cause() })
    };
    let notes = match tail {
        [(_, black), (_, white), ..] if black.parse::<i32>().is_err() => {
            Notes { black: unquoted(black), white: unquoted(white), ..Notes::default() }
        }
        _ => Notes::default(),
    };
    let league = tail.get(2..).and_then(|rest| rest.last()?.1.split_once(','));
    Ok(Draft {
        size: board.size(),
        rule: league.and_then(|(_, league)| rule_named(league)),
        stones: moves.iter().map(point).collect::<Result<_, _>>()?,
        resigned: None,
        notes,
    })
}

/// A move's column and row, and whether its time follows.
fn fields(line: &str) -> Option<([i32; 2], bool)> {
    let mut fields = line.split([',', ';', ' ', '\t']).filter(|field| !field.is_empty());
    let mut coordinate = || fields.next()?.parse::<i16>().ok().map(i32::from);
    let point = [coordinate()?, coordinate()?];
    match (fields.next(), fields.next()) {
        (None, _) => Some((point, false)),
        (Some(ms), None) => ms.parse::<i64>().is_ok().then_some((point, true)),
        _ => None,
    }
}

/// Whether the text stops in a line that began like the move before it, and has fewer numbers.
fn is_cut_off(text: &str, lines: &[(usize, &str)]) -> bool {
    let [.., (_, before), (_, last)] = lines else { return false };
    let completeness = |line| fields(line).map(|(_, timed)| timed);
    !text.ends_with(['\r', '\n'])
        && last.starts_with(|c| ('1'..='9').contains(&c))
        && last.chars().all(|c| c.is_ascii_digit() || c == ',')
        && completeness(last) < completeness(before)
}
