//! Any game, retold as the left and right buttons of a mouse, which every reader agrees on.
//!
//! The retelling is played as it is made. A recorded event is kept if it does there what it did in
//! the game. Otherwise its move is spelled out in clicks or, if it was undone, left out.

use crate::model::grid::Pos;
use crate::model::history::History;
use crate::model::mines::{
    Action, Button, CELL_PIXELS, Controls, Face, Input, Mark, Move, Play, Point, Replay,
};

/// What one input of the game came to.
#[derive(Clone, Copy)]
struct Effect {
    mv: Option<Move>,
    /// The move changed the board, and was not undone for good.
    stands: bool,
}

pub struct Mouse {
    pub events: Vec<Input>,
    /// The game that `events` give.
    pub play: Play,
    down: Vec<Button>,
    ms: u32,
}

impl Mouse {
    pub fn retell(replay: &Replay) -> Self {
        let effects = effects(replay);
        let is_question = |mv| matches!(mv, Some(Move::Mark(_, Mark::Question)));
        let question_marks = effects.iter().any(|effect| effect.stands && is_question(effect.mv));
        let mut play = replay.beginning();
        let controls = Controls { question_marks, click_chords: false };
        play.feed(Input { ms: 0, action: Action::Controls(controls) });
        let mut mouse = Self { events: Vec::new(), play, down: Vec::new(), ms: 0 };
        for (input, effect) in replay.inputs.iter().zip(effects) {
            if mouse.play.game().outcome().is_none() {
                mouse.ms = input.ms;
                mouse.follow(input.action, effect);
            }
        }
        mouse
    }

    fn follow(&mut self, action: Action, Effect { mv, stands }: Effect) {
        let is_idle = |mv| match mv {
            Move::Mark(pos, _) => self.play.game().is_open(pos),
            _ => self.play.game().targets(mv).is_empty(),
        };
        let wanted = mv.filter(|&mv| stands || is_idle(mv));
        let can_keep = match action {
            Action::Motion(_) => true,
            Action::Press(button @ (Button::Left | Button::Right), _) => {
                !self.down.contains(&button)
            }
            Action::Release(button, _) => self.down.contains(&button),
            _ => false,
        };
        if can_keep && self.play.intent(action) == wanted {
            self.emit(action);
        } else if let Some(mv) = wanted {
            self.spell(mv);
        } else if can_keep || action == Action::Cancel {
            self.let_go();
        }
    }

    fn spell(&mut self, mv: Move) {
        match mv {
            Move::Open(pos) => self.click(Button::Left, pos),
            Move::Mark(pos, mark) => {
                self.click(Button::Right, pos);
                if mark == Mark::None && self.play.game().face(pos) == Face::Question {
                    self.click(Button::Right, pos);
                }
            }
            Move::Chord(pos) => {
                let point = Point::centre_of(pos);
                for button in [Button::Left, Button::Right] {
                    if !self.down.contains(&button) {
                        self.emit(Action::Press(button, point));
                    }
                }
                self.emit(Action::Release(Button::Left, point));
                self.emit(Action::Release(Button::Right, point));
            }
            Move::OpenRest => {
                let game = self.play.game();
                let mut rest = game.targets(mv);
                // A mine ends the game, so the safe cells go first.
                rest.sort_by_key(|&pos| game.layout().is_some_and(|layout| layout.is_mine(pos)));
                for pos in rest {
                    if !self.play.game().is_open(pos) && self.play.game().outcome().is_none() {
                        self.click(Button::Left, pos);
                    }
                }
            }
        }
    }

    fn click(&mut self, button: Button, pos: Pos) {
        self.let_go();
        self.emit(Action::Press(button, Point::centre_of(pos)));
        self.emit(Action::Release(button, Point::centre_of(pos)));
    }

    /// Releases every button where that does nothing.
    fn let_go(&mut self) {
        while let Some(&button) = self.down.last() {
            self.emit(Action::Release(button, self.outside()));
        }
    }

    fn outside(&self) -> Point {
        let size = self.play.game().board().size();
        Point(i16::from(size.width) * CELL_PIXELS, i16::from(size.height) * CELL_PIXELS)
    }

    fn emit(&mut self, mut action: Action) {
        if let Action::Press(button, point) | Action::Release(button, point) = &mut action {
            // Readers that round toward zero would put a point just above the board on it.
            if point.cell(self.play.game().board().size()).is_none() {
                *point = self.outside();
            }
            match self.down.iter().position(|down| down == button) {
                Some(index) => _ = self.down.remove(index),
                None => self.down.push(*button),
            }
        }
        let input = Input { ms: self.ms, action };
        self.play.feed(input);
        self.events.push(input);
    }
}

fn effects(replay: &Replay) -> Vec<Effect> {
    let mut play = replay.beginning();
    let mut moves = History::default();
    let mut effects = Vec::with_capacity(replay.inputs.len());
    for &input in &replay.inputs {
        let step = play.feed(input);
        match input.action {
            Action::Undo => _ = moves.undo(),
            Action::Redo => _ = moves.redo(),
            _ if step.changed.is_empty() => {}
            _ => moves.push(effects.len()),
        }
        effects.push(Effect { mv: step.mv, stands: false });
    }
    moves.done().iter().for_each(|&index| effects[index].stands = true);
    effects
}
