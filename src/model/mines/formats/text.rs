//! Layouts as text: a line `WxH/M` or `WxH/M@x,y`, then rows of `*` and `.`.

use std::fmt;
use std::str::FromStr;

use crate::model::grid::Grid;
use crate::model::mines::{Board, Layout};

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.board())?;
        if let Some(start) = self.start() {
            write!(f, "@{start}")?;
        }
        for pos in self.size().positions() {
            f.write_str(if pos.x == 0 { "\n" } else { "" })?;
            f.write_str(if self.is_mine(pos) { "*" } else { "." })?;
        }
        writeln!(f)
    }
}

impl FromStr for Layout {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut lines = text.split_whitespace();
        let header = lines.next().unwrap_or_default();
        let (board, start) = header.split_once('@').map_or((header, None), |(b, s)| (b, Some(s)));
        let size = board.parse::<Board>().map_err(|error| error.to_string())?.size();
        let cells: Vec<_> = lines.flat_map(str::chars).collect();
        let mines = Grid::from_fn(size, |pos| cells.get(size.index(pos)) == Some(&'*'));
        let layout = Layout::new(&mines).map_err(|error| error.to_string())?;
        Ok(layout.starting_at(start.map(str::parse).transpose()?))
    }
}

impl TryFrom<String> for Layout {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Layout> for String {
    fn from(layout: Layout) -> Self {
        layout.to_string()
    }
}
