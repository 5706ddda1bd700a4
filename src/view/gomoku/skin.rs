//! The wooden board, its stones and the marks on them.

use std::cell::Cell;
use std::rc::Rc;

use gtk::cairo;
use gtk::prelude::*;

use crate::model::gomoku::Game;
use crate::model::gomoku::rules::{Stone, point_name};
use crate::model::grid::{Grid, Pos, Size};
use crate::view::board::{self, Colour, Metrics, Pen, Skin};

const STONE_RADIUS: f64 = 0.46;
const FAINT: f64 = 0.5;
/// Wood is light in both styles, so that black and white stones stand out from it alike.
const WOOD: Colour = Colour::hex(0xe3c48b);
const DARK_WOOD: Colour = Colour::hex(0xb8955a);
const GRAIN: Colour = Colour::hex(0x5c3f16);
const RED: Colour = Colour::hex(0xe01b24);
const DEEP_RED: Colour = Colour::hex(0x8c1422);
const BLUE: Colour = Colour::hex(0x15539e);
const GREEN: Colour = Colour::hex(0x26a269);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mark {
    #[default]
    None,
    Last,
    Winning,
    Forbidden,
    Advised,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Look {
    pub stone: Option<Stone>,
    /// The stone is only foreseen, and the point is empty.
    pub faint: bool,
    pub number: Option<u16>,
    pub mark: Mark,
}

impl Look {
    pub fn is_free(self) -> bool {
        self.stone.is_none() && self.mark != Mark::Forbidden
    }
}

pub fn looks(game: &Game, numbers: bool) -> Grid<Look> {
    let points = game.board().points();
    let mut looks =
        Grid::from_fn(points.size(), |pos| Look { stone: points[pos], ..Look::default() });
    for (number, &pos) in (1..).zip(game.stones()) {
        looks[pos].number = numbers.then_some(number);
    }
    let marked = [
        (Mark::Last, Vec::from_iter(game.stones().last().copied())),
        (Mark::Winning, game.winning_line().unwrap_or_default()),
        (Mark::Forbidden, game.forbidden_points()),
    ];
    for (mark, points) in marked {
        points.into_iter().for_each(|pos| looks[pos].mark = mark);
    }
    looks
}

pub struct GomokuSkin {
    pub coordinates: bool,
}

impl Skin for GomokuSkin {
    type Look = Look;

    const METRICS: Metrics = Metrics { smallest_side: 12, margin: 0.7 };

    fn draw(&self, look: Look, pen: &Pen) {
        if let Some(colour) = look.stone {
            stone(pen, colour, if look.faint { FAINT } else { 1.0 });
        }
        match look.mark {
            Mark::None => {}
            Mark::Last if look.number.is_some() => pen.circle(0.5, 0.5, 0.41).stroke(0.09, RED),
            Mark::Last => pen.circle(0.5, 0.5, 0.13).fill(RED),
            Mark::Winning => pen.circle(0.5, 0.5, 0.42).stroke(0.15, GREEN),
            Mark::Advised => pen.circle(0.5, 0.5, 0.41).stroke(0.12, BLUE),
            Mark::Forbidden => {
                pen.line(&[(0.3, 0.3), (0.7, 0.7)]).line(&[(0.3, 0.7), (0.7, 0.3)]);
                pen.stroke(0.12, DEEP_RED);
            }
        }
        if let Some(number) = look.number {
            let on_black = look.stone == Some(Stone::Black);
            let ink = if on_black { Colour::WHITE } else { Colour::BLACK };
            pen.text(&number.to_string(), (0.5, 0.5), if number < 100 { 0.44 } else { 0.34 }, ink);
        }
    }

    fn is_blank(&self, look: Look) -> bool {
        look == Look::default()
    }

    fn draw_backdrop(&self, size: Size, pen: &Pen) {
        let (width, height, margin) = (f64::from(size.width), f64::from(size.height), pen.margin);
        pen.rectangle(-margin, -margin, width + 2.0 * margin, height + 2.0 * margin, 0.3);
        pen.fill(if pen.theme.dark { DARK_WOOD } else { WOOD });

        let ink = if pen.theme.high_contrast { Colour::BLACK } else { GRAIN };
        let thickness = pen.snap(0.028);
        let edge = pen.snap(0.5 - thickness / 2.0);
        for x in 0..size.width {
            pen.rectangle(f64::from(x) + edge, edge, thickness, height - 1.0 + thickness, 0.0);
        }
        for y in 0..size.height {
            pen.rectangle(edge, f64::from(y) + edge, width - 1.0 + thickness, thickness, 0.0);
        }
        pen.fill(ink);
        if self.coordinates {
            for Pos { x, y } in star_points(size.width) {
                let middle = edge + thickness / 2.0;
                pen.circle(f64::from(x) + middle, f64::from(y) + middle, pen.snap(0.1)).fill(ink);
            }
            coordinates(pen, size.width, ink.mixed(Colour::BLACK, 0.4));
        }
    }

    fn content(&self, look: Look) -> String {
        match look.stone.filter(|_| !look.faint) {
            Some(Stone::Black) => tr!("black"),
            Some(Stone::White) => tr!("white"),
            None => tr!("empty"),
        }
    }

    fn description(&self, look: Look, pos: Pos, size: Size) -> String {
        let point = point_name(pos, size.width);
        if look.mark == Mark::Forbidden { tr!("{point}, forbidden", point = point) } else { point }
    }
}

fn stone(pen: &Pen, stone: Stone, opacity: f64) {
    let (light, shade) = match stone {
        Stone::Black => (Colour::hex(0x62646a), Colour::hex(0x111114)),
        Stone::White => (Colour::WHITE, Colour::hex(0xdcd9d2)),
    };
    pen.circle(0.51, 0.535, STONE_RADIUS).fill(Colour::BLACK.faded(0.25 * opacity * opacity));
    let sheen = cairo::RadialGradient::new(0.37, 0.33, 0.02, 0.45, 0.44, 0.5);
    for (offset, colour) in [(0.0, light), (1.0, shade)] {
        let [red, green, blue, _] = colour.channels();
        sheen.add_color_stop_rgba(offset, red, green, blue, opacity);
    }
    let cr = &pen.circle(0.5, 0.5, STONE_RADIUS).cr;
    cr.set_source(&sheen).and_then(|()| cr.fill_preserve()).ok();
    let rim = if pen.theme.high_contrast { 1.0 } else { 0.4 };
    pen.stroke(pen.snap(0.015), Colour::BLACK.faded(rim * opacity));
}

/// The centre where there is one, and a point in from each corner.
fn star_points(size: u8) -> impl Iterator<Item = Pos> {
    let near = if size < 13 { 2 } else { 3 };
    let far = size - 1 - near;
    let corners = [(near, near), (near, far), (far, near), (far, far)].map(Pos::from);
    let centre = (size % 2 == 1).then_some(Pos::new(size / 2, size / 2));
    corners.into_iter().filter(move |_| size >= 9).chain(centre)
}

/// Numbers on the left and letters below, which stay legible as the board shrinks.
fn coordinates(pen: &Pen, size: u8, ink: Colour) {
    let height = (9.0 * pen.pixel).clamp(0.3, 0.55);
    let outside = pen.margin * 0.42;
    for line in 0..size {
        let name = point_name(Pos::new(line, line), size);
        let (letter, number) = name.split_at(1);
        let along = f64::from(line) + 0.5;
        pen.text(number, (-outside, along), height, ink);
        pen.text(letter, (along, f64::from(size) + outside), height, ink);
    }
}

/// The stone in the status line.
pub struct Emblem {
    widget: gtk::Widget,
    stone: Rc<Cell<Option<Stone>>>,
}

impl Emblem {
    pub fn new() -> Self {
        let shown = Rc::new(Cell::new(None));
        let colour = shown.clone();
        let widget = board::emblem(20, move |pen| {
            if let Some(colour) = colour.get() {
                let fill = if colour == Stone::Black { Colour::BLACK } else { Colour::WHITE };
                pen.circle(0.5, 0.5, STONE_RADIUS).fill(Colour::hex(0x8a8a8a));
                pen.circle(0.5, 0.5, STONE_RADIUS - 0.06).fill(fill);
            }
        });
        Self { widget: widget.upcast(), stone: shown }
    }

    pub fn widget(&self) -> &gtk::Widget {
        &self.widget
    }

    pub fn set_stone(&self, stone: Option<Stone>) {
        if self.stone.replace(stone) != stone {
            self.widget.queue_draw();
        }
    }
}
