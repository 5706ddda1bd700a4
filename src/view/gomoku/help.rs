//! How to Play for Gomoku.

use super::skin::{GomokuSkin, Look, Mark};
use crate::model::gomoku::rules::Stone;
use crate::model::grid::{Grid, Size};
use crate::view::board;
use crate::view::help::Topic;

const CELL_SIDE: i32 = 30;

/// Rows between slashes: `x` is black and `o` white, `X` wins, `+` is advised and `!` forbidden.
fn figure(picture: &str) -> Option<gtk::Widget> {
    let rows: Vec<_> = picture.split('/').map(str::as_bytes).collect();
    let looks = Grid::from_fn(Size::new(rows[0].len() as u8, rows.len() as u8), |pos| {
        let (stone, mark) = match rows[usize::from(pos.y)][usize::from(pos.x)] {
            b'x' => (Some(Stone::Black), Mark::None),
            b'X' => (Some(Stone::Black), Mark::Winning),
            b'o' => (Some(Stone::White), Mark::None),
            b'+' => (None, Mark::Advised),
            b'!' => (None, Mark::Forbidden),
            _ => (None, Mark::None),
        };
        Look { stone, mark, ..Look::default() }
    });
    Some(board::figure(GomokuSkin { coordinates: false }, looks, CELL_SIDE))
}

pub fn topics() -> Vec<Topic> {
    let topics = [
        (
            tr!("The Rules"),
            tr!(
                "Players take turns to place a stone where two lines cross, black first. The first to get five in a row wins: across, down or diagonally."
            ),
            figure("..oo.../oXXXXX./...o..."),
        ),
        (
            tr!("Fours and Open Threes"),
            tr!(
                "Four in a row must be blocked at once. So must three with room at both ends, or they become a four that cannot be blocked at both."
            ),
            figure("......./.+ooo+./......."),
        ),
        (
            tr!("Double Threats"),
            tr!(
                "To win, make two threats with one stone. The ringed point makes a four and an open three, and white can answer only the four."
            ),
            figure("......./oxxx+../...x.../..x..../......."),
        ),
        (
            tr!("Standard and Renju"),
            tr!(
                "In Freestyle, six or more in a row win too. In Standard, only exactly five do. In Renju, black may not make two open threes, two fours, or six in a row; such points are crossed."
            ),
            figure("......./..xx!../....x../....x../......."),
        ),
        (
            tr!("Swap2"),
            tr!(
                "Moving first is a large advantage, and Swap2 removes it. One player places two black stones and a white one. The other picks a colour, or adds two stones and passes the pick back."
            ),
            None,
        ),
        (
            tr!("The Coach"),
            tr!(
                "A hint marks a move and says why. Review graphs who stood better and marks the mistakes. A win after a hint or an undo counts as assisted."
            ),
            None,
        ),
    ];
    topics.map(|(title, text, figure)| Topic { title, text, figure }).into()
}
