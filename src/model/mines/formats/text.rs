//! Layouts and positions as text.
//!
//! Each is a line `WxH/M` and H rows. A layout's rows hold `*` and `.`, and its first line may end
//! in a starting cell, `@x,y`. A position's rows hold `0`–`8`, `.` and `F`. Blank lines, a title
//! and separators between cells mean nothing.

use std::fmt;
use std::io::{self, BufRead};
use std::str::FromStr;

use super::rows::{self, Cell, Drawing, Drawn, Fault};
use crate::model::grid::Grid;
use crate::model::mines::{Layout, Position, Seen};
use crate::model::text::{self, AtLine};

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
pub fn positions(source: impl BufRead) -> impl Iterator<Item = Result<Position, StreamError>> {
    let mut reading = Some((text::stream(source), Drawing::default()));
    std::iter::from_fn(move || {
        let (lines, drawing) = reading.as_mut()?;
        let position = next_position(lines, drawing).transpose();
        reading.take_if(|_| !matches!(position, Some(Ok(_))));
        position
    })
}

fn next_position(
    lines: impl Iterator<Item = io::Result<(usize, String)>>,
    drawing: &mut Drawing<Seen>,
) -> Result<Option<Position>, StreamError> {
    for line in lines {
        let (number, line) = line?;
        if let Some(drawn) = drawing.feed(number, &line)? {
            return Ok(Some(drawn.into()));
        }
    }
    std::mem::take(drawing).finish()?;
    Ok(None)
}
