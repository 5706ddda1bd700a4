//! From the board's events to stones: mouse, fingers and keys.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::gdk::Key;

use super::GomokuPage;
use super::skin::{GomokuSkin, Look};
use crate::model::gomoku::rules::{Illegal, Stone};
use crate::model::gomoku::{Move, Refusal};
use crate::model::grid::{Grid, Pos, Size};
use crate::view::board::{Event, MouseButton, Skin, Spot};

#[derive(Default)]
pub struct Hands {
    pub hovered: Cell<Option<Pos>>,
    /// The live game with no pointer over it, so that moving one asks nothing of the rules.
    pub resting: RefCell<Grid<Look>>,
    /// The left button went down on the board.
    pressed: Cell<bool>,
}

pub fn keys() -> Vec<(String, &'static str)> {
    vec![
        (tr!("Move the cursor"), "Left Right Up Down"),
        (tr!("Place a stone"), "space Return"),
        (tr!("In Swap2: take black, take white, or add two"), "b w a"),
    ]
}

/// The point nearest to a spot on the wood, its rim included.
fn nearest(spot: Spot, size: Size) -> Option<Pos> {
    let (lines, margin) = (f64::from(size.width), GomokuSkin::METRICS.margin);
    let line = |at: f64| (-margin..lines + margin).contains(&at).then(|| at.min(lines - 1.0) as u8);
    Some(Pos::new(line(spot.x)?, line(spot.y)?))
}

impl GomokuPage {
    pub(super) fn connect_hands(self: &Rc<Self>) {
        self.board.surface().allow_zoom();
        self.board.connect_event(self, Self::event);
        self.board.connect_key(self, Self::key);
    }

    /// Only a forbidden point needs explaining: any other refusal is plain to see.
    pub(super) fn play(&self, mv: Move) {
        if let (Err(Refusal::Illegal(Illegal::Forbidden(foul))), Move::Place(pos)) =
            (self.session.play(mv), mv)
        {
            self.coach.explain(pos, foul);
            self.refresh();
        }
    }

    fn event(self: &Rc<Self>, event: Event) {
        if self.reviewer.borrow().is_some() {
            return self.hands.hovered.set(None);
        }
        let (hands, size) = (&self.hands, self.board.surface().board_size());
        match event {
            Event::Motion(spot) => {
                let pos = nearest(spot, size);
                if hands.hovered.replace(pos) != pos {
                    self.show_points();
                }
            }
            Event::Press(button, _) => {
                hands.pressed.set(matches!(button, MouseButton::Left { .. }))
            }
            Event::Release(_, spot) => {
                if let (true, Some(pos)) = (hands.pressed.take(), nearest(spot, size)) {
                    self.play(Move::Place(pos));
                }
            }
            Event::Cancel => hands.pressed.set(false),
            Event::Activate(pos) | Event::LongPress { pos, mouse: false } => {
                hands.pressed.set(false);
                self.play(Move::Place(pos));
            }
            Event::LongPress { mouse: true, .. } => {}
        }
    }

    fn key(self: &Rc<Self>, key: Key, _cursor: Pos) -> bool {
        if let Some(bar) = self.frame.review_bar() {
            return bar.handle_key(key);
        }
        self.play(match key {
            Key::b => Move::Take(Stone::Black),
            Key::w => Move::Take(Stone::White),
            Key::a => Move::AddTwo,
            _ => return false,
        });
        true
    }
}
