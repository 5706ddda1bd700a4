//! The board that every game is played on: a `GtkGrid` of `GtkButton`s.
//!
//! A game supplies a [`Skin`], hands [`BoardView::show`] a look for each cell, and hears
//! [`Event`]s. Each distinct look is drawn once, and only cells whose look changed are redrawn.

mod buttons;
mod cell;
mod events;
mod geometry;
mod lettering;
mod overlay;
mod pen;
mod placing;
mod surface;

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{gdk, gsk};

pub use events::{Event, MouseButton, Spot};
pub use geometry::Metrics;
pub use pen::{Colour, Pen, Theme};
pub use surface::Surface;

use crate::model::grid::{Grid, Pos, Size};
use pen::Canvas;

/// How one game's cells look, and what they are called.
pub trait Skin: 'static {
    /// Everything that decides a cell's picture and accessible name.
    type Look: Copy + Eq + Hash;

    const METRICS: Metrics;

    /// Draws one cell in the square from 0,0 to 1,1.
    fn draw(&self, look: Self::Look, pen: &Pen);

    /// Whether a look draws nothing. Such a cell costs nothing when a frame is painted.
    fn is_blank(&self, _look: Self::Look) -> bool {
        false
    }

    /// Draws what lies under the cells, one unit to a cell. Called only if there is a margin.
    fn draw_backdrop(&self, _size: Size, _pen: &Pen) {}

    /// What the cell holds, for the end of its accessible name.
    fn content(&self, look: Self::Look) -> String;

    fn description(&self, _look: Self::Look, _pos: Pos, _size: Size) -> String {
        String::new()
    }
}

/// What the widget needs of a skin and its looks, without their types.
trait Source {
    fn node(&self, pos: Pos, canvas: &Canvas) -> Option<gsk::RenderNode>;
    fn backdrop(&self, canvas: &Canvas) -> Option<gsk::RenderNode>;
    /// The accessible name and description, if the board has such a cell.
    fn words(&self, pos: Pos) -> Option<(String, String)>;
    fn forget_nodes(&self);
}

struct Looks<S: Skin> {
    skin: S,
    looks: RefCell<Grid<S::Look>>,
    nodes: RefCell<HashMap<S::Look, Option<gsk::RenderNode>>>,
}

/// More looks than any one position has. Past it the cache starts afresh.
const CACHED_LOOKS: usize = 1024;

impl<S: Skin> Source for Looks<S> {
    fn node(&self, pos: Pos, canvas: &Canvas) -> Option<gsk::RenderNode> {
        let look = Some(self.looks.borrow()[pos]).filter(|&look| !self.skin.is_blank(look))?;
        let mut nodes = self.nodes.borrow_mut();
        if nodes.len() > CACHED_LOOKS {
            nodes.clear();
        }
        let draw = || canvas.render(Size::new(1, 1), 0, |pen| self.skin.draw(look, pen));
        nodes.entry(look).or_insert_with(draw).clone()
    }

    fn backdrop(&self, canvas: &Canvas) -> Option<gsk::RenderNode> {
        let size = self.looks.borrow().size();
        let margin = Some(S::METRICS.margin_for(canvas.side)).filter(|&pixels| pixels > 0)?;
        canvas.render(size, margin, |pen| self.skin.draw_backdrop(size, pen))
    }

    fn words(&self, pos: Pos) -> Option<(String, String)> {
        let looks = Some(self.looks.borrow()).filter(|looks| looks.size().contains(pos))?;
        let name = tr!(
            "Row {row}, column {column}: {content}",
            row = pos.y + 1,
            column = pos.x + 1,
            content = self.skin.content(looks[pos]),
        );
        Some((name, self.skin.description(looks[pos], pos, looks.size())))
    }

    fn forget_nodes(&self) {
        self.nodes.borrow_mut().clear();
    }
}

pub struct BoardView<S: Skin> {
    looks: Rc<Looks<S>>,
    surface: Surface,
}

impl<S: Skin> BoardView<S> {
    pub fn new(skin: S) -> Self {
        let looks = RefCell::new(Grid::from_fn(Size::default(), |_| unreachable!("no cells")));
        let looks = Rc::new(Looks { skin, looks, nodes: RefCell::default() });
        Self { surface: Surface::new(looks.clone(), S::METRICS), looks }
    }

    pub fn skin(&self) -> &S {
        &self.looks.skin
    }

    /// The widget, which also has the cursor, the zoom and the sliding of cells.
    pub fn surface(&self) -> &Surface {
        &self.surface
    }

    pub fn show(&self, looks: Grid<S::Look>) {
        let old = self.looks.looks.replace(looks);
        let new = self.looks.looks.borrow();
        if old.size() != new.size() {
            return self.surface.resize(new.size());
        }
        let changed = new.iter().zip(old.cells()).filter(|((_, new), old)| new != old);
        self.surface.refresh(changed.map(|((pos, _), _)| pos));
    }

    /// Draws everything again, after a change inside the skin.
    pub fn repaint(&self) {
        self.surface.repaint();
    }

    pub fn connect_event<P: 'static>(&self, page: &Rc<P>, handle: fn(&Rc<P>, Event)) {
        let page = Rc::downgrade(page);
        self.surface
            .set_listener(move |event| page.upgrade().iter().for_each(|p| handle(p, event)));
    }

    /// `handle` sees each plain key first, with the cursor's cell, and says whether it took it.
    /// Otherwise arrows move the cursor, and Enter or Space is an [`Event::Activate`].
    pub fn connect_key<P: 'static>(&self, page: &Rc<P>, handle: fn(&Rc<P>, gdk::Key, Pos) -> bool) {
        let page = Rc::downgrade(page);
        self.surface
            .set_key_listener(move |key, pos| page.upgrade().is_some_and(|p| handle(&p, key, pos)));
    }
}

/// A small board to look at, not to play, with cells `side` pixels wide.
pub fn figure<S: Skin>(skin: S, looks: Grid<S::Look>, side: i32) -> gtk::Widget {
    let (size, margin) = (looks.size(), S::METRICS.margin_for(side));
    let area = gtk::DrawingArea::builder()
        .content_width(i32::from(size.width) * side + 2 * margin)
        .content_height(i32::from(size.height) * side + 2 * margin)
        .build();
    area.set_draw_func(move |area, cr, _, _| {
        let pen = Canvas::of(area, side).pen(cr, margin);
        if margin > 0 {
            pen.at(0.0, 0.0, |pen| skin.draw_backdrop(size, pen));
        }
        for (pos, &look) in looks.iter() {
            pen.at(pos.x.into(), pos.y.into(), |pen| skin.draw(look, pen));
        }
    });
    area.upcast()
}

/// A picture one cell large, for the status line.
pub fn emblem(side: i32, draw: impl Fn(&Pen) + 'static) -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder().content_width(side).content_height(side);
    let area = area.halign(gtk::Align::Center).valign(gtk::Align::Center).build();
    area.set_draw_func(move |area, cr, _, _| draw(&Canvas::of(area, side).pen(cr, 0)));
    area
}
