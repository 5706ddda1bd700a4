//! The scrollable widget that holds the grid, keeps its cells square, and draws over and under it.

use std::cell::{Cell, OnceCell, RefCell};
use std::marker::PhantomData;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, graphene, gsk};

use super::buttons::Buttons;
use super::cell::CellButton;
use super::events::{self, Event, Spot};
use super::geometry::{Axis, Metrics, SCROLLBAR};
use super::pen::Canvas;
use super::{Source, overlay};
use crate::model::grid::{Pos, Size};

const ZOOM_SIDES: (i32, i32) = (12, 128);

type KeyListener = dyn Fn(gdk::Key, Pos) -> bool;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Surface)]
    pub struct Surface {
        #[property(get, set = Self::set_hadjustment, override_interface = gtk::Scrollable)]
        pub hadjustment: RefCell<Option<gtk::Adjustment>>,
        #[property(get, set = Self::set_vadjustment, override_interface = gtk::Scrollable)]
        pub vadjustment: RefCell<Option<gtk::Adjustment>>,
        #[property(get = Self::policy, set = Self::set_policy, override_interface = gtk::Scrollable)]
        pub hscroll_policy: PhantomData<gtk::ScrollablePolicy>,
        #[property(get = Self::policy, set = Self::set_policy, override_interface = gtk::Scrollable)]
        pub vscroll_policy: PhantomData<gtk::ScrollablePolicy>,

        pub(super) source: OnceCell<Rc<dyn Source>>,
        pub metrics: Cell<Metrics>,
        pub size: Cell<Size>,
        pub(super) buttons: RefCell<Buttons>,
        /// What the buttons were last drawn for. `None` has them all drawn again.
        pub(super) canvas: RefCell<Option<Canvas>>,
        pub backdrop: RefCell<Option<gsk::RenderNode>>,
        /// The top left corner of the first cell, and a cell's side.
        pub placement: Cell<(i32, i32, i32)>,
        pub zoom: Cell<Option<i32>>,
        pub cursor: Cell<Pos>,
        pub cursor_shown: Cell<bool>,
        pub pointer: Cell<Option<Spot>>,
        pub listener: OnceCell<Box<dyn Fn(Event)>>,
        pub key_listener: OnceCell<Box<KeyListener>>,
    }

    impl Surface {
        fn policy(&self) -> gtk::ScrollablePolicy {
            gtk::ScrollablePolicy::Minimum
        }

        /// The board always scrolls by its own size.
        fn set_policy(&self, _policy: gtk::ScrollablePolicy) {}

        fn set_hadjustment(&self, adjustment: Option<gtk::Adjustment>) {
            self.hadjustment.replace(self.follow(adjustment));
        }

        fn set_vadjustment(&self, adjustment: Option<gtk::Adjustment>) {
            self.vadjustment.replace(self.follow(adjustment));
        }

        fn follow(&self, adjustment: Option<gtk::Adjustment>) -> Option<gtk::Adjustment> {
            let surface = self.obj().downgrade();
            adjustment.inspect(move |adjustment| {
                adjustment.connect_value_changed(move |_| {
                    surface.upgrade().inspect(|surface| surface.queue_allocate());
                });
            })
        }
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Surface {
        const NAME: &'static str = "FlagstoneBoard";
        type Type = super::Surface;
        type ParentType = gtk::Widget;
        type Interfaces = (gtk::Scrollable,);

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("board");
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Surface {
        fn dispose(&self) {
            self.buttons.borrow().grid.unparent();
        }
    }

    impl WidgetImpl for Surface {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::ConstantSize
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            self.obj().place(width, height);
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            self.obj().draw(snapshot);
        }

        /// The board is one stop for Tab, however many cells it has.
        fn focus(&self, _direction: gtk::DirectionType) -> bool {
            let entering = self.obj().focus_child().is_none();
            self.obj().show_cursor(entering);
            entering && self.grab_focus()
        }

        fn grab_focus(&self) -> bool {
            let buttons = self.buttons.borrow();
            let button = buttons.at(self.cursor.get()).or_else(|| buttons.at(buttons.first));
            button.is_some_and(|button| button.grab_focus())
        }
    }

    impl ScrollableImpl for Surface {}
}

glib::wrapper! {
    pub struct Surface(ObjectSubclass<imp::Surface>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Scrollable;
}

impl Surface {
    pub(super) fn new(source: Rc<dyn Source>, metrics: Metrics) -> Self {
        let surface: Self =
            glib::Object::builder().property("overflow", gtk::Overflow::Hidden).build();
        surface.imp().source.get_or_init(|| source);
        surface.imp().metrics.set(metrics);
        surface.connect_scale_factor_notify(Self::repaint);
        let style = adw::StyleManager::default();
        for property in ["dark", "high-contrast"] {
            style.connect_notify_local(
                Some(property),
                glib::clone!(
                    #[weak]
                    surface,
                    move |_, _| surface.repaint()
                ),
            );
        }
        events::listen(&surface);
        surface
    }

    pub fn board_size(&self) -> Size {
        self.imp().size.get()
    }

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

    /// The cell that the keyboard acts on.
    pub fn cursor(&self) -> Pos {
        self.imp().cursor.get()
    }

    /// Moves the keyboard's cursor, and scrolls so that it is in view.
    pub fn set_cursor(&self, pos: Pos) {
        if !self.board_size().contains(pos) {
            return;
        }
        let side = f64::from(self.imp().placement.get().2);
        for (adjustment, cell) in self.adjustments().into_iter().zip([pos.x, pos.y]) {
            let start = f64::from(cell) * side;
            adjustment.inspect(|scroll| scroll.clamp_page(start - side, start + 2.0 * side));
        }
        self.rest_cursor(pos);
        if self.focus_child().is_some() {
            self.grab_focus();
        }
    }

    /// Draws a cell away from its place, by so many cells, as when it glides.
    pub fn set_offset(&self, pos: Pos, offset: (f32, f32)) {
        self.imp().buttons.borrow().at(pos).inspect(|button| button.set_offset(offset));
    }

    /// Draws a recorded pointer over the cells.
    pub fn set_pointer(&self, spot: Option<Spot>) {
        if self.imp().pointer.replace(spot) != spot {
            self.queue_draw();
        }
    }

    pub(super) fn rest_cursor(&self, pos: Pos) {
        if self.imp().cursor.replace(pos) != pos && self.imp().cursor_shown.get() {
            self.queue_draw();
        }
    }

    pub(super) fn show_cursor(&self, shown: bool) {
        if self.imp().cursor_shown.replace(shown) != shown {
            self.queue_draw();
        }
    }

    pub(super) fn spot(&self, x: f64, y: f64) -> Spot {
        let (left, top, side) = self.imp().placement.get();
        let in_view = self.contains(x, y);
        let cells = |pixels: f64, start: i32| (pixels - f64::from(start)) / f64::from(side.max(1));
        let spot = Spot { x: cells(x, left), y: cells(y, top) };
        // A cell that is scrolled out of view cannot be under the pointer.
        if in_view || spot.cell(self.board_size()).is_none() { spot } else { Spot::OUTSIDE }
    }

    pub(super) fn set_listener(&self, listener: impl Fn(Event) + 'static) {
        self.imp().listener.get_or_init(|| Box::new(listener));
    }

    pub(super) fn set_key_listener(&self, listener: impl Fn(gdk::Key, Pos) -> bool + 'static) {
        self.imp().key_listener.get_or_init(|| Box::new(listener));
    }

    pub(super) fn emit(&self, event: Event) {
        self.imp().listener.get().inspect(|listener| listener(event));
    }

    pub(super) fn offer_key(&self, key: gdk::Key) -> bool {
        self.imp().key_listener.get().is_some_and(|listener| listener(key, self.cursor()))
    }

    /// Swaps in a new grid: emptying a live one is far slower while assistive tools listen.
    pub(super) fn resize(&self, size: Size) {
        let imp = self.imp();
        let had_focus = self.focus_child().is_some();
        imp.size.set(size);
        imp.zoom.set(None);
        imp.cursor.set(Pos::default());
        imp.buttons.replace(Buttons::new()).grid.unparent();
        let [x, y] = self.axes(self.width(), self.height());
        self.add_buttons(Size::new(x.buttons(size), y.buttons(size)));
        let grid = imp.buttons.borrow().grid.clone();
        grid.set_parent(self);
        self.adjustments().iter().flatten().for_each(|adjustment| adjustment.set_value(0.0));
        self.repaint();
        if had_focus {
            self.grab_focus();
        }
    }

    pub(super) fn repaint(&self) {
        self.imp().canvas.take();
        self.queue_allocate();
    }

    pub(super) fn refresh(&self, pos: Pos) {
        let imp = self.imp();
        if let (Some(button), Some(canvas)) = (imp.buttons.borrow().at(pos), &*imp.canvas.borrow())
        {
            button.show(pos, self.source().node(pos, canvas), self.source().words(pos));
        }
    }

    fn source(&self) -> &dyn Source {
        &**self.imp().source.get().expect("set on construction")
    }

    fn adjustments(&self) -> [Option<gtk::Adjustment>; 2] {
        [self.imp().hadjustment.borrow().clone(), self.imp().vadjustment.borrow().clone()]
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
        self.imp().buttons.borrow_mut().grow(wanted, || {
            let button = CellButton::new();
            button.connect_clicked(glib::clone!(
                #[weak(rename_to = surface)]
                self,
                move |button| surface.emit(Event::Activate(button.pos()))
            ));
            button
        })
    }

    fn place(&self, width: i32, height: i32) {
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
            shown.positions().for_each(|at| self.refresh(Pos::new(first.x + at.x, first.y + at.y)));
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

    fn draw(&self, snapshot: &gtk::Snapshot) {
        let imp = self.imp();
        let Some(canvas) = &*imp.canvas.borrow() else { return };
        let (left, top, side) = imp.placement.get();
        let put = |node: Option<gsk::RenderNode>, x: f64, y: f64| {
            let pixels =
                |start: i32, cells: f64| start as f32 + (cells * f64::from(side)).round() as f32;
            snapshot.save();
            snapshot.translate(&graphene::Point::new(pixels(left, x), pixels(top, y)));
            node.inspect(|node| snapshot.append_node(node));
            snapshot.restore();
        };
        let margin = f64::from(imp.metrics.get().margin_for(side)) / f64::from(side);
        put(imp.backdrop.borrow().clone(), -margin, -margin);
        self.snapshot_child(&imp.buttons.borrow().grid, snapshot);
        if imp.cursor_shown.get() {
            put(overlay::cursor(canvas), self.cursor().x.into(), self.cursor().y.into());
        }
        if let Some(spot) = imp.pointer.get() {
            put(overlay::pointer(canvas), spot.x - 0.5, spot.y - 0.5);
        }
    }
}
