//! The colours of Mines, and its small pictures. Each picture fills a cell.

use std::f64::consts::FRAC_PI_4;

use crate::view::board::{Colour, Pen, Theme};

pub const SAFE: Colour = Colour::hex(0x1b8553);
pub const DANGER: Colour = Colour::hex(0xd01b24);
pub const INK: Colour = Colour::hex(0x241f31);

pub struct Palette {
    pub open: Colour,
    pub lines: Colour,
    pub covered: Colour,
    pub flagged: Colour,
    pub flag: Colour,
    pub mine: Colour,
    pub digits: [Colour; 8],
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        let (tiles, digits) = match theme.dark {
            false => (
                [0xf1efea, 0xdedbd3, 0x6c89a8, 0xf5c451, 0xa51d2d, 0x3d3846],
                [0x1a5fb4, 0x1b7a43, 0xc01c28, 0x613583, 0x8f4a0c, 0x0b7285, 0x241f31, 0x5e5c64],
            ),
            true => (
                [0x2b2c31, 0x3a3b41, 0x607d9e, 0xe0ae3c, 0x8c1422, 0xd0cfcc],
                [0x78aeed, 0x6fd99a, 0xff8a80, 0xd0a0f0, 0xffbe6f, 0x5fd4e0, 0xf6f5f4, 0xb8b6b2],
            ),
        };
        let [open, lines, covered, flagged, flag, mine] = tiles.map(Colour::hex);
        let palette =
            Self { open, lines, covered, flagged, flag, mine, digits: digits.map(Colour::hex) };
        if !theme.high_contrast {
            return palette;
        }
        let (paper, ink) = if theme.dark {
            (Colour::BLACK, Colour::WHITE)
        } else {
            (Colour::WHITE, Colour::BLACK)
        };
        Self {
            open: paper,
            lines: paper.mixed(ink, 0.45),
            covered: covered.mixed(ink, if theme.dark { 0.05 } else { 0.35 }),
            mine: ink,
            digits: palette.digits.map(|digit| digit.mixed(ink, 0.25)),
            ..palette
        }
    }
}

/// A raised stone, with a darker edge below.
pub fn tile(pen: &Pen, colour: Colour) {
    let (gap, lip) = (pen.snap(0.03), pen.snap(0.045));
    pen.square(gap, 0.11).fill(colour.mixed(Colour::BLACK, 0.2));
    pen.rectangle(gap, gap, 1.0 - 2.0 * gap, 1.0 - 2.0 * gap - lip, 0.11).fill(colour);
}

pub fn flag(pen: &Pen, cloth: Colour, pole: Colour) {
    let (left, width) = (pen.snap(0.31), pen.snap(0.07));
    pen.line(&[(left + width / 2.0, 0.18), (0.78, 0.36), (left + width / 2.0, 0.55)]).fill(cloth);
    pen.rectangle(left, pen.snap(0.18), width, 0.56, 0.0).fill(pole);
    pen.rectangle(pen.snap(0.23), pen.snap(0.71), pen.snap(0.36), width, width / 2.0).fill(pole);
}

pub fn mine(pen: &Pen, body: Colour, glint: Colour) {
    for spoke in 0..4 {
        let (y, x) = (f64::from(spoke) * FRAC_PI_4).sin_cos();
        pen.line(&[(0.5 - 0.3 * x, 0.5 - 0.3 * y), (0.5 + 0.3 * x, 0.5 + 0.3 * y)]);
    }
    pen.stroke(0.07, body);
    pen.circle(0.5, 0.5, 0.215).fill(body);
    pen.circle(0.43, 0.43, 0.05).fill(glint);
}

pub fn cross(pen: &Pen, colour: Colour) {
    pen.line(&[(0.2, 0.2), (0.8, 0.8)]).line(&[(0.8, 0.2), (0.2, 0.8)]).stroke(0.1, colour);
}

pub fn tick(pen: &Pen, colour: Colour) {
    pen.line(&[(0.27, 0.5), (0.43, 0.66), (0.73, 0.32)]).stroke(0.1, colour);
}

/// Where to begin.
pub fn start(pen: &Pen, colour: Colour) {
    pen.line(&[(0.37, 0.27), (0.73, 0.48), (0.37, 0.69)]).fill(colour);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(a: Colour, b: Colour) -> f64 {
        let luminance = |colour: Colour| {
            let linear =
                |c: f64| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
            let [red, green, blue, _] = colour.channels().map(linear);
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn every_theme_is_legible() {
        for (dark, high_contrast) in [(false, false), (true, false), (false, true), (true, true)] {
            let palette = Palette::of(Theme { dark, high_contrast });
            assert!(contrast(palette.covered, palette.open) >= 3.0);
            assert!(contrast(palette.flag, palette.flagged) >= 3.0);
            assert!(palette.digits.iter().all(|&digit| contrast(digit, palette.open) >= 4.5));
        }
    }
}
