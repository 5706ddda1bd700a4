//! Moves as players write them: `h8i9j10`, black first, with rows counted from the bottom.

use super::{Draft, Error};
use crate::model::gomoku::Game;
use crate::model::gomoku::rules::{Board, Rule};
use crate::model::text::{excerpt, lines};

pub fn write(game: &Game) -> String {
    game.stones().iter().map(|&pos| game.board().name(pos)).collect()
}

pub(super) fn resembles(text: &str) -> bool {
    words(text).next().is_some()
}

pub(super) fn read(text: &str, size: u8) -> Result<Draft, Error> {
    let board = Board::new(size, Rule::default())?;
    let point = |(number, word): (usize, &str)| {
        board.point(&excerpt(word)).map_err(|cause| Error::Point { number, cause })
    };
    // One move more than the board holds is enough for the rules to refuse.
    let stones = (1..=board.points().size().area() + 1)
        .zip(words(text))
        .map(point)
        .collect::<Result<_, _>>()?;
    Ok(Draft { size, stones, ..Draft::default() })
}

/// What should each be a point, from the first line that begins with one.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_point =
        |word: &str| matches!(word.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..]);
    let lines = lines(text).map(|(_, line)| line_words(line));
    lines.skip_while(move |words| !words.clone().next().is_some_and(is_point)).flatten()
}

fn line_words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '_' | '-' | '"');
    line.split(is_separator).map(without_move_number).flat_map(|mut run| {
        std::iter::from_fn(move || {
            let row = run.find(|c: char| c.is_ascii_digit()).unwrap_or(run.len());
            let end = run.len() - run[row..].trim_start_matches(|c: char| c.is_ascii_digit()).len();
            let word;
            (word, run) = run.split_at(end);
            (!word.is_empty()).then_some(word)
        })
    })
}

/// Drops the `12.` of `12.h8`.
fn without_move_number(run: &str) -> &str {
    run.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('.').unwrap_or(run)
}
