//! A picture cut into tiles.

use std::cell::RefCell;

use gtk::gdk_pixbuf::{Colorspace, InterpType, Pixbuf};

use super::photo::Photo;
use crate::model::grid::{Grid, Pos, Size};

/// Tiles are compared at this many pixels a side, about what a glance takes in.
const GLANCE: i32 = 8;
/// Two tiles look alike if their colours differ by less than this, as a root mean square of 255.
const ALIKE: u32 = 12;

pub struct Artwork {
    whole: Pixbuf,
    /// The picture as last fitted to a board.
    fitted: RefCell<Option<Pixbuf>>,
    lookalikes: RefCell<Grid<bool>>,
}

impl Artwork {
    pub fn new(photo: &Photo) -> Self {
        Self { whole: photo.pixbuf(), fitted: RefCell::default(), lookalikes: RefCell::default() }
    }

    /// The part that belongs at `home`, `side` pixels wide.
    pub fn tile(&self, size: Size, home: Pos, side: i32) -> Option<Pixbuf> {
        let wanted = (i32::from(size.width) * side, i32::from(size.height) * side);
        let mut fitted = self.fitted.borrow_mut();
        if fitted.as_ref().is_none_or(|fitted| (fitted.width(), fitted.height()) != wanted) {
            *fitted = self.fit(size, side);
        }
        cut(fitted.as_ref()?, home, side)
    }

    /// Whether the tile that belongs at `home` could be taken for another.
    pub fn has_lookalike(&self, size: Size, home: Pos) -> bool {
        let mut lookalikes = self.lookalikes.borrow_mut();
        if lookalikes.size() != size {
            *lookalikes = self.find_lookalikes(size).unwrap_or_else(|| Grid::filled(size, true));
        }
        lookalikes[home]
    }

    fn find_lookalikes(&self, size: Size) -> Option<Grid<bool>> {
        // Shrinking blends neighbouring pixels, so each tile is cut out before most of it.
        let fitted = self.fit(size, 6 * GLANCE)?;
        let glance = |home| {
            let small = cut(&fitted, home, 6 * GLANCE)?.scale_simple(
                GLANCE,
                GLANCE,
                InterpType::Bilinear,
            )?;
            Some((home, small.read_pixel_bytes()))
        };
        let tiles: Vec<_> =
            size.positions().take(size.area() - 1).map(glance).collect::<Option<_>>()?;
        let mut lookalikes = Grid::filled(size, false);
        for (home, pixels) in &tiles {
            lookalikes[*home] =
                tiles.iter().any(|other| other.0 != *home && alike(pixels, &other.1));
        }
        Some(lookalikes)
    }

    /// Scales the picture evenly until it covers the board, and keeps the middle.
    fn fit(&self, size: Size, side: i32) -> Option<Pixbuf> {
        let [width, height] = [size.width, size.height].map(|cells| i32::from(cells) * side);
        let board = Pixbuf::new(Colorspace::Rgb, false, 8, width, height)?;
        let (across, down) = (f64::from(self.whole.width()), f64::from(self.whole.height()));
        let scale = (f64::from(width) / across).max(f64::from(height) / down);
        let left = (f64::from(width) - across * scale) / 2.0;
        let top = (f64::from(height) - down * scale) / 2.0;
        self.whole.scale(
            &board,
            0,
            0,
            width,
            height,
            left,
            top,
            scale,
            scale,
            InterpType::Bilinear,
        );
        Some(board)
    }
}

fn cut(board: &Pixbuf, home: Pos, side: i32) -> Option<Pixbuf> {
    board.new_subpixbuf(i32::from(home.x) * side, i32::from(home.y) * side, side, side)
}

fn alike(a: &[u8], b: &[u8]) -> bool {
    let squares: u32 = a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum();
    squares < ALIKE.pow(2) * a.len() as u32
}
