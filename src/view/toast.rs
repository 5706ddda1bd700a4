//! The one toast of a window, whose words change when there is more to say.
//!
//! Toasts are never swapped for one another: libadwaita 1.2 crashes on a quick run of them.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use adw::prelude::*;

use super::accessible;
use super::timer::Timer;

const BRIEF: Duration = Duration::from_secs(3);
const LONG: Duration = Duration::from_secs(12);
/// Longer than a dismissed toast takes to fade.
const FADING: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Notice,
    Warning,
    /// Said only once, so it stays above whatever is said next.
    Report,
}

struct Shown {
    toast: glib::WeakRef<adw::Toast>,
    overlay: glib::WeakRef<adw::ToastOverlay>,
    label: gtk::Label,
    reports: RefCell<Vec<String>>,
    timer: Timer,
}

thread_local!(static LATEST: RefCell<Weak<Shown>> = RefCell::default());

pub fn show(widget: &impl IsA<gtk::Widget>, text: &str, weight: Weight) {
    let Some(overlay) = widget.ancestor(adw::ToastOverlay::static_type()).and_downcast() else {
        return;
    };
    let latest = LATEST.with_borrow(Weak::upgrade);
    let shown = latest
        .filter(|shown| shown.toast.upgrade().is_some())
        .filter(|shown| shown.overlay.upgrade().as_ref() == Some(&overlay))
        .unwrap_or_else(|| add_to(&overlay));

    let mut lines = shown.reports.borrow().clone();
    lines.push(text.replace('\0', ""));
    shown.label.set_label(&lines.join("\n"));
    let time = if weight == Weight::Notice && lines.len() == 1 { BRIEF } else { LONG };
    if weight == Weight::Report {
        shown.reports.replace(lines);
    }
    let dismiss = glib::clone!(
        #[weak]
        shown,
        move || shown.toast.upgrade().iter().for_each(adw::Toast::dismiss)
    );
    shown.timer.set(time, dismiss);
    accessible::announce(widget, text);
}

fn add_to(overlay: &adw::ToastOverlay) -> Rc<Shown> {
    // A toast's own title is markup, and is cut off at one line.
    let label = gtk::Label::builder().wrap(true).wrap_mode(gtk::pango::WrapMode::WordChar);
    let label = label.max_width_chars(60).xalign(0.0).margin_top(6).margin_bottom(6).build();
    let toast = adw::Toast::builder().custom_title(&label).timeout(0).build();
    let shown = Rc::new(Shown {
        toast: toast.downgrade(),
        overlay: overlay.downgrade(),
        label,
        reports: RefCell::default(),
        timer: Timer::default(),
    });
    toast.connect_dismissed(glib::clone!(
        #[strong]
        shown,
        move |_| shown.toast.set(None)
    ));
    // The last toast lives until it has faded. One that replaced it could not safely be closed.
    if LATEST.with_borrow(Weak::strong_count) > 0 {
        let overlay = overlay.clone();
        glib::timeout_add_local_once(FADING, move || overlay.add_toast(toast));
    } else {
        overlay.add_toast(toast);
    }
    LATEST.set(Rc::downgrade(&shown));
    shown
}
