//! From the board's events to the actions of Mines: mouse, fingers and keys.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use gtk::gdk::Key;
use gtk::prelude::*;

use super::commands::FLAG_MODE;
use super::{MinesPage, Screen, art};
use crate::model::grid::Pos;
use crate::model::live::LiveGameProperties;
use crate::model::mines::{Action, Button, CELL_PIXELS, Gesture, Move, Point};
use crate::view::accessible;
use crate::view::board::{self, Event, MouseButton, Spot};

#[derive(Default)]
pub struct Hands {
    pub hovered: Cell<Option<Pos>>,
    /// A click or tap flags, and a long press opens.
    pub flag_mode: Cell<bool>,
    /// The left button went down in flag mode, and stands for the right one until it comes up.
    left_flags: Cell<bool>,
    /// In the editor, a button is down whose release will place a mine.
    pub editing_press: Cell<bool>,
    /// The last single click on a number.
    last_click: Cell<Option<(Pos, Instant)>>,
}

pub fn keys() -> Vec<(String, &'static str)> {
    vec![
        (tr!("Move the cursor"), "Left Right Up Down"),
        (tr!("Open a cell, or chord on a number"), "space Return"),
        (tr!("Flag"), "f"),
        (tr!("In the editor: starting cell"), "s"),
    ]
}

fn point(spot: Spot) -> Point {
    let pixels = |cells: f64| (cells * f64::from(CELL_PIXELS)).floor() as i16;
    Point(pixels(spot.x), pixels(spot.y))
}

impl MinesPage {
    pub(super) fn connect_hands(self: &Rc<Self>) {
        self.board.surface().allow_zoom();
        self.board.connect_event(self, |page, event| {
            let editing = matches!(*page.screen.borrow(), Screen::Edit(_));
            if editing { page.edit_event(event) } else { page.play_event(event) }
        });
        self.board.connect_key(self, Self::key);

        let flag = board::emblem(26, |pen| {
            let pole = art::Palette::of(pen.theme).mine;
            art::flag(pen, art::DANGER, pole);
        });
        let name = (FLAG_MODE.label)();
        let toggle = gtk::ToggleButton::builder().child(&flag).css_classes(["flat", "emblem"]);
        let toggle = toggle
            .action_name(FLAG_MODE.in_game())
            .tooltip_text(&name)
            .focus_on_click(false)
            .build();
        accessible::set_name(&toggle, &name);
        self.frame.status().set_emblem(&toggle, &tr!("Mines left"));
    }

    pub(super) fn set_flag_mode(self: &Rc<Self>, on: bool) {
        self.hands.flag_mode.set(on);
        self.refresh();
    }

    /// Undo or redo, in the editor or the game.
    pub(super) fn take_back(self: &Rc<Self>, action: Action) {
        self.edit(|draft| if action == Action::Undo { draft.undo() } else { draft.redo() });
        self.session.act(action);
    }

    fn key(self: &Rc<Self>, key: Key, cursor: Pos) -> bool {
        if let Some(bar) = self.frame.review_bar() {
            return bar.handle_key(key);
        }
        match key {
            Key::f => self.gesture(Gesture::Mark(cursor)),
            Key::s => self.edit(|draft| draft.toggle_start(cursor)),
            _ => return false,
        }
        true
    }

    fn play_event(self: &Rc<Self>, event: Event) {
        let (hands, size) = (&self.hands, self.session.attempt().game().board().size());
        let is_open = |pos| size.contains(pos) && self.session.attempt().game().is_open(pos);
        match event {
            Event::Motion(spot) => {
                self.session.act(Action::Motion(point(spot)));
                if hands.hovered.replace(spot.cell(size)) != spot.cell(size) && self.session.shown()
                {
                    self.show_cells();
                }
            }
            Event::Press(button, spot) => {
                if let MouseButton::Left { .. } = button {
                    hands
                        .left_flags
                        .set(hands.flag_mode.get() && !spot.cell(size).is_some_and(is_open));
                }
                self.session.act(Action::Press(self.meant(button), point(spot)));
            }
            Event::Release(button, spot) => {
                self.release(Action::Release(self.meant(button), point(spot)))
            }
            Event::Cancel => self.session.act(Action::Cancel),
            Event::Activate(pos) if is_open(pos) => self.gesture(Gesture::Chord(pos)),
            Event::Activate(pos) if hands.flag_mode.get() => self.gesture(Gesture::Mark(pos)),
            Event::Activate(pos) => self.gesture(Gesture::Open(pos)),
            Event::LongPress { pos, mouse } => {
                let wanted = !mouse || self.settings.get().mouse_long_press;
                // In flag mode a pointer's press has flagged the cell already.
                if wanted && !is_open(pos) && !hands.left_flags.get() {
                    self.session.act(Action::Cancel);
                    self.gesture(if hands.flag_mode.get() {
                        Gesture::Open(pos)
                    } else {
                        Gesture::Mark(pos)
                    });
                }
            }
        }
    }

    fn meant(&self, button: MouseButton) -> Button {
        match button {
            MouseButton::Left { .. } if self.hands.left_flags.get() => Button::Right,
            MouseButton::Left { shift: true } => Button::ShiftLeft,
            MouseButton::Left { shift: false } => Button::Left,
            MouseButton::Middle => Button::Middle,
            MouseButton::Right => Button::Right,
        }
    }

    /// Where one click on a number does nothing, the second of a double click chords.
    fn release(&self, release: Action) {
        self.hands.left_flags.set(false);
        let clicked_number = match self.session.attempt().play().intent(release) {
            Some(Move::Open(pos)) if self.session.attempt().game().is_open(pos) => Some(pos),
            _ => None,
        };
        let interval = Duration::from_millis(
            self.frame.settings().gtk_double_click_time().unsigned_abs().into(),
        );
        match self.hands.last_click.replace(clicked_number.map(|pos| (pos, Instant::now()))) {
            Some((pos, when)) if clicked_number == Some(pos) && when.elapsed() < interval => {
                self.session.act(Action::Cancel);
                self.gesture(Gesture::Chord(pos));
            }
            _ => self.session.act(release),
        }
    }

    pub(super) fn gesture(&self, gesture: Gesture) {
        self.session.act(Action::Gesture(gesture));
    }
}
