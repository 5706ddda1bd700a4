//! AVF, the replays of Minesweeper Arbiter.
//!
//! The board comes first. An info block in brackets, the events and a text trailer follow, each
//! after filler of no fixed length, so each is found by how it begins.

use super::bytes::Cursor;
use super::{Error, Format};
use crate::model::mines::{Action, Board, Button, Controls, Input, Layout, Mode, Point, Replay};
use crate::model::text::{decode, excerpt};

const QUESTION_MARKS_ON: u8 = 17;
const BANNER: &[u8] = b"Minesweeper Arbiter";

pub(super) fn resembles(bytes: &[u8]) -> bool {
    let mut file = Cursor::new(Format::Avf, bytes);
    layout(&mut file).is_ok() && controls(&mut file).is_ok()
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Error> {
    let mut file = Cursor::new(Format::Avf, bytes);
    let layout = layout(&mut file)?;
    let mut inputs = vec![Input { ms: 0, action: Action::Controls(controls(&mut file)?) }];
    file.seek::<3>(|event| event[1] <= 1 && event[2] == 1)?;
    let mut ms = 0;
    loop {
        let [code, x_high, s_low, x_low, hundredths, y_high, s_high, y_low] = file.array()?;
        // Seconds are stored plus one, which leaves zero to end the list.
        let Some(seconds) = u16::from_be_bytes([s_high, s_low]).checked_sub(1) else { break };
        ms = ms.max(u32::from(seconds) * 1000 + u32::from(hundredths) * 10);
        let point = Point(i16::from_be_bytes([x_high, x_low]), i16::from_be_bytes([y_high, y_low]));
        inputs.extend(action(code, point).map(|action| Input { ms, action }));
    }
    file.seek::<3>(|mark| mark == b"cs=")?;
    Ok(Replay { layout, mode: Mode::Classic, inputs, player: player(file.rest()) })
}

fn layout(file: &mut Cursor) -> Result<Layout, Error> {
    let [.., level] = file.array::<6>()?;
    let side = |less_one: u8| usize::from(less_one) + 1;
    let board = match level {
        3 => Board::SMALL,
        4 => Board::INTERMEDIATE,
        5 => Board::EXPERT,
        6 => Board::new(side(file.u8()?), side(file.u8()?), file.u16()?.into())?,
        _ => return Err(file.malformed()),
    };
    file.mines(board, |row, column| (column - 1, row - 1))
}

/// Passes the info block. The setting for question marks lies two bytes before it.
fn controls(file: &mut Cursor) -> Result<Controls, Error> {
    file.seek::<5>(|start| matches!(start, [_, _, b'[', b'0'..=b'9', b'|']))?;
    let [marks, _] = file.array()?;
    file.until(b']')?;
    Ok(Controls { question_marks: marks == QUESTION_MARKS_ON, click_chords: false })
}

fn action(code: u8, point: Point) -> Option<Action> {
    Some(match code {
        1 => Action::Motion(point),
        3 => Action::Press(Button::Left, point),
        5 | 21 => Action::Release(Button::Left, point),
        9 => Action::Press(Button::Right, point),
        17 | 145 => Action::Release(Button::Right, point),
        33 => Action::Press(Button::Middle, point),
        65 | 193 => Action::Release(Button::Middle, point),
        11 => Action::Press(Button::ShiftLeft, point),
        _ => return None,
    })
}

/// The name is the line before the program's banner.
fn player(trailer: &[u8]) -> String {
    let mut lines = trailer.rsplit(|&byte| byte == b'\r');
    let name = lines.find(|line| line.starts_with(BANNER)).and_then(|_| lines.next());
    excerpt(&decode(name.unwrap_or_default()))
}
