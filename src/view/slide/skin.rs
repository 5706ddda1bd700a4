//! How each cell of Slide looks, and what it is called.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::artwork::Artwork;
use super::names;
use crate::model::grid::{Grid, Pos, Size};
use crate::model::slide::{Direction, Move, Position};
use crate::view::board::{Colour, Metrics, Pen, Skin};

const CENTRE: (f64, f64) = (0.5, 0.5);
const RADIUS: f64 = 0.06;
const INK: Colour = Colour::hex(0x241f31);
const ADVICE: Colour = Colour::hex(0x1c71d8);
const PLAIN: Colour = Colour::hex(0xf6ead2);
/// For rows or fringes. Each is light enough for dark digits, and unlike its neighbours.
const BANDS: [u32; 10] = [
    0xff9d94, 0xffd966, 0x8fdf9f, 0x8cc4ff, 0xd9aef2, 0xffb877, 0xcde675, 0x7fe0dc, 0xb4b4ff,
    0xffaed3,
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Faces {
    #[default]
    Picture,
    Numbers,
    Both,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colouring {
    Plain,
    #[default]
    Rows,
    /// A row together with the column of the same number, as they are solved.
    Fringes,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look {
    size: Size,
    /// Where the occupant belongs. The gap's home is the last cell.
    home: Pos,
    faces: Faces,
    colouring: Colouring,
    /// Part of the finished picture, with no seams and no gap.
    whole: bool,
    /// The way that the coach would slide this tile.
    advice: Option<Direction>,
}

impl Look {
    fn number(self) -> Option<usize> {
        Some(self.size.index(self.home) + 1).filter(|&number| number < self.size.area())
    }

    fn colour(self) -> Colour {
        let band = |band: u8| Colour::hex(BANDS[usize::from(band)]);
        match self.colouring {
            Colouring::Plain => PLAIN,
            Colouring::Rows => band(self.home.y),
            Colouring::Fringes => band(self.home.x.min(self.home.y)),
        }
    }
}

/// A position as tiles, or if it is solved, as the whole picture.
pub fn looks(position: &Position, faces: Faces, colouring: Colouring) -> Grid<Look> {
    let (size, whole) = (position.size(), position.is_solved());
    Grid::from_fn(size, |pos| {
        let home = position.tile(pos).map_or(size.pos(size.area() - 1), |tile| tile.home);
        Look { size, home, faces, colouring, whole, advice: None }
    })
}

/// Puts an arrow on the tile whose click makes `mv`.
pub fn advise(looks: &mut Grid<Look>, position: &Position, mv: Move) {
    if let Some(&pos) = position.run(mv).last() {
        looks[pos].advice = Some(mv.direction);
    }
}

#[derive(Clone, Default)]
pub enum Art {
    #[default]
    Loading,
    Ready(Rc<Artwork>),
    /// Not even a built-in picture could be read, so the tiles have numbers.
    Unavailable,
}

#[derive(Clone, Default)]
pub struct SlideSkin {
    pub art: RefCell<Art>,
}

impl Skin for SlideSkin {
    type Look = Look;

    const METRICS: Metrics = Metrics { smallest_side: 12, margin: 0.07 };

    fn draw(&self, look: Look, pen: &Pen) {
        // The gap is clear, so that a gliding tile shows through it.
        if look.number().is_none() && !look.whole {
            return;
        }
        match &*self.art.borrow() {
            Art::Loading if look.faces != Faces::Numbers => {
                outline(pen).fill(Colour::WHITE.faded(0.12));
            }
            Art::Ready(artwork) if look.faces != Faces::Numbers => draw_piece(look, artwork, pen),
            _ => draw_numbered(look, pen),
        }
        look.advice.inspect(|&direction| draw_arrow(direction, pen));
    }

    fn draw_backdrop(&self, size: Size, pen: &Pen) {
        let [width, height] = [size.width, size.height].map(|n| f64::from(n) + 2.0 * pen.margin);
        let tray = match (pen.theme.high_contrast, pen.theme.dark) {
            (true, _) => Colour::BLACK,
            (_, true) => Colour::hex(0x121216),
            (_, false) => Colour::hex(0x3d3846),
        };
        pen.rectangle(-pen.margin, -pen.margin, width, height, pen.margin + RADIUS / 2.0)
            .fill(tray);
    }

    fn content(&self, look: Look) -> String {
        look.number().map_or_else(|| tr!("gap"), |number| tr!("tile {number}", number = number))
    }

    fn description(&self, look: Look, _pos: Pos, _size: Size) -> String {
        let advice = look.advice.zip(look.number());
        advice.map(|(direction, number)| names::advice(number, direction)).unwrap_or_default()
    }
}

fn outline(pen: &Pen) -> &Pen {
    pen.square(pen.snap(0.01), RADIUS)
}

fn draw_piece(look: Look, artwork: &Artwork, pen: &Pen) {
    if look.whole {
        pen.square(0.0, 0.0)
    } else {
        outline(pen)
    };
    artwork.set_source(&pen.cr, look.size, look.home, pen.pixel.recip());
    pen.cr.fill().ok();
    if look.whole {
        return;
    }
    // A light rim tells a dark tile from the gap.
    let rim = Colour::WHITE.faded(if pen.theme.high_contrast { 1.0 } else { 0.3 });
    pen.square(pen.snap(0.01) + pen.pixel / 2.0, RADIUS).stroke(pen.pixel, rim);
    // The coach calls a tile by its number.
    let numbered = look.faces == Faces::Both
        || look.advice.is_some()
        || artwork.has_lookalike(look.size, look.home);
    if let Some(number) = look.number().filter(|_| numbered) {
        // Small tiles give more of themselves to the number, so that it stays legible.
        let side = 0.1 + 0.035 * f64::from(look.size.width.max(look.size.height));
        let badge = || pen.rectangle(0.05, 0.05, side * 1.1, side, side / 4.0);
        badge().stroke(2.0 * pen.pixel, INK.faded(0.5));
        badge().fill(look.colour());
        pen.text(&number.to_string(), (0.05 + side * 0.55, 0.05 + side / 2.0), side * 0.68, INK);
    }
}

fn draw_numbered(look: Look, pen: &Pen) {
    // Among a hundred small tiles, an arrow alone is too easy to miss.
    let (colour, ink) = look.advice.map_or((look.colour(), INK), |_| (ADVICE, Colour::WHITE));
    let inset = pen.snap(0.02);
    let side = 1.0 - 2.0 * inset;
    pen.square(inset, RADIUS * 1.5).fill(colour.mixed(INK, 0.25));
    pen.rectangle(inset, inset, side, side - pen.snap(0.04), RADIUS * 1.5).fill(colour);
    match look.number() {
        Some(number) => pen.text(&number.to_string(), (0.5, 0.48), 0.46, ink),
        None => pen.line(&[(0.31, 0.5), (0.45, 0.64), (0.7, 0.34)]).stroke(0.09, INK),
    }
}

/// A frame round the tile, and an arrow at the edge that leads.
fn draw_arrow(direction: Direction, pen: &Pen) {
    pen.square(0.05, RADIUS).stroke(0.07, Colour::WHITE);
    pen.square(0.04, RADIUS).stroke(0.05, ADVICE);
    let (dx, dy) = direction.offset();
    pen.at(CENTRE.0, CENTRE.1, |pen| {
        pen.cr.rotate(f64::from(dy).atan2(dx.into()));
        pen.circle(0.34, 0.0, 0.155).fill(Colour::WHITE);
        pen.circle(0.34, 0.0, 0.135).fill(ADVICE);
        pen.line(&[(0.35, -0.065), (0.415, 0.0), (0.35, 0.065)]).line(&[(0.265, 0.0), (0.4, 0.0)]);
        pen.stroke(0.035, Colour::WHITE);
    });
}

/// Three tiles and a gap, beside the count of moves.
pub fn draw_emblem(pen: &Pen) {
    for (x, y) in [(0.04, 0.04), (0.54, 0.04), (0.04, 0.54)] {
        pen.rectangle(x, y, 0.42, 0.42, 0.1).fill(pen.theme.accent());
    }
}
