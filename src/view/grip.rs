//! Mouse buttons that are still down when the widget they pressed goes away.
//!
//! GTK charges their releases to whichever widget is pressed next, and warns that its count of
//! presses is broken. So until they are all up, nothing in the window takes a press.

use std::cell::{Cell, RefCell};
use std::iter;

use gtk::gdk::{self, EventType, ModifierType};
use gtk::prelude::*;

/// Whether any mouse button was down just before `event`. On Wayland GTK 4.8 gives the right
/// button another's mask, so which ones cannot be told.
pub fn any_button_down(event: &gdk::Event) -> bool {
    let any = ModifierType::BUTTON1_MASK | ModifierType::BUTTON2_MASK | ModifierType::BUTTON3_MASK;
    event.modifier_state().intersects(any)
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
    pressed: RefCell<Option<(gtk::Widget, glib::SignalHandlerId)>>,
}

impl Grip {
    fn follow(&self, content: &gtk::Widget, event: &gdk::Event) {
        match event.event_type() {
            EventType::ButtonPress if !any_button_down(event) => {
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
            EventType::MotionNotify if !any_button_down(event) => self.let_go(content),
            _ => {}
        }
    }

    fn take_hold(&self, content: &gtk::Widget) {
        // GTK presses what it last found under the pointer, even if that has moved since.
        let hovered_child = |parent: &gtk::Widget| {
            iter::successors(parent.first_child(), gtk::Widget::next_sibling).find(|child| {
                child.is_mapped() && child.state_flags().contains(gtk::StateFlags::PRELIGHT)
            })
        };
        let Some(widget) = iter::successors(hovered_child(content), hovered_child).last() else {
            return;
        };
        let watch = widget.connect_unmap(glib::clone!(
            #[weak]
            content,
            move |_| content.set_can_target(false)
        ));
        self.pressed.replace(Some((widget, watch)));
    }

    fn let_go(&self, content: &gtk::Widget) {
        if let Some((widget, watch)) = self.pressed.take() {
            widget.disconnect(watch);
        }
        if !content.can_target() {
            content.set_can_target(true);
            // After a layout, GTK looks again for what is under the pointer.
            content.queue_resize();
        }
    }
}
