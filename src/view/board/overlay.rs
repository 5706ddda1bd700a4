//! What is drawn over the cells of any game.

use gtk::gsk;

use super::pen::{Canvas, Colour};
use crate::model::grid::Size;

/// Black inside white, so that it shows on any cell.
pub fn cursor(canvas: &Canvas) -> Option<gsk::RenderNode> {
    canvas.render(Size::new(1, 1), 0, |pen| {
        let width = pen.snap(0.05_f64.clamp(2.0 * pen.pixel, 5.0 * pen.pixel));
        pen.square(width * 0.75, 0.1).stroke(width * 1.5, Colour::WHITE);
        pen.square(width * 0.5, 0.1).stroke(width, Colour::BLACK);
    })
}

/// A recorded pointer.
pub fn pointer(canvas: &Canvas) -> Option<gsk::RenderNode> {
    canvas.render(Size::new(1, 1), 0, |pen| {
        pen.circle(0.5, 0.5, 0.21).fill(Colour::WHITE);
        pen.circle(0.5, 0.5, 0.15).fill(Colour::hex(0xe66100));
    })
}
