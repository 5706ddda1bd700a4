//! Long work on the main thread, cut up so that input and drawing get their turns.

use std::cell::RefCell;
use std::iter;
use std::time::{Duration, Instant};

use glib::ControlFlow;
use gtk::prelude::*;

const SLICE: Duration = Duration::from_millis(3);

/// Does `work` for each item: for a moment now, and for the rest whenever nothing else is due.
pub fn while_idle<T>(
    mut items: impl Iterator<Item = T> + 'static,
    mut work: impl FnMut(T) + 'static,
) {
    let mut slice = move || {
        let began = Instant::now();
        let more = items.by_ref().map(&mut work).any(|()| began.elapsed() > SLICE);
        ControlFlow::from(more)
    };
    if slice().is_continue() {
        glib::idle_add_local(slice);
    }
}

/// Does `work` for one item before each frame of `widget` but the first, which has enough to do.
/// This suits making widgets, which cost more to lay out than to make.
pub fn each_frame<W: IsA<gtk::Widget>, T: 'static>(
    widget: &W,
    items: impl Iterator<Item = T> + 'static,
    work: impl Fn(&W, T) + 'static,
) {
    let steps = RefCell::new(iter::once(None).chain(items.map(Some)));
    widget.add_tick_callback(move |widget, _| {
        let Some(item) = steps.borrow_mut().next() else { return ControlFlow::Break };
        item.into_iter().for_each(|item| work(widget, item));
        ControlFlow::Continue
    });
}
