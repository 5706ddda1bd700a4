//! Reading the binary formats, whose integers are all big-endian.

use super::{Error, Format};
use crate::model::grid::Grid;
use crate::model::mines::{Board, Layout};

/// A place in a file. Every read past its end is [`Error::CutOff`].
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    format: Format,
    rest: &'a [u8],
    offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(format: Format, bytes: &'a [u8]) -> Self {
        Self { format, rest: bytes, offset: 0 }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    /// Blames the byte that was read last.
    pub fn malformed(&self) -> Error {
        Error::Malformed { format: self.format, offset: self.offset.saturating_sub(1) }
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Error> {
        let taken = self.rest.split_off(..count).ok_or(Error::CutOff)?;
        self.offset += count;
        Ok(taken)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        self.take(N)?.try_into().map_err(|_| Error::CutOff)
    }

    pub fn u8(&mut self) -> Result<u8, Error> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Error> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, Error> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, Error> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    /// The bytes before the next `end`, which is passed too.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8], Error> {
        let length = self.rest.iter().position(|&byte| byte == end).ok_or(Error::CutOff)?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// Moves to the first `N` bytes that `wanted` accepts.
    pub fn seek<const N: usize>(&mut self, wanted: impl Fn(&[u8]) -> bool) -> Result<(), Error> {
        self.take(self.rest.windows(N).position(wanted).ok_or(Error::CutOff)?).map(drop)
    }

    /// Reads two bytes for each of a board's mines, which `place` turns into a column and a row.
    pub fn mines(
        &mut self,
        board: Board,
        place: impl Fn(i32, i32) -> (i32, i32),
    ) -> Result<Layout, Error> {
        let mut mines = Grid::filled(board.size(), false);
        for _ in 0..board.mines() {
            let (x, y) = place(self.u8()?.into(), self.u8()?.into());
            let pos = board.size().at(x, y).ok_or(Error::MineOffBoard { x, y })?;
            if std::mem::replace(&mut mines[pos], true) {
                return Err(Error::MineRepeated { x, y });
            }
        }
        Ok(Layout::new(&mines)?)
    }
}
