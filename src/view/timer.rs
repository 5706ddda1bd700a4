//! A slot for one timeout.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

/// Setting it again, stopping it or dropping it removes the timeout that was waiting.
#[derive(Default)]
pub struct Timer {
    source: Rc<Cell<Option<glib::SourceId>>>,
}

impl Timer {
    pub fn set(&self, delay: Duration, ring: impl FnOnce() + 'static) {
        self.stop();
        let source = self.source.clone();
        self.source.set(Some(glib::timeout_add_local_once(delay, move || {
            source.take();
            ring();
        })));
    }

    pub fn stop(&self) {
        if let Some(source) = self.source.take() {
            source.remove();
        }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        self.stop();
    }
}
