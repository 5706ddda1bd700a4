//! The mouse, fingers and keys on the board, as one stream of [`Event`]s.
//!
//! `GtkGestureClick` never reports a second button, and `GtkButton::clicked` drops a click that
//! slips onto a neighbour. So the gesture takes a lone right click, a legacy controller takes every
//! other mouse button, and `clicked` is left to taps and assistive tools.

use std::cell::Cell;
use std::rc::Rc;

use glib::Propagation;
use gtk::gdk::{self, EventType, Key, ModifierType};
use gtk::graphene;
use gtk::prelude::*;

use super::Surface;
use crate::model::grid::{Pos, Size};
use crate::view::grip;

const WHEEL_ZOOM: f64 = 1.15;
const SWIPE_PIXELS: f64 = 20.0;
/// How many cells Page Up and Page Down move the cursor.
const PAGE: i32 = 10;

/// A point measured in cells from the board's top left corner. It may be off the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
}

impl Spot {
    pub const OUTSIDE: Self = Self { x: -1.0, y: -1.0 };

    pub fn cell(self, size: Size) -> Option<Pos> {
        size.at(self.x.floor() as i32, self.y.floor() as i32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left { shift: bool },
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The mouse moved. When it leaves the board it moves to [`Spot::OUTSIDE`].
    Motion(Spot),
    Press(MouseButton, Spot),
    Release(MouseButton, Spot),
    /// The buttons that were down came up unseen.
    Cancel,
    /// A tap, Enter or Space, or an assistive tool's click.
    Activate(Pos),
    /// A finger rested on a cell, or with `mouse` the left button, whose release is still to come.
    LongPress {
        pos: Pos,
        mouse: bool,
    },
}

pub(super) fn listen(surface: &Surface) {
    // The controller added last sees an event first.
    surface.add_controller(mouse(surface));
    surface.add_controller(long_press(surface));
    surface.add_controller(right_click(surface));
    surface.add_controller(leaving(surface));
    surface.add_controller(keys(surface));
    let focus = gtk::EventControllerFocus::new();
    focus.connect_leave(glib::clone!(
        #[weak]
        surface,
        move |_| surface.show_cursor(false)
    ));
    surface.add_controller(focus);
}

fn mouse(surface: &Surface) -> gtk::EventControllerLegacy {
    let controller = gtk::EventControllerLegacy::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    let down = Cell::new(ModifierType::empty());
    controller.connect_event(glib::clone!(
        #[weak]
        surface,
        #[upgrade_or]
        Propagation::Proceed,
        move |_, event| mouse_event(&surface, event, &down).unwrap_or(Propagation::Proceed)
    ));
    controller
}

fn mouse_event(
    surface: &Surface,
    event: &gdk::Event,
    down: &Cell<ModifierType>,
) -> Option<Propagation> {
    let (kind, state) = (event.event_type(), event.modifier_state());
    if !matches!(kind, EventType::MotionNotify | EventType::ButtonPress | EventType::ButtonRelease)
    {
        return None;
    }
    let spot = locate(surface, event)?;
    if kind != EventType::ButtonRelease && !down.get().is_empty() && grip::all_buttons_up(event) {
        down.set(ModifierType::empty());
        surface.emit(Event::Cancel);
    }
    let Some(event) = event.downcast_ref::<gdk::ButtonEvent>() else {
        surface.emit(Event::Motion(spot));
        return None;
    };
    let shift = state.contains(ModifierType::SHIFT_MASK);
    let (button, mask) = match event.button() {
        gdk::BUTTON_PRIMARY => (MouseButton::Left { shift }, ModifierType::BUTTON1_MASK),
        gdk::BUTTON_MIDDLE => (MouseButton::Middle, ModifierType::BUTTON2_MASK),
        gdk::BUTTON_SECONDARY => (MouseButton::Right, ModifierType::BUTTON3_MASK),
        _ => return None,
    };
    if kind == EventType::ButtonRelease {
        down.set(down.get() - mask);
        surface.emit(Event::Release(button, spot));
        return Some(Propagation::Stop);
    }
    surface.show_cursor(false);
    spot.cell(surface.board_size()).inspect(|&pos| surface.rest_cursor(pos));
    if surface.focus_child().is_none() {
        surface.grab_focus();
    }
    if down.replace(down.get() | mask).is_empty() && button == MouseButton::Right {
        return None;
    }
    surface.emit(Event::Press(button, spot));
    Some(Propagation::Stop)
}

fn locate(surface: &Surface, event: &gdk::Event) -> Option<Spot> {
    let ((x, y), native) = (event.position()?, surface.native()?);
    let (shadow_x, shadow_y) = native.surface_transform();
    let in_window = graphene::Point::new((x - shadow_x) as f32, (y - shadow_y) as f32);
    let point = native.compute_point(surface, &in_window)?;
    Some(surface.spot(point.x().into(), point.y().into()))
}

fn right_click(surface: &Surface) -> gtk::GestureClick {
    let gesture = gtk::GestureClick::builder().button(gdk::BUTTON_SECONDARY).build();
    gesture.connect_pressed(glib::clone!(
        #[weak]
        surface,
        move |gesture, _, x, y| {
            surface.emit(Event::Press(MouseButton::Right, surface.spot(x, y)));
            // The release goes to the legacy controller, so the gesture must not wait for it.
            gesture.reset();
        }
    ));
    gesture
}

fn long_press(surface: &Surface) -> gtk::GestureLongPress {
    let gesture =
        gtk::GestureLongPress::builder().propagation_phase(gtk::PropagationPhase::Capture).build();
    gesture.connect_pressed(glib::clone!(
        #[weak]
        surface,
        move |gesture, x, y| {
            let Some(pos) = surface.spot(x, y).cell(surface.board_size()) else { return };
            // The device is no guide: GTK calls every touchpad a mouse, and on X11 a touchscreen too.
            let finger = gesture.current_sequence().is_some();
            if finger {
                gesture.set_state(gtk::EventSequenceState::Claimed);
            }
            surface.emit(Event::LongPress { pos, mouse: !finger });
        }
    ));
    gesture
}

fn leaving(surface: &Surface) -> gtk::EventControllerMotion {
    let controller = gtk::EventControllerMotion::new();
    controller.connect_leave(glib::clone!(
        #[weak]
        surface,
        // GTK also says this from inside a call that hides the board, while the game is being read.
        move |controller| {
            let controller = controller.clone();
            glib::idle_add_local_once(move || {
                if !controller.contains_pointer() {
                    surface.emit(Event::Motion(Spot::OUTSIDE));
                }
            });
        }
    ));
    controller
}

fn keys(surface: &Surface) -> gtk::EventControllerKey {
    let controller = gtk::EventControllerKey::new();
    // A button holds Enter and Space back for an animation, and drops those that come meanwhile.
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_key_pressed(glib::clone!(
        #[weak]
        surface,
        #[upgrade_or]
        Propagation::Proceed,
        move |_, key, _, state| {
            let plain = !state.intersects(ModifierType::CONTROL_MASK | ModifierType::ALT_MASK);
            (plain && (surface.offer_key(key.to_lower()) || cursor_key(&surface, key))).into()
        }
    ));
    controller
}

fn cursor_key(surface: &Surface, key: Key) -> bool {
    let (size, cursor) = (surface.board_size(), surface.cursor());
    let (dx, dy) = match key {
        Key::Left | Key::KP_Left => (-1, 0),
        Key::Right | Key::KP_Right => (1, 0),
        Key::Up | Key::KP_Up => (0, -1),
        Key::Down | Key::KP_Down => (0, 1),
        Key::Home | Key::KP_Home => (-i32::from(size.width), 0),
        Key::End | Key::KP_End => (size.width.into(), 0),
        Key::Page_Up | Key::KP_Page_Up => (0, -PAGE),
        Key::Page_Down | Key::KP_Page_Down => (0, PAGE),
        Key::space | Key::Return | Key::KP_Enter | Key::KP_Space => (0, 0),
        _ => return false,
    };
    let step =
        |from: u8, by: i32, cells: u8| (i32::from(from) + by).clamp(0, i32::from(cells) - 1) as u8;
    surface.set_cursor(Pos::new(step(cursor.x, dx, size.width), step(cursor.y, dy, size.height)));
    surface.show_cursor(true);
    if (dx, dy) == (0, 0) {
        surface.emit(Event::Activate(cursor));
    }
    true
}

impl Surface {
    /// Reports where a finger's swipe began and how far it has got, once it is clearly no tap.
    pub fn connect_swipe(&self, swiped: impl Fn(Spot, Spot) + 'static) {
        let drag = gtk::GestureDrag::builder().touch_only(true).build();
        drag.set_propagation_phase(gtk::PropagationPhase::Capture);
        let pending = Rc::new(Cell::new(None));
        drag.connect_drag_begin(glib::clone!(
            #[strong]
            pending,
            move |_, x, y| pending.set(Some((x, y)))
        ));
        drag.connect_drag_update(glib::clone!(
            #[weak(rename_to = surface)]
            self,
            move |drag, dx, dy| {
                if dx.hypot(dy) > SWIPE_PIXELS
                    && let Some((x, y)) = pending.take()
                {
                    drag.set_state(gtk::EventSequenceState::Claimed);
                    swiped(surface.spot(x, y), surface.spot(x + dx, y + dy));
                }
            }
        ));
        self.add_controller(drag);
    }

    /// Lets Ctrl with the wheel, and pinching, change the size of the cells.
    pub fn allow_zoom(&self) {
        let wheel = gtk::EventControllerScroll::new(gtk::EventControllerScrollFlags::VERTICAL);
        wheel.connect_scroll(glib::clone!(
            #[weak(rename_to = surface)]
            self,
            #[upgrade_or]
            Propagation::Proceed,
            move |wheel, _, dy| {
                let zooms = wheel.current_event_state().contains(ModifierType::CONTROL_MASK);
                if zooms {
                    surface.zoom_by(WHEEL_ZOOM.powf(-dy.clamp(-1.0, 1.0)));
                }
                zooms.into()
            }
        ));
        self.add_controller(wheel);

        let (pinch, applied) = (gtk::GestureZoom::new(), Rc::new(Cell::new(1.0)));
        pinch.connect_begin(glib::clone!(
            #[strong]
            applied,
            move |_, _| applied.set(1.0)
        ));
        pinch.connect_scale_changed(glib::clone!(
            #[weak(rename_to = surface)]
            self,
            move |pinch, scale| {
                pinch.set_state(gtk::EventSequenceState::Claimed);
                // Smaller steps would be lost in rounding to whole pixels.
                if (scale / applied.get()).ln().abs() > 0.05 {
                    surface.zoom_by(scale / applied.replace(scale));
                }
            }
        ));
        self.add_controller(pinch);
    }
}
