//! A board drawn as a heading and rows of symbols, read one line at a time.

use std::fmt;

use crate::model::grid::{Grid, Pos};
use crate::model::mines::{Board, BoardError, Layout};
use crate::model::text::{AtLine, excerpt};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{}", tr!("there is no board here"))]
    Empty,
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("{}", tr!("the starting cell “{text}” is not a cell of this board", text = .0))]
    Start(String),
    #[error("{}", tr!("the starting cell {cell} holds a mine", cell = .0))]
    StartOnMine(Pos),
    #[error("{}", tr!("“{symbol}” is not one of {symbols}",
        symbol = .symbol.escape_debug(), symbols = .symbols))]
    Symbol { symbol: char, symbols: &'static str },
    #[error("{}", trn!("this row has {n} cell, but the board is {width} wide",
        "this row has {n} cells, but the board is {width} wide", *.cells, width = .width))]
    RowLength { cells: usize, width: u8 },
    #[error("{}", trn!("the board ends after {n} row of {height}",
        "the board ends after {n} rows of {height}", *.rows, height = .height))]
    MissingRows { rows: usize, height: u8 },
    #[error("{}", trn!("the board has more than its {n} row",
        "the board has more than its {n} rows", *.height))]
    ExtraRow { height: usize },
    #[error("{}", trn!("the board should hold {n} mine, but holds {found}",
        "the board should hold {n} mines, but holds {found}", *.stated, found = .found))]
    MineCount { stated: usize, found: usize },
}

/// What one symbol of a row stands for.
pub(super) trait Cell: Copy {
    /// The symbols, as a message lists them.
    const SYMBOLS: &str;

    fn from_symbol(symbol: char) -> Option<Self>;

    fn symbol(self) -> char;
}

pub(super) fn write<T: Cell>(f: &mut fmt::Formatter, cells: &Grid<T>) -> fmt::Result {
    let symbols = |row: &[T]| row.iter().map(|cell| cell.symbol()).collect::<String>();
    cells.rows().try_for_each(|row| writeln!(f, "{}", symbols(row)))
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Heading {
    pub line: usize,
    pub board: Board,
    pub start: Option<Pos>,
}

impl Heading {
    pub fn parse(line: usize, text: &str) -> Result<Self, Fault> {
        let (board, start) = text.split_once('@').map_or((text, None), |(b, s)| (b, Some(s)));
        let board: Board = board.trim_matches(is_separator).parse()?;
        let cell = |text: &str| {
            let pos = text.trim_matches(is_separator).parse().ok();
            pos.filter(|&pos| board.size().contains(pos)).ok_or_else(|| Fault::Start(excerpt(text)))
        };
        Ok(Self { line, board, start: start.map(cell).transpose()? })
    }
}

/// The layout with these mines, if they are as many as `board` says.
pub(super) fn layout(board: Board, mines: &Grid<bool>) -> Result<Layout, Fault> {
    let found = mines.cells().iter().filter(|&&mine| mine).count();
    if found != board.mines() {
        return Err(Fault::MineCount { stated: board.mines(), found });
    }
    Ok(Layout::new(mines)?)
}

pub(super) struct Drawn<T> {
    pub heading: Heading,
    pub cells: Grid<T>,
}

/// The boards of a text, as far as it has been read.
pub(super) struct Drawing<T> {
    heading: Option<Heading>,
    cells: Vec<T>,
    last_line: usize,
    /// The height of the board that the last line completed.
    completed: Option<u8>,
    /// Why the first line of a title is no heading: the fault to report if none follows.
    title: Option<AtLine<Fault>>,
}

impl<T> Default for Drawing<T> {
    fn default() -> Self {
        Self { heading: None, cells: Vec::new(), last_line: 0, completed: None, title: None }
    }
}

impl<T: Cell> Drawing<T> {
    /// For rows whose heading was given in another form.
    pub fn under(heading: Heading) -> Self {
        Self { heading: Some(heading), last_line: heading.line, ..Self::default() }
    }

    /// Takes line number `line`, and returns the board that it completes.
    pub fn feed(&mut self, line: usize, text: &str) -> Result<Option<Drawn<T>>, AtLine<Fault>> {
        if text.chars().all(is_separator) {
            return Ok(None);
        }
        self.last_line = line;
        let Some(heading) = self.heading else {
            return self.seek_heading(line, text).map(|()| None);
        };
        let size = heading.board.size();
        match row::<T>(text) {
            Ok(row) if row.len() == usize::from(size.width) => self.cells.extend(row),
            Ok(row) => {
                return Err(self.fault(Fault::RowLength { cells: row.len(), width: size.width }));
            }
            Err(_) if Heading::parse(line, text).is_ok() => return Err(self.cut_short(heading)),
            Err(symbol) => return Err(self.fault(Fault::Symbol { symbol, symbols: T::SYMBOLS })),
        }
        if self.cells.len() < size.area() {
            return Ok(None);
        }
        let cells = Grid::from_fn(size, |pos| self.cells[size.index(pos)]);
        *self = Self { completed: Some(size.height), ..Self::default() };
        Ok(Some(Drawn { heading, cells }))
    }

    /// Checks that the text did not end in the middle of anything.
    pub fn finish(self) -> Result<(), AtLine<Fault>> {
        self.heading.map(|heading| self.cut_short(heading)).or(self.title).map_or(Ok(()), Err)
    }

    fn seek_heading(&mut self, line: usize, text: &str) -> Result<(), AtLine<Fault>> {
        let is_row = || row::<T>(text).is_ok();
        match (Heading::parse(line, text), self.completed.take()) {
            (Ok(heading), _) => (self.heading, self.title) = (Some(heading), None),
            (Err(_), Some(height)) if is_row() => {
                return Err(self.fault(Fault::ExtraRow { height: height.into() }));
            }
            (Err(cause @ Fault::Board(BoardError::Syntax(_))), _) => {
                let title = self.title.get_or_insert(AtLine { line, cause });
                if is_row() {
                    return Err(title.clone());
                }
            }
            (Err(cause), _) => return Err(self.fault(cause)),
        }
        Ok(())
    }

    fn cut_short(&self, heading: Heading) -> AtLine<Fault> {
        let size = heading.board.size();
        let rows = self.cells.len() / usize::from(size.width);
        self.fault(Fault::MissingRows { rows, height: size.height })
    }

    fn fault(&self, cause: Fault) -> AtLine<Fault> {
        AtLine { line: self.last_line, cause }
    }
}

/// The cells of a row, or the first symbol that is none.
fn row<T: Cell>(text: &str) -> Result<Vec<T>, char> {
    let symbols = text.chars().filter(|&symbol| !is_separator(symbol));
    symbols.map(|symbol| T::from_symbol(symbol).ok_or(symbol)).collect()
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|' | '"' | '\u{feff}')
}
