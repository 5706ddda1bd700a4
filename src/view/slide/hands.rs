//! Clicks, hovering, swipes and keys, as moves.

use std::cell::Cell;
use std::rc::Rc;

use gtk::gdk::Key;

use super::{SlidePage, Veil};
use crate::model::grid::Pos;
use crate::model::slide::{Direction, Move};
use crate::view::board::{Event, MouseButton, Spot};

/// How far the mouse must be dragged to count as a swipe, in cells.
const SWIPE: f64 = 0.3;

#[derive(Default)]
pub struct Hands {
    hovered: Cell<Option<Pos>>,
    /// Where the mouse went down without sliding anything.
    drag_start: Cell<Option<Spot>>,
}

pub fn keys() -> Vec<(String, &'static str)> {
    vec![
        (tr!("Slide a tile into the gap"), "Left Up Down Right"),
        (tr!("The same, for the left hand"), "a w s d"),
        (tr!("Start, peek at the picture, or play again"), "space"),
    ]
}

impl SlidePage {
    pub(super) fn connect_hands(self: &Rc<Self>) {
        self.board.connect_event(self, Self::board_event);
        self.board.connect_key(self, |page, key, _| page.key(key));
        self.board.surface().connect_swipe(glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |from, to| {
                if page.takes_input() {
                    page.swipe(from, to);
                }
            }
        ));
    }

    fn board_event(self: &Rc<Self>, event: Event) {
        let size = self.board.surface().board_size();
        match event {
            Event::Motion(spot) => {
                let cell = spot.cell(size);
                let entered = self.hands.hovered.replace(cell) != cell;
                let tiles_show = self.veil.get() == Veil::None && self.reviewer.borrow().is_none();
                if entered && tiles_show && self.settings.get().hover && !self.coach.is_solving() {
                    cell.and_then(|pos| self.move_from(pos)).inspect(|&mv| self.session.play(mv));
                }
            }
            Event::Press(MouseButton::Left { .. }, spot) => {
                let Some(pos) = spot.cell(size).filter(|_| self.takes_input()) else { return };
                match self.move_from(pos) {
                    Some(mv) => self.session.play(mv),
                    None => self.hands.drag_start.set(Some(spot)),
                }
            }
            Event::Release(MouseButton::Left { .. }, to) => {
                let far = |from: &Spot| (to.x - from.x).hypot(to.y - from.y) > SWIPE;
                self.hands.drag_start.take().filter(far).inspect(|&from| self.swipe(from, to));
            }
            Event::Activate(pos) | Event::LongPress { pos, mouse: false } if self.takes_input() => {
                self.move_from(pos).inspect(|&mv| self.session.play(mv));
            }
            Event::Cancel => self.hands.drag_start.set(None),
            _ => {}
        }
    }

    /// Swiping a tile towards the gap slides its run. Any other swipe slides one tile that way.
    fn swipe(&self, from: Spot, to: Spot) {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let direction = match dx.abs() > dy.abs() {
            true if dx > 0.0 => Direction::Right,
            true => Direction::Left,
            false if dy > 0.0 => Direction::Down,
            false => Direction::Up,
        };
        let run = from.cell(self.board.surface().board_size()).and_then(|pos| self.move_from(pos));
        let run = run.filter(|run| run.direction == direction);
        self.session.play(run.unwrap_or(Move::single(direction)));
    }

    fn key(self: &Rc<Self>, key: Key) -> bool {
        if let Some(bar) = self.frame.review_bar() {
            return bar.handle_key(key);
        }
        let direction = match key {
            Key::Up | Key::KP_Up | Key::w => Direction::Up,
            Key::Left | Key::KP_Left | Key::a => Direction::Left,
            Key::Down | Key::KP_Down | Key::s => Direction::Down,
            Key::Right | Key::KP_Right | Key::d => Direction::Right,
            Key::space | Key::KP_Space => {
                let won = self.session.game().is_won();
                if won {
                    self.new_game()
                } else {
                    self.peek(self.veil.get() == Veil::None)
                }
                return true;
            }
            _ => return false,
        };
        // Keys need no sight of the tiles, so a peek costs no key press.
        let peeking = self.veil.get() == Veil::Peek;
        if self.takes_input() || peeking {
            let reversed = self.settings.get().arrows_move_gap;
            self.session.play(Move::single(if reversed {
                direction.opposite()
            } else {
                direction
            }));
            self.board.surface().set_cursor(self.session.game().position().gap());
        }
        true
    }

    fn move_from(&self, pos: Pos) -> Option<Move> {
        self.session.game().position().move_from(pos)
    }

    /// An input first takes the board back from the whole picture, or from the coach.
    fn takes_input(&self) -> bool {
        let free = self.veil.get() == Veil::None && !self.coach.is_solving();
        if !free {
            self.coach.stop_solving();
            self.peek(false);
        }
        free && self.reviewer.borrow().is_none()
    }
}
