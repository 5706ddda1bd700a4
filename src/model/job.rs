//! Thinking off the main thread.

use std::cell::RefCell;

use super::cancel::Cancel;

const NICENESS: i32 = 10;

/// A slot for one piece of background work. Starting another, cancelling or dropping the slot
/// stops that work, and nothing more is heard from it, so no answer outlives its position.
#[derive(Debug, Default)]
pub struct Job {
    running: RefCell<Option<Cancel>>,
}

impl Job {
    /// Runs `work` on a thread, then `done` on this one.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        let answer = self.ask(work);
        glib::spawn_future_local(async { answer.await.map(done) });
    }

    /// Runs `work` on a thread. The answer is `None` if it was cancelled meanwhile.
    pub fn ask<T: Send + 'static, W: FnOnce(&Cancel) -> T + Send + 'static>(
        &self,
        work: W,
    ) -> impl Future<Output = Option<T>> + use<T, W> {
        self.cancel();
        let cancel = Cancel::default();
        self.running.replace(Some(cancel.clone()));
        let ((sender, answer), stop) = (async_channel::bounded(1), cancel.clone());
        spawn(move || drop(sender.try_send(work(&stop))));
        async move { answer.recv().await.ok().filter(|_| !cancel.is_cancelled()) }
    }

    pub fn cancel(&self) {
        if let Some(cancel) = self.running.take() {
            cancel.cancel();
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// A search may take every core, so its threads give way to the one that draws.
fn spawn(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(|| {
        // SAFETY: this takes no pointer. On Linux it affects this thread and those it starts.
        unsafe { libc::nice(NICENESS) };
        work();
    });
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;

    #[test]
    fn only_the_latest_job_is_heard() {
        let context = glib::MainContext::new();
        let heard = Rc::new(RefCell::new(Vec::new()));
        let run = || {
            let job = Job::default();
            for number in 0..5 {
                let heard = heard.clone();
                job.start(move |_| number, move |number| heard.borrow_mut().push(number));
            }
            while Rc::strong_count(&heard) > 1 {
                context.iteration(true);
            }
        };
        context.with_thread_default(run).unwrap();
        assert_eq!(*heard.borrow(), [4]);
    }
}
