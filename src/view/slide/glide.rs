//! Tiles gliding into place.
//!
//! The board always shows the present position, and a tile that has just moved is merely drawn
//! short of its cell. So input never waits, and a tile moved in mid-glide goes on from where it is.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gtk::prelude::*;

use crate::model::grid::Pos;
use crate::model::slide::{Move, Position};
use crate::view::board::Surface;

const MICROSECONDS: f32 = 130_000.0;

/// How far from its cell a tile was, in cells, and when.
#[derive(Clone, Copy)]
struct Lag {
    offset: (f32, f32),
    since: i64,
}

impl Lag {
    fn at(self, now: i64) -> (f32, f32) {
        let left = (1.0 - (now - self.since) as f32 / MICROSECONDS).clamp(0.0, 1.0).powi(3);
        (self.offset.0 * left, self.offset.1 * left)
    }
}

#[derive(Default)]
pub struct Glide {
    lags: Rc<RefCell<HashMap<Pos, Lag>>>,
}

impl Glide {
    /// Animates the move that has just led to `position`.
    pub fn start(&self, surface: &Surface, position: &Position, mv: Move) {
        if !surface.settings().is_gtk_enable_animations() || !surface.is_mapped() {
            return self.stop(surface);
        }
        let (mut lags, now) = (self.lags.borrow_mut(), glib::monotonic_time());
        let was_still = lags.is_empty();
        let (dx, dy) = mv.direction.offset();
        let mut carried = lags.remove(&position.gap());
        surface.set_offset(position.gap(), (0.0, 0.0));
        for pos in position.run(mv.reversed()) {
            let (x, y) = carried.map_or((0.0, 0.0), |lag| lag.at(now));
            let offset = (x - dx as f32, y - dy as f32);
            carried = lags.insert(pos, Lag { offset, since: now });
            surface.set_offset(pos, offset);
        }
        if was_still {
            let lags = self.lags.clone();
            surface.add_tick_callback(move |surface, _| {
                let (mut lags, now) = (lags.borrow_mut(), glib::monotonic_time());
                lags.retain(|&pos, lag| {
                    surface.set_offset(pos, lag.at(now));
                    lag.at(now) != (0.0, 0.0)
                });
                if lags.is_empty() { glib::ControlFlow::Break } else { glib::ControlFlow::Continue }
            });
        }
    }

    /// Puts every tile in its place at once.
    pub fn stop(&self, surface: &Surface) {
        self.lags.take().into_keys().for_each(|pos| surface.set_offset(pos, (0.0, 0.0)));
    }
}
