//! A picture cut into tiles.

use std::cell::RefCell;
use std::iter;

use gtk::cairo::{self, ImageSurface, ImageSurfaceDataOwned};
use gtk::gdk_pixbuf::{InterpType, Pixbuf};
use gtk::prelude::*;

use super::photo::{Photo, PhotoError};
use crate::model::grid::{Grid, Pos, Size};

/// Tiles are compared at this many pixels a side, about what a glance takes in.
const GLANCE: i32 = 8;
/// Two tiles look alike if their colours differ by less than this, as a root mean square of 255.
const ALIKE: u32 = 12;

/// A photo at its own size, at half that, and so on. Quick scaling is faithful only down to half,
/// so with these a tile of any size can be drawn within a frame.
pub struct Prints(Vec<ImageSurfaceDataOwned>);

impl Prints {
    /// This is slow, and runs off the main thread.
    pub fn of(photo: &Photo) -> Result<Self, PhotoError> {
        let halve = |whole: &Pixbuf| {
            let (width, height) = (whole.width() / 2, whole.height() / 2);
            let wanted = width.min(height) >= GLANCE;
            wanted.then(|| whole.scale_simple(width, height, InterpType::Tiles))?
        };
        let print = |pixbuf: Pixbuf| {
            let paint = |cr: &cairo::Context| cr.set_source_pixbuf(&pixbuf, 0.0, 0.0);
            painted(pixbuf.width(), pixbuf.height(), paint)
        };
        let prints = iter::successors(Some(photo.pixbuf()), halve).map(print);
        prints.collect::<Option<_>>().map(Self).ok_or(PhotoError::Unreadable)
    }
}

pub struct Artwork {
    /// The largest first.
    prints: Vec<ImageSurface>,
    lookalikes: RefCell<Grid<bool>>,
}

impl From<Prints> for Artwork {
    fn from(Prints(prints): Prints) -> Self {
        let prints = prints.into_iter().map(ImageSurfaceDataOwned::into_inner).collect();
        Self { prints, lookalikes: RefCell::default() }
    }
}

impl Artwork {
    /// Makes the part that belongs at `home` the source of `cr`, in the square from 0,0 to 1,1.
    /// That square is `side` pixels wide. The picture covers the board, and keeps its middle.
    pub fn set_source(&self, cr: &cairo::Context, size: Size, home: Pos, side: f64) {
        let [columns, rows] = [size.width, size.height].map(f64::from);
        let extent = |print: &ImageSurface| [print.width(), print.height()].map(f64::from);
        let tile_in = |print| (extent(print)[0] / columns).min(extent(print)[1] / rows);
        let print = self.prints.iter().rfind(|print| tile_in(print) >= side);
        let print = print.unwrap_or(&self.prints[0]);
        let ([width, height], tile) = (extent(print), tile_in(print));
        let left = width / 2.0 + (f64::from(home.x) - columns / 2.0) * tile;
        let top = height / 2.0 + (f64::from(home.y) - rows / 2.0) * tile;
        let pattern = cairo::SurfacePattern::create(print);
        pattern.set_matrix(cairo::Matrix::new(tile, 0.0, 0.0, tile, left, top));
        pattern.set_filter(cairo::Filter::Bilinear);
        pattern.set_extend(cairo::Extend::Pad);
        cr.set_source(&pattern).ok();
    }

    /// One tile as an image, for [`colours`].
    pub fn tile(&self, size: Size, home: Pos, side: i32) -> Option<ImageSurfaceDataOwned> {
        painted(side, side, |cr| {
            cr.scale(side.into(), side.into());
            self.set_source(cr, size, home, side.into());
        })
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
        let glance = |home| Some((home, self.glance(size, home)?));
        let tiles: Vec<_> =
            size.positions().take(size.area() - 1).map(glance).collect::<Option<_>>()?;
        let mut lookalikes = Grid::filled(size, false);
        for (home, colours) in &tiles {
            lookalikes[*home] =
                tiles.iter().any(|other| other.0 != *home && alike(colours, &other.1));
        }
        Some(lookalikes)
    }

    /// Shrinking blends neighbouring pixels, so the tile is cut out before most of it.
    fn glance(&self, size: Size, home: Pos) -> Option<ImageSurfaceDataOwned> {
        const FINER: i32 = 6;
        let tile =
            cairo::SurfacePattern::create(self.tile(size, home, FINER * GLANCE)?.into_inner());
        tile.set_matrix(cairo::Matrix::new(FINER.into(), 0.0, 0.0, FINER.into(), 0.0, 0.0));
        tile.set_extend(cairo::Extend::Pad);
        painted(GLANCE, GLANCE, |cr| _ = cr.set_source(&tile))
    }
}

fn painted(
    width: i32,
    height: i32,
    set_source: impl FnOnce(&cairo::Context),
) -> Option<ImageSurfaceDataOwned> {
    let image = ImageSurface::create(cairo::Format::Rgb24, width, height).ok()?;
    cairo::Context::new(&image).inspect(set_source).and_then(|cr| cr.paint()).ok()?;
    image.take_data().ok()
}

/// Red, green and blue for each pixel of an image.
pub fn colours(image: &[u8]) -> impl Iterator<Item = [u8; 3]> {
    image.as_chunks().0.iter().map(|&pixel| {
        let [_, colour @ ..] = u32::from_ne_bytes(pixel).to_be_bytes();
        colour
    })
}

fn alike(a: &[u8], b: &[u8]) -> bool {
    let channels = colours(a).flatten().zip(colours(b).flatten());
    let squares: u32 = channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum();
    squares < ALIKE.pow(2) * 3 * GLANCE.pow(2) as u32
}
