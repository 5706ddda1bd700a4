//! Mouse buttons that are still down when the widget they pressed goes away or is disabled.
//!
//! GTK charges their releases to whichever widget is pressed next, and warns that its count of
//! presses is broken. So until they are all up, nothing in the window takes a press.

use std::cell::{Cell, RefCell};
use std::iter;

use gtk::gdk::{self, EventType, ModifierType};
use gtk::prelude::*;

use super::tree;

/// Whether `event` shows that no mouse button was down just before it. On Wayland GTK 4.8 gives
/// the right button another's mask, so which ones were cannot be told.
pub fn all_buttons_up(event: &gdk::Event) -> bool {
    let any = ModifierType::BUTTON1_MASK | ModifierType::BUTTON2_MASK | ModifierType::BUTTON3_MASK;
    // After a layout GTK makes up a motion, which can be ahead of a release that is still queued.
    let made_up = event.time() == gdk::CURRENT_TIME;
    !made_up && !event.modifier_state().intersects(any)
}

/// `content` is all that `window` shows.
pub fn guard(window: &impl IsA<gtk::Widget>, content: &gtk::Widget) {
    let controller = gtk::EventControllerLegacy::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    let (content, grip) = (content.downgrade(), Grip::default());
    controller.connect_event(move |_, event| {
        content.upgrade().inspect(|content| grip.follow(content, event));
        glib::Propagation::Proceed
    });
    window.add_controller(controller);
}

#[derive(Default)]
struct Grip {
    buttons_down: Cell<usize>,
    pressed: RefCell<Option<(gtk::Widget, [glib::SignalHandlerId; 2])>>,
}

impl Grip {
    fn follow(&self, content: &gtk::Widget, event: &gdk::Event) {
        match event.event_type() {
            EventType::ButtonPress if all_buttons_up(event) => {
                self.let_go(content);
                self.take_hold(content);
                self.buttons_down.set(1);
            }
            EventType::ButtonPress => self.buttons_down.update(|down| down + 1),
            EventType::ButtonRelease if self.buttons_down.get() > 1 => {
                self.buttons_down.update(|down| down - 1);
            }
            EventType::ButtonRelease => self.let_go(content),
            // A release goes unseen when a menu or the window manager takes the pointer.
            EventType::MotionNotify if all_buttons_up(event) => self.let_go(content),
            _ => {}
        }
    }

    fn take_hold(&self, content: &gtk::Widget) {
        // GTK presses what it last found under the pointer, even if that has moved since.
        let hovered_child = |parent: &gtk::Widget| {
            tree::children(parent).find(|child| {
                child.is_mapped() && child.state_flags().contains(gtk::StateFlags::PRELIGHT)
            })
        };
        let Some(widget) = iter::successors(hovered_child(content), hovered_child).last() else {
            return;
        };
        let check = glib::clone!(
            #[weak]
            content,
            move |widget: &gtk::Widget| {
                if !(widget.is_mapped() && widget.is_sensitive()) {
                    content.set_can_target(false);
                }
            }
        );
        let watches = [
            widget.connect_unmap(check.clone()),
            widget.connect_state_flags_changed(move |widget, _| check(widget)),
        ];
        self.pressed.replace(Some((widget, watches)));
    }

    fn let_go(&self, content: &gtk::Widget) {
        if let Some((widget, watches)) = self.pressed.take() {
            watches.into_iter().for_each(|watch| widget.disconnect(watch));
        }
        if !content.can_target() {
            content.set_can_target(true);
            // After a layout, GTK looks again for what is under the pointer.
            content.queue_resize();
        }
    }
}
