//! A position as text: `1 2 3/4 5 6/7 0 8`, with rows split by `/` and 0 for the gap.

use std::fmt;
use std::str::FromStr;

use super::{Position, PositionError, checked_size};
use crate::model::text;

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for pos in self.size().positions() {
            let separator = match (pos.x, pos.y) {
                (0, 0) => "",
                (0, _) => "/",
                _ => " ",
            };
            write!(f, "{separator}{}", self.tile(pos).map_or(0, |tile| tile.number))?;
        }
        Ok(())
    }
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| c.is_whitespace() || ",;\"\u{feff}".contains(c);
    row.split(separates).filter(|word| !word.is_empty())
}

/// Also reads a grid pasted from elsewhere: a row to a line, with tabs or commas between tiles.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let number = |word: &str| {
            word.parse::<usize>().map_err(|_| PositionError::NotANumber(text::excerpt(word)))
        };
        let rows = || text.split(['/', '\n', '\r']).filter(|row| words(row).next().is_some());
        let numbers = || rows().flat_map(words).map(number);
        numbers().try_for_each(|number| number.map(drop))?;

        let height = rows().count();
        let first = rows().next().filter(|_| height > 1).ok_or(PositionError::NoRows)?;
        let expected = words(first).count();
        let mut lengths = (1..).zip(rows().map(|row| words(row).count()));
        if let Some((row, found)) = lengths.find(|&(_, found)| found != expected) {
            return Err(PositionError::Ragged { row, found, expected });
        }
        let size = checked_size(expected, height)?;
        Self::from_numbers(size, &numbers().collect::<Result<Vec<_>, _>>()?)
    }
}

impl TryFrom<String> for Position {
    type Error = PositionError;

    fn try_from(text: String) -> Result<Self, PositionError> {
        text.parse()
    }
}

impl From<Position> for String {
    fn from(position: Position) -> Self {
        position.to_string()
    }
}

/// Whether text is rows of numbers, even if they make no playable position.
pub fn is_meant_as_position(text: &str) -> bool {
    !matches!(text.parse::<Position>(), Err(PositionError::NotANumber(_) | PositionError::NoRows))
}
