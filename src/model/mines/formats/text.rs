//! Layouts and positions as text.
//!
//! Each is a line `WxH/M` and H rows. A layout's rows hold `*` and `.`, and its first line may end
//! in a starting cell, `@x,y`. A position's rows hold `0`–`8`, `.` and `F`. Blank lines, a title
//! and separators between cells mean nothing.

use std::fmt;
use std::io::{self, BufRead, Read};
use std::str::FromStr;

use super::rows::{self, Cell, Drawing, Drawn, Fault};
use crate::model::grid::Grid;
use crate::model::mines::{Layout, Position, Seen};
use crate::model::text::{self, AtLine};

/// Far more than the widest row needs, however it is spaced.
const LONGEST_LINE: usize = 64 << 10;

pub type TextError = AtLine<Fault>;

#[derive(Debug, thiserror::Error)]
pub enum StreamError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Text(#[from] TextError),
}

impl Cell for bool {
    const SYMBOLS: &str = "* .";

    fn from_symbol(symbol: char) -> Option<Self> {
        matches!(symbol, '*' | '.').then_some(symbol == '*')
    }

    fn symbol(self) -> char {
        if self { '*' } else { '.' }
    }
}

impl Cell for Seen {
    const SYMBOLS: &str = "0–8 . F";

    fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Covered),
            'F' | 'f' => Some(Self::Flagged),
            '0'..='8' => Some(Self::Open(symbol as u8 - b'0')),
            _ => None,
        }
    }

    fn symbol(self) -> char {
        match self {
            Self::Covered => '.',
            Self::Flagged => 'F',
            Self::Open(number) => (b'0' + number).into(),
        }
    }
}

/// The first board of a text. What follows it must not be more rows of the same board.
fn first<T: Cell>(text: &str) -> Result<Drawn<T>, TextError> {
    let mut drawing = Drawing::default();
    let mut lines = text::lines(text);
    while let Some((number, line)) = lines.next() {
        if let Some(drawn) = drawing.feed(number, line)? {
            return match lines.next().map(|(number, line)| drawing.feed(number, line)) {
                Some(Err(error @ AtLine { cause: Fault::ExtraRow { .. }, .. })) => Err(error),
                _ => Ok(drawn),
            };
        }
    }
    drawing.finish()?;
    Err(AtLine { line: 1, cause: Fault::Empty })
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.start() {
            Some(start) => writeln!(f, "{}@{start}", self.board())?,
            None => writeln!(f, "{}", self.board())?,
        }
        rows::write(f, &Grid::from_fn(self.size(), |pos| self.is_mine(pos)))
    }
}

/// Reads the first layout of a text.
impl FromStr for Layout {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let Drawn { heading, cells } = first::<bool>(text)?;
        let fault = |cause| AtLine { line: heading.line, cause };
        let layout = rows::layout(heading.board, &cells).map_err(fault)?;
        match heading.start {
            Some(start) if layout.is_mine(start) => Err(fault(Fault::StartOnMine(start))),
            start => Ok(layout.starting_at(start)),
        }
    }
}

impl TryFrom<String> for Layout {
    type Error = TextError;

    fn try_from(text: String) -> Result<Self, TextError> {
        text.parse()
    }
}

impl From<Layout> for String {
    fn from(layout: Layout) -> Self {
        layout.to_string()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.board)?;
        rows::write(f, &self.cells)
    }
}

/// Reads the first position of a text.
impl FromStr for Position {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        first(text).map(Self::from)
    }
}

impl From<Drawn<Seen>> for Position {
    fn from(Drawn { heading, cells }: Drawn<Seen>) -> Self {
        Self { board: heading.board, cells }
    }
}

/// The positions of a stream, each as soon as its last row arrives. It ends at the first fault.
pub fn positions<R: BufRead>(source: R) -> Positions<R> {
    Positions { source: Some(source), drawing: Drawing::default(), line: 0, after_cr: false }
}

/// See [`positions`].
pub struct Positions<R> {
    source: Option<R>,
    drawing: Drawing<Seen>,
    line: usize,
    after_cr: bool,
}

impl<R: BufRead> Positions<R> {
    /// Never reads past the end of the line, which a program in conversation has not yet sent.
    fn read_line(&mut self) -> Result<Option<String>, StreamError> {
        let Some(source) = &mut self.source else { return Ok(None) };
        let mut line = Vec::new();
        self.line += 1;
        for byte in source.bytes() {
            let byte = byte?;
            match (std::mem::replace(&mut self.after_cr, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => return Ok(Some(text::decode(&line))),
                _ if line.len() < LONGEST_LINE => line.push(byte),
                _ => Err(AtLine { line: self.line, cause: Fault::LongLine(LONGEST_LINE >> 10) })?,
            }
        }
        self.source = None;
        Ok(Some(text::decode(&line)))
    }

    fn read_position(&mut self) -> Result<Option<Position>, StreamError> {
        while let Some(line) = self.read_line()? {
            if let Some(drawn) = self.drawing.feed(self.line, &line)? {
                return Ok(Some(drawn.into()));
            }
        }
        std::mem::take(&mut self.drawing).finish()?;
        Ok(None)
    }
}

impl<R: BufRead> Iterator for Positions<R> {
    type Item = Result<Position, StreamError>;

    fn next(&mut self) -> Option<Self::Item> {
        let position = self.read_position();
        if position.is_err() {
            (self.source, self.drawing) = (None, Drawing::default());
        }
        position.transpose()
    }
}
