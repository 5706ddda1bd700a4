//! Text as people save and type it.

use std::io::{self, BufRead};

/// Far more than the widest board needs, however it is spaced.
const LONGEST_LINE_KIB: usize = 64;

/// Decodes a text file. A byte-order mark is dropped, and stray bytes become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// A fault in a text file, with the line it is on, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("line {line}: {cause}", line = .line, cause = .cause))]
pub struct AtLine<E: std::fmt::Display> {
    pub line: usize,
    pub cause: E,
}

/// The lines that hold anything, trimmed and numbered from 1, whatever ends them.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().flat_map(|line| line.split('\r')).map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

/// The lines of a stream, numbered from 1, whatever ends them. Each is given as soon as it ends,
/// because a program in conversation sends no more until it has its answer.
pub fn stream(source: impl BufRead) -> impl Iterator<Item = io::Result<(usize, String)>> {
    let (mut bytes, mut after_cr) = (source.bytes(), false);
    let mut read = move |line| {
        let mut text = Vec::new();
        for byte in &mut bytes {
            let byte = byte?;
            match (std::mem::replace(&mut after_cr, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => return Ok(Some((line, decode(&text)))),
                _ if text.len() < LONGEST_LINE_KIB << 10 => text.push(byte),
                _ => {
                    let cause = tr!("a line can be at most {limit} KiB", limit = LONGEST_LINE_KIB);
                    return Err(io::Error::other(AtLine { line, cause }));
                }
            }
        }
        Ok((!text.is_empty()).then(|| (line, decode(&text))))
    };
    (1..).map_while(move |line| read(line).transpose())
}

/// As much of a player's text as a one-line message can quote.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    text.trim().chars().take(LONGEST).map(printable).collect::<String>().trim().to_owned()
}
