//! Text as people save and type it.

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

/// As much of a player's text as a one-line message can quote.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    text.trim().chars().take(LONGEST).map(printable).collect::<String>().trim().to_owned()
}
