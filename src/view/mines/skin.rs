//! How each cell of Mines looks, and what it is called.

use super::art::{self, DANGER, INK, Palette, SAFE};
use crate::model::grid::{Grid, Pos, Size};
use crate::model::mines::hint::{Advice, Hint};
use crate::model::mines::{Face, Play};
use crate::view::board::{Colour, Metrics, Pen, Skin};

const CENTRE: (f64, f64) = (0.5, 0.5);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Touch {
    None,
    Hovered,
    Pressed,
}

/// What the coach lays over a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Note {
    None,
    Start,
    Safe,
    Mine,
    Guess,
    /// A number that a reason rests on.
    Outlined,
    /// A covered cell that a reason speaks of.
    Dotted,
    /// The chance of a mine, in percent.
    Odds(u8),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look {
    pub face: Face,
    pub touch: Touch,
    pub note: Note,
}

impl Look {
    pub fn plain(face: Face) -> Self {
        Self { face, touch: Touch::None, note: Note::None }
    }
}

/// A game as it stands, with its pressed cells and where to begin.
pub fn looks(play: &Play) -> Grid<Look> {
    let game = play.game();
    let mut looks = Grid::from_fn(game.board().size(), |pos| Look::plain(game.face(pos)));
    play.pressed().into_iter().for_each(|pos| looks[pos].touch = Touch::Pressed);
    if let Some(start) =
        game.layout().and_then(|layout| layout.start()).filter(|_| !game.has_open_cells())
    {
        looks[start].note = Note::Start;
    }
    looks
}

pub fn mark_hint(looks: &mut Grid<Look>, hint: &Hint) {
    hint.numbers.iter().for_each(|&pos| looks[pos].note = Note::Outlined);
    hint.dotted.iter().for_each(|&pos| looks[pos].note = Note::Dotted);
    looks[hint.target].note = match hint.advice {
        Advice::Open | Advice::Unflag => Note::Safe,
        Advice::Flag => Note::Mine,
        Advice::Guess(_) => Note::Guess,
    };
}

pub struct MinesSkin;

impl Skin for MinesSkin {
    type Look = Look;

    const METRICS: Metrics = Metrics { smallest_side: 20, margin: 0.0 };

    fn draw(&self, look: Look, pen: &Pen) {
        let palette = Palette::of(pen.theme);
        pen.square(0.0, 0.0).fill(palette.lines);
        let line = pen.snap(0.02);
        pen.rectangle(0.0, 0.0, 1.0 - line, 1.0 - line, 0.0).fill(palette.open);
        if look.touch == Touch::Pressed {
            return pen.square(pen.snap(0.06), 0.1).fill(palette.covered.faded(0.35));
        }
        let lit = |colour: Colour| {
            colour.mixed(Colour::WHITE, if look.touch == Touch::Hovered { 0.18 } else { 0.0 })
        };
        if let Some(colour) = tile_colour(look, &palette) {
            art::tile(pen, lit(colour));
        }
        draw_face(look, pen, &palette);
        draw_note(look, pen);
    }

    fn content(&self, look: Look) -> String {
        match look.face {
            Face::Covered => tr!("covered"),
            Face::Flag => tr!("flagged"),
            Face::Question => tr!("question mark"),
            Face::Number(0) => tr!("empty"),
            Face::Number(number) => number.to_string(),
            Face::Mine => tr!("mine"),
            Face::Exploded => tr!("exploded mine"),
            Face::WrongFlag => tr!("wrong flag"),
        }
    }

    fn description(&self, look: Look, _pos: Pos, _size: Size) -> String {
        match look.note {
            Note::None => String::new(),
            Note::Start => tr!("Start here"),
            Note::Safe => tr!("Ticked as safe"),
            Note::Mine => tr!("Marked as a mine"),
            Note::Guess => tr!("Ringed as the best guess"),
            Note::Outlined => tr!("Outlined"),
            Note::Dotted => tr!("Dotted"),
            Note::Odds(percent) => tr!("{percent}% chance of a mine", percent = percent),
        }
    }
}

fn tile_colour(look: Look, palette: &Palette) -> Option<Colour> {
    match (look.face, look.note) {
        (Face::Exploded, _) => Some(DANGER),
        (_, Note::Start | Note::Safe) => Some(SAFE),
        (Face::Flag, _) => Some(palette.flagged),
        (Face::Covered | Face::Question, Note::Odds(0)) => Some(SAFE),
        (Face::Covered | Face::Question, Note::Odds(percent)) => {
            Some(palette.covered.mixed(INK, 0.25).mixed(DANGER, f64::from(percent) / 100.0))
        }
        (Face::Covered | Face::Question, _) => Some(palette.covered),
        (Face::WrongFlag, _) => Some(palette.flagged.mixed(Colour::WHITE, 0.55)),
        (Face::Number(_) | Face::Mine, _) => None,
    }
}

fn draw_face(look: Look, pen: &Pen, palette: &Palette) {
    match (look.face, look.note) {
        (Face::Number(number @ 1..), Note::Start) => {
            pen.text(&number.to_string(), CENTRE, 0.6, Colour::WHITE)
        }
        (_, Note::Start) => art::start(pen, Colour::WHITE),
        (Face::Flag | Face::WrongFlag, Note::Safe) => {
            art::flag(pen, INK.faded(0.6), INK.faded(0.6))
        }
        (Face::Number(number @ 1..), _) => {
            pen.text(&number.to_string(), CENTRE, 0.6, palette.digits[usize::from(number) - 1]);
        }
        (Face::Flag, _) => art::flag(pen, palette.flag, INK),
        (Face::Question, Note::None) => pen.text("?", CENTRE, 0.6, Colour::WHITE),
        (Face::Mine, _) => art::mine(pen, palette.mine, palette.open),
        (Face::Exploded, _) => art::mine(pen, Colour::WHITE, DANGER),
        (Face::WrongFlag, _) => {
            art::flag(pen, palette.flag.faded(0.5), INK.faded(0.5));
            art::cross(pen, INK);
        }
        (Face::Covered | Face::Question | Face::Number(0), _) => {}
    }
}

fn draw_note(look: Look, pen: &Pen) {
    let is_covered = matches!(look.face, Face::Covered | Face::Question);
    let outline =
        |colour| pen.square(pen.snap(0.07) / 2.0 + pen.pixel, 0.12).stroke(pen.snap(0.07), colour);
    match look.note {
        Note::Safe => art::tick(pen, Colour::WHITE),
        Note::Mine if is_covered => {
            art::flag(pen, Colour::WHITE, Colour::WHITE);
            outline(DANGER);
        }
        Note::Mine => outline(INK),
        Note::Guess => pen
            .circle(0.5, 0.48, 0.3)
            .stroke(0.09, if is_covered { Colour::WHITE } else { pen.theme.accent() }),
        Note::Outlined => outline(pen.theme.accent()),
        Note::Dotted if is_covered => pen.circle(0.5, 0.48, 0.09).fill(Colour::WHITE),
        Note::Dotted => pen.circle(0.76, 0.72, 0.09).fill(pen.theme.accent()),
        Note::Odds(percent) if is_covered => {
            let height = if percent < 100 { 0.48 } else { 0.36 };
            pen.text(&percent.to_string(), (0.5, 0.48), height, Colour::WHITE);
        }
        Note::None | Note::Start | Note::Odds(_) => {}
    }
}
