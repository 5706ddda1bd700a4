//! How large the cells are, and which of them need a button. All lengths are logical pixels.

use crate::model::grid::Size;

/// Boards up to this many cells keep a button for each, even when they scroll. GTK visits every
/// button on every frame, so larger ones have buttons only for the part in view.
const ALWAYS_WHOLE: usize = 900;
/// Room to scroll the last cells out from under an overlaid scrollbar.
pub(super) const SCROLLBAR: i32 = 20;

/// A skin's wishes for the size of its cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Metrics {
    /// Rather than have smaller cells, the board scrolls.
    pub smallest_side: i32,
    /// The width of the backdrop around the cells, in cells.
    pub margin: f64,
}

impl Metrics {
    pub(super) fn margin_for(self, side: i32) -> i32 {
        (self.margin * f64::from(side)) as i32
    }

    /// The largest cell with which the board fits, or failing that the smallest allowed.
    pub(super) fn side_for(self, size: Size, width: i32, height: i32) -> i32 {
        let fit =
            |room: i32, cells: u8| f64::from(room) / (f64::from(cells.max(1)) + 2.0 * self.margin);
        (fit(width, size.width).min(fit(height, size.height)) as i32).max(self.smallest_side)
    }

    pub(super) fn length(self, cells: u8, side: i32) -> i32 {
        i32::from(cells) * side + 2 * self.margin_for(side)
    }
}

/// The board along one direction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub metrics: Metrics,
    pub cells: u8,
    pub side: i32,
    /// The length in view.
    pub room: i32,
}

impl Axis {
    pub fn scroll_length(self) -> i32 {
        let length = self.metrics.length(self.cells, self.side);
        if length > self.room { length + SCROLLBAR } else { self.room }
    }

    /// Where the first cell begins. A board that fits is centred.
    pub fn start(self, scrolled: i32) -> i32 {
        let spare = self.room - self.metrics.length(self.cells, self.side);
        spare.max(0) / 2 + self.metrics.margin_for(self.side) - scrolled
    }

    pub fn buttons(self, board: Size) -> u8 {
        let in_view = u8::try_from(self.room / self.side + 2).unwrap_or(u8::MAX);
        if board.area() <= ALWAYS_WHOLE { self.cells } else { in_view.min(self.cells) }
    }

    /// The cell that the first of so many buttons stands for.
    pub fn first(self, scrolled: i32, buttons: u8) -> u8 {
        (-self.start(scrolled) / self.side).clamp(0, i32::from(self.cells - buttons)) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_in_view_has_a_button() {
        let (metrics, size) = (Metrics { smallest_side: 18, margin: 0.0 }, Size::new(100, 100));
        for (side, room) in [(18, 336), (18, 1799), (18, 1800), (25, 1096), (96, 90), (38, 3816)] {
            let axis = Axis { metrics, cells: size.width, side, room };
            for scrolled in 0..=axis.scroll_length() - room {
                let buttons = axis.buttons(size);
                let first = i32::from(axis.first(scrolled, buttons));
                for pixel in [0, room - 1] {
                    let cell = (pixel - axis.start(scrolled)).div_euclid(side).clamp(0, 99);
                    assert!((first..first + i32::from(buttons)).contains(&cell));
                }
            }
        }
    }
}
