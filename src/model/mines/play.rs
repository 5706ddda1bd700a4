//! Turns timed input into moves, and counts the clicks. Live games and replays both run on this.

use super::pointer::Pointer;
use super::{Action, Controls, Face, Game, Gesture, Held, Input, Mark, Move, Point};
use crate::model::grid::Pos;

/// Clicks of each kind, wasted ones included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub chords: u32,
}

impl Clicks {
    pub fn total(self) -> u32 {
        self.left + self.right + self.chords
    }
}

/// What one input came to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// The move it asked for, even if that changed nothing.
    pub mv: Option<Move>,
    pub changed: Vec<Pos>,
}

#[derive(Clone, Debug)]
pub struct Play {
    game: Game,
    controls: Controls,
    pointer: Pointer,
    point: Option<Point>,
    clicks: Clicks,
    /// The right button is down on an open cell: a click of its own unless it becomes a chord.
    idle_right_press: bool,
    used_flags: bool,
    started_ms: Option<u32>,
    now_ms: u32,
}

impl Play {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            controls: Controls::default(),
            pointer: Pointer::default(),
            point: None,
            clicks: Clicks::default(),
            idle_right_press: false,
            used_flags: false,
            started_ms: None,
            now_ms: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// See [`Game::lay`].
    pub fn lay(&mut self, layout: super::Layout) {
        self.game.lay(layout);
    }

    pub fn controls(&self) -> Controls {
        self.controls
    }

    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    pub fn used_flags(&self) -> bool {
        self.used_flags
    }

    /// Where the player last pointed.
    pub fn point(&self) -> Option<Point> {
        self.point
    }

    /// When the first cell was opened, in the inputs' own time.
    pub fn started_ms(&self) -> Option<u32> {
        self.started_ms
    }

    /// From the first opened cell to the last input, or to the end of the game.
    pub fn time_ms(&self) -> u32 {
        self.started_ms.map_or(0, |start| self.now_ms.saturating_sub(start))
    }

    /// The cells that look pressed.
    pub fn pressed(&self) -> Vec<Pos> {
        let size = self.game.board().size();
        let cell = self.point.and_then(|point| point.cell(size));
        let (Some(held), Some(cell), None) = (self.pointer.held(), cell, self.game.outcome())
        else {
            return Vec::new();
        };
        let chords = held == Held::Chord || self.click_chords_on(cell);
        let around = size.neighbours(cell).filter(|_| chords);
        let gives_way = |pos: &Pos| matches!(self.game.face(*pos), Face::Covered | Face::Question);
        around.chain([cell]).filter(gives_way).collect()
    }

    /// The move that `action` would ask for, without playing it.
    pub fn intent(&self, action: Action) -> Option<Move> {
        match self.gesture(&mut { self.pointer }, action) {
            Some(gesture) => Some(self.meaning(gesture)),
            None => (action == Action::OpenRest).then_some(Move::OpenRest),
        }
    }

    /// The cells that `action` would ask to open, without playing it.
    pub fn targets(&self, action: Action) -> Vec<Pos> {
        self.intent(action).map(|mv| self.game.targets(mv)).unwrap_or_default()
    }

    pub fn feed(&mut self, Input { ms, action }: Input) -> Step {
        let mut pointer = self.pointer;
        let gesture = self.gesture(&mut pointer, action);
        self.pointer = pointer;
        let playing = self.game.outcome().is_none();
        if playing {
            self.now_ms = ms;
            self.count(action, gesture);
        }
        let mut mv = gesture.map(|gesture| self.meaning(gesture));
        match action {
            Action::Motion(point) | Action::Press(_, point) | Action::Release(_, point) => {
                self.point = Some(point);
            }
            Action::Gesture(gesture) => self.point = Some(Point::centre_of(gesture.pos())),
            Action::Cancel => self.pointer = Pointer::default(),
            Action::Controls(controls) => self.controls = controls,
            Action::OpenRest => mv = Some(Move::OpenRest),
            Action::Undo => return Step { mv: None, changed: self.game.undo() },
            Action::Redo => return Step { mv: None, changed: self.game.redo() },
        }
        let mv = mv.filter(|_| playing);
        let changed = mv.map(|mv| self.game.apply(mv)).unwrap_or_default();
        self.used_flags |= matches!(mv, Some(Move::Mark(_, Mark::Flag))) && !changed.is_empty();
        if self.game.has_open_cells() {
            self.started_ms.get_or_insert(ms);
        }
        Step { mv, changed }
    }

    fn gesture(&self, pointer: &mut Pointer, action: Action) -> Option<Gesture> {
        let size = self.game.board().size();
        match action {
            Action::Press(button, point) => pointer.press(button, point.cell(size)),
            Action::Release(button, point) => pointer.release(button, point.cell(size)),
            Action::Gesture(gesture) => size.contains(gesture.pos()).then_some(gesture),
            _ => None,
        }
    }

    fn meaning(&self, gesture: Gesture) -> Move {
        match gesture {
            Gesture::Open(pos) if self.click_chords_on(pos) => Move::Chord(pos),
            Gesture::Open(pos) => Move::Open(pos),
            Gesture::Chord(pos) => Move::Chord(pos),
            Gesture::Mark(pos) => match self.game.face(pos) {
                Face::Covered => Move::Mark(pos, Mark::Flag),
                Face::Flag if self.controls.question_marks => Move::Mark(pos, Mark::Question),
                _ => Move::Mark(pos, Mark::None),
            },
        }
    }

    fn click_chords_on(&self, pos: Pos) -> bool {
        self.controls.click_chords && self.game.is_open(pos)
    }

    fn count(&mut self, action: Action, gesture: Option<Gesture>) {
        match gesture.map(|gesture| self.meaning(gesture)) {
            Some(Move::Mark(pos, _)) => {
                self.clicks.right += 1;
                self.idle_right_press =
                    self.game.is_open(pos) && matches!(action, Action::Press(..));
            }
            Some(Move::Chord(_)) => {
                self.clicks.chords += 1;
                self.clicks.right -= u32::from(self.idle_right_press);
            }
            Some(_) => self.clicks.left += 1,
            None => self.clicks.left += u32::from(action == Action::OpenRest),
        }
        if matches!(action, Action::Release(..) | Action::Cancel | Action::Gesture(_)) {
            self.idle_right_press = false;
        }
    }
}
