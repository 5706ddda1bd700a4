//! Fitting the board to its room: the size of the cells, scrolling, and which button shows which.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::buttons::Buttons;
use super::cell::CellButton;
use super::geometry::{Axis, SCROLLBAR};
use super::pen::Canvas;
use super::{Event, Surface};
use crate::model::grid::{Pos, Size};
use crate::view::slices;

const ZOOM_SIDES: (i32, i32) = (12, 128);

impl Surface {
    /// How much of so much room the board would take.
    pub fn extent(&self, width: i32, height: i32) -> (i32, i32) {
        let [x, y] =
            self.axes(width, height).map(|axis| axis.metrics.length(axis.cells, axis.side));
        let scrollbar = if x > width { SCROLLBAR } else { 0 };
        (x.min(width), (y + scrollbar).min(height))
    }

    /// Scales the cells about the middle of the view.
    pub fn zoom_by(&self, factor: f64) {
        let old = self.imp().zoom.get().unwrap_or(self.imp().placement.get().2).max(1);
        let side = ((f64::from(old) * factor).round() as i32)
            .clamp(ZOOM_SIDES.0.min(old), ZOOM_SIDES.1.max(old));
        for adjustment in self.adjustments().into_iter().flatten() {
            let (half, ratio) = (adjustment.page_size() / 2.0, f64::from(side) / f64::from(old));
            adjustment.set_upper(adjustment.upper() * ratio.max(1.0));
            adjustment.set_value((adjustment.value() + half) * ratio - half);
        }
        self.imp().zoom.set(Some(side));
        self.queue_resize();
    }

    pub fn zoom_to_fit(&self) {
        self.imp().zoom.set(None);
        self.queue_resize();
    }

    /// Swaps in a new grid.
    pub(super) fn resize(&self, size: Size) {
        let imp = self.imp();
        imp.size.set(size);
        imp.zoom.set(None);
        imp.cursor.set(Pos::default());
        let old = imp.buttons.replace(Buttons::new());
        let [x, y] = self.axes(self.width(), self.height());
        self.add_buttons(Size::new(x.buttons(size), y.buttons(size)));
        let grid = imp.buttons.borrow().grid.clone();
        grid.set_parent(self);
        self.adjustments().iter().flatten().for_each(|adjustment| adjustment.set_value(0.0));
        self.repaint();
        if self.focus_child().is_some() {
            self.grab_focus();
        }
        old.retire();
    }

    pub(super) fn repaint(&self) {
        self.imp().canvas.take();
        self.queue_allocate();
    }

    /// Shows the present looks of these cells.
    pub(super) fn refresh(&self, cells: impl Iterator<Item = Pos>) {
        let (buttons, canvas) = (self.imp().buttons.borrow(), self.imp().canvas.borrow());
        let Some(canvas) = &*canvas else { return };
        let redraw = |pos| {
            buttons.at(pos).inspect(|button| button.show(pos, self.source().node(pos, canvas)))
        };
        // Each new name is a message to any screen reader, and a board of them outlasts a frame.
        let (redrawn, surface) = (cells.filter_map(redraw).collect::<Vec<_>>(), self.downgrade());
        slices::while_idle(redrawn.into_iter(), move |button| {
            surface.upgrade().inspect(|surface| surface.name(&button));
        });
    }

    pub(super) fn name(&self, button: &CellButton) {
        self.source().words(button.pos()).into_iter().for_each(|words| button.set_words(words));
    }

    fn axes(&self, width: i32, height: i32) -> [Axis; 2] {
        let (metrics, size) = (self.imp().metrics.get(), self.board_size());
        let side = self.imp().zoom.get().unwrap_or_else(|| metrics.side_for(size, width, height));
        [(size.width, width), (size.height, height)].map(|(cells, room)| Axis {
            metrics,
            cells,
            side,
            room,
        })
    }

    fn add_buttons(&self, wanted: Size) -> bool {
        self.imp().buttons.borrow_mut().grow(wanted, |pos| {
            let button = CellButton::new(pos);
            button.connect_clicked(glib::clone!(
                #[weak(rename_to = surface)]
                self,
                move |button| surface.emit(Event::Activate(button.pos()))
            ));
            button
        })
    }

    pub(super) fn place(&self, width: i32, height: i32) {
        let (imp, size) = (self.imp(), self.board_size());
        let [x, y] = self.axes(width, height);
        let [horizontal, vertical] = self.adjustments();
        let [scrolled_x, scrolled_y] =
            [(horizontal, x), (vertical, y)].map(|(adjustment, axis)| {
                adjustment.map_or(0, |scroll| {
                    let (length, room) = (axis.scroll_length().into(), axis.room.into());
                    scroll.configure(
                        scroll.value(),
                        0.0,
                        length,
                        axis.side.into(),
                        room * 0.9,
                        room,
                    );
                    scroll.value() as i32
                })
            });
        let (left, top, side) = (x.start(scrolled_x), y.start(scrolled_y), x.side);
        imp.placement.set((left, top, side));

        let grown = self.add_buttons(Size::new(x.buttons(size), y.buttons(size)));
        let shown = imp.buttons.borrow().size();
        let first = Pos::new(x.first(scrolled_x, shown.width), y.first(scrolled_y, shown.height));
        let moved = std::mem::replace(&mut imp.buttons.borrow_mut().first, first) != first;
        let canvas = Canvas::of(self, side);
        let restyled = imp.canvas.replace(Some(canvas.clone())).as_ref() != Some(&canvas);
        if restyled {
            self.source().forget_nodes();
            imp.backdrop.replace(self.source().backdrop(&canvas));
        }
        if grown || moved || restyled {
            self.refresh(shown.positions().map(|at| Pos::new(first.x + at.x, first.y + at.y)));
        }
        if moved && self.focus_child().is_some() {
            self.grab_focus();
        }

        let grid = imp.buttons.borrow().grid.clone();
        grid.measure(gtk::Orientation::Horizontal, -1);
        let pixels = |cells: u8| i32::from(cells) * side;
        let (left, top) = (left + pixels(first.x), top + pixels(first.y));
        grid.size_allocate(
            &gtk::Allocation::new(left, top, pixels(shown.width), pixels(shown.height)),
            -1,
        );
    }
}
