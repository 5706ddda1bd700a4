//! MBF: width, height, a mine count, then each mine's column and row. It has no starting cell.
//!
//! The same bytes also travel as hexadecimal text.

use super::bytes::Cursor;
use super::{Error, Format};
use crate::model::mines::{Board, Layout};
use crate::model::text::decode;

pub fn write(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let count = (layout.board().mines() as u16).to_be_bytes();
    let mines = layout.mines().map(|mine| [mine.x, mine.y]);
    [[size.width, size.height], count].into_iter().chain(mines).flatten().collect()
}

/// The form for a clipboard, such as `03 02 00 01 02 01`.
pub fn write_hex(layout: &Layout) -> String {
    write(layout).iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(" ")
}

pub(super) fn read(bytes: &[u8]) -> Result<Layout, Error> {
    read_binary(bytes).or_else(|error| read_binary(&from_hex(&decode(bytes)).ok_or(error)?))
}

fn read_binary(bytes: &[u8]) -> Result<Layout, Error> {
    let mut file = Cursor::new(Format::Mbf, bytes);
    let board = Board::new(file.u8()?.into(), file.u8()?.into(), file.u16()?.into())?;
    let layout = file.mines(board, |x, y| (x, y))?;
    if file.u8().is_ok() { Err(file.malformed()) } else { Ok(layout) }
}

/// A lone last digit is dropped, so that text which is cut off reads as cut off.
fn from_hex(text: &str) -> Option<Vec<u8>> {
    let digits = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
    let digits: Vec<_> = digits.map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
    Some(digits.chunks_exact(2).map(|pair| (pair[0] << 4 | pair[1]) as u8).collect())
}
