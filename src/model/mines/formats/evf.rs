//! EVF, the replays of Metasweeper, in versions 0 to 4.
//!
//! A header and a bitmap of the mines are followed by events: absolute up to version 3, and each
//! relative to the one before in version 4.

use std::ops::RangeInclusive;

use super::bytes::Cursor;
use super::{Error, Format, rows};
use crate::model::grid::{Grid, Size};
use crate::model::mines::{Action, Board, Button, Gesture, Input, Layout, Mode, Point, Replay};
use crate::model::text::{decode, excerpt};

const LATEST_VERSION: u8 = 4;
const CONVERTED: u8 = 0x08;
const NO_GUESS_MODES: [u16; 3] = [5, 6, 9];
const RECURSIVE_MODES: RangeInclusive<u16> = 11..=16;
const OLD_CHECKSUM_BYTES: usize = 32;

struct Header {
    version: u8,
    converted: bool,
    board: Board,
    cell_pixels: u16,
    mode: u16,
}

pub(super) fn resembles(head: &[u8]) -> bool {
    header(&mut Cursor::new(Format::Evf, head)).is_ok()
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Error> {
    let mut file = Cursor::new(Format::Evf, bytes);
    let header = header(&mut file)?;
    if RECURSIVE_MODES.contains(&header.mode) {
        return Err(Error::RecursiveRules);
    }
    let player = excerpt(&decode(player(&mut file, &header)?));
    let layout = layout(&mut file, header.board)?;
    let mut events = Events::new(&header);
    match header.version {
        LATEST_VERSION => events.read_relative(&mut file)?,
        _ => events.read_absolute(&mut file)?,
    }
    let mode = if NO_GUESS_MODES.contains(&header.mode) { Mode::NoGuess } else { Mode::Classic };
    Ok(Replay { layout, mode, inputs: events.inputs, player })
}

fn header(file: &mut Cursor) -> Result<Header, Error> {
    let version = file.u8()?;
    if version > LATEST_VERSION {
        return Err(Error::EvfVersion(version));
    }
    let converted = file.u8()? & CONVERTED != 0;
    let _options = file.take(usize::from(version >= 3))?;
    let [rows, columns] = file.array()?;
    let board = Board::new(columns.into(), rows.into(), file.u16()?.into())?;
    let cell_pixels = file.u8()?.into();
    if cell_pixels == 0 {
        return Err(file.malformed());
    }
    Ok(Header { version, converted, board, cell_pixels, mode: file.u16()? })
}

/// Passes everything between the header and the bitmap, and keeps the player's name.
fn player<'a>(file: &mut Cursor<'a>, header: &Header) -> Result<&'a [u8], Error> {
    let (number_bytes, texts_before, texts_after) = match header.version {
        0 | 1 => (5, 1, 5),
        2 | 3 => (5, 1, 6),
        _ => (24, if header.converted { 3 } else { 1 }, 2),
    };
    file.take(number_bytes)?;
    skip_texts(file, texts_before)?;
    let player = file.until(0)?;
    skip_texts(file, texts_after)?;
    if header.version == LATEST_VERSION {
        let _device = sized(file)?;
    }
    Ok(player)
}

fn skip_texts(file: &mut Cursor, count: u16) -> Result<(), Error> {
    (0..count).try_for_each(|_| file.until(0).map(drop))
}

fn sized<'a>(file: &mut Cursor<'a>) -> Result<&'a [u8], Error> {
    let length = file.u16()?;
    file.take(length.into())
}

fn layout(file: &mut Cursor, board: Board) -> Result<Layout, Error> {
    let size = board.size();
    let bitmap = file.take(size.area().div_ceil(8))?;
    let is_set = |bit: usize| bitmap[bit / 8] & (0x80 >> (bit % 8)) != 0;
    Ok(rows::layout(board, &Grid::from_fn(size, |pos| is_set(size.index(pos))))?)
}

struct Events {
    size: Size,
    cell_pixels: u16,
    /// Some events say only that a button changed, so each one's state is followed.
    down: [bool; 3],
    inputs: Vec<Input>,
}

impl Events {
    fn new(header: &Header) -> Self {
        let (size, cell_pixels) = (header.board.size(), header.cell_pixels);
        Self { size, cell_pixels, down: [false; 3], inputs: Vec::new() }
    }

    fn read_absolute(&mut self, file: &mut Cursor) -> Result<(), Error> {
        let mut ms = 0;
        loop {
            match file.u8()? {
                0 => return file.take(OLD_CHECKSUM_BYTES).map(drop),
                255 => return Ok(()),
                code @ 1..=12 => {
                    ms = ms.max(file.u24()?);
                    self.push(code, ms, file.u16()?.into(), file.u16()?.into());
                }
                _ => return Err(file.malformed()),
            }
        }
    }

    fn read_relative(&mut self, file: &mut Cursor) -> Result<(), Error> {
        let metric_names = file.u16()?;
        skip_texts(file, metric_names)?;
        let (mut ms, mut x, mut y) = (0_u32, 0_i32, 0_i32);
        loop {
            let code = file.u8()?;
            ms = ms.saturating_add(match code {
                0 => return sized(file).map(drop),
                1..=12 | 81..=83 | 99..=121 | 200 | 201 => file.u8()?.into(),
                255 => file.u16()?.into(),
                _ => return Err(file.malformed()),
            });
            match code {
                1..=12 => {
                    x = x.saturating_add(file.i16()?.into());
                    y = y.saturating_add(file.i16()?.into());
                    self.push(code, ms, x, y);
                }
                // Changed cells and metrics, all of which replaying gives again.
                100..=121 => _ = file.take(2)?,
                200 => _ = file.take(10)?,
                201 => _ = (file.u16()?, file.until(0)?),
                _ => {}
            }
        }
    }

    fn push(&mut self, code: u8, ms: u32, x: i32, y: i32) {
        const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];
        let point = Point::scaled(x, y, self.cell_pixels);
        let (button, down) = match usize::from(code) {
            1 => return self.inputs.push(Input { ms, action: Action::Motion(point) }),
            code @ 2..=7 => (code / 2 - 1, code % 2 == 0),
            8 => {
                let flag = point.cell(self.size).map(|pos| Action::Gesture(Gesture::Mark(pos)));
                return self.inputs.extend(flag.map(|action| Input { ms, action }));
            }
            // Whichever of left and right is up goes down, to make a chord.
            9 => (usize::from(self.down[0]), true),
            code => (code - 10, !self.down[code - 10]),
        };
        self.down[button] = down;
        let action = if down { Action::Press } else { Action::Release };
        self.inputs.push(Input { ms, action: action(BUTTONS[button], point) });
    }
}
