//! How to Play for Mines.

use super::skin::{Look, MinesSkin, Note};
use crate::model::grid::{Grid, Size};
use crate::model::mines::Face;
use crate::view::board;
use crate::view::help::Topic;

const CELL_SIDE: i32 = 36;

/// Rows between slashes: digits are open, `.` covered, `F` flagged, and `+` ticked as safe.
fn figure(picture: &str) -> Option<gtk::Widget> {
    let rows: Vec<_> = picture.split('/').map(str::as_bytes).collect();
    let looks = Grid::from_fn(Size::new(rows[0].len() as u8, rows.len() as u8), |pos| {
        match rows[usize::from(pos.y)][usize::from(pos.x)] {
            digit @ b'0'..=b'8' => Look::plain(Face::Number(digit - b'0')),
            b'F' => Look::plain(Face::Flag),
            b'+' => Look { note: Note::Safe, ..Look::plain(Face::Covered) },
            _ => Look::plain(Face::Covered),
        }
    });
    Some(board::figure(MinesSkin, looks, CELL_SIDE))
}

pub fn topics() -> Vec<Topic> {
    let topic = |title, text, figure| Topic { title, text, figure };
    vec![
        topic(
            tr!("The Rules"),
            tr!(
                "Open every cell that holds no mine. A number counts the mines in the eight cells around it. \
                Here the 1 in the corner touches only one covered cell, so that cell is a mine."
            ),
            figure("0000/0111/01F./01.."),
        ),
        topic(
            tr!("Flags and Chords"),
            tr!(
                "Click a cell to open it. Flag a mine with a right click, F or a long touch. When a number has all \
                its flags, click it to open its other neighbours at once: that is a chord. Both buttons together, \
                or the middle button, chord too."
            ),
            figure("0111/01F+/01+."),
        ),
        topic(
            tr!("The 1-1 Pattern"),
            tr!(
                "The 1 at the edge has its mine in the first two cells. That mine also completes the second 1, so \
                the third cell is safe."
            ),
            figure("..+./1111"),
        ),
        topic(
            tr!("The 1-2-1 Pattern"),
            tr!(
                "Each 1 allows the 2 only one mine in the cells they share. So the mines lie beside the 1s, and the \
                rest are safe."
            ),
            figure("+F+F+/11211"),
        ),
        topic(
            tr!("The 1-2-2-1 Pattern"),
            tr!("By the same reasoning, the mines lie beside the 2s."),
            figure("+FF+/1221"),
        ),
        topic(
            tr!("The Coach"),
            tr!(
                "No Guessing boards can always be cleared by logic; Classic boards may need a guess. A hint shows \
                the next step and says why, and Review explains a finished game. Hints, odds, undo and retry make a \
                game assisted, so it sets no record."
            ),
            None,
        ),
    ]
}
