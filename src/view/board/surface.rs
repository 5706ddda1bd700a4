//! The scrollable widget that holds the grid, has the cursor, and draws over and under the cells.

use std::cell::{Cell, OnceCell, RefCell};
use std::marker::PhantomData;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, graphene, gsk};

use super::buttons::Buttons;
use super::events::{self, Event, Spot};
use super::geometry::Metrics;
use super::pen::Canvas;
use super::{Source, overlay};
use crate::model::grid::{Pos, Size};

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
        pub(in crate::view::board) buttons: RefCell<Buttons>,
        /// What the buttons were last drawn for. `None` has them all drawn again.
        pub(in crate::view::board) canvas: RefCell<Option<Canvas>>,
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
            while let Some(grid) = self.obj().first_child() {
                grid.unparent();
            }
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
            drop(buttons);
            // A screen reader reads the name at once, so it cannot wait its turn.
            button.inspect(|button| self.obj().name(button)).is_some_and(|it| it.grab_focus())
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
        surface.connect_unmap(|surface| surface.source().forget_nodes());
        events::listen(&surface);
        surface
    }

    pub fn board_size(&self) -> Size {
        self.imp().size.get()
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
            adjustment.inspect(|scroll| {
                // Setting the value ends the glide that a turn of the wheel began.
                scroll.set_value(scroll.value());
                scroll.clamp_page(start - side, start + 2.0 * side);
            });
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

    pub(super) fn source(&self) -> &dyn Source {
        &**self.imp().source.get().expect("set on construction")
    }

    pub(super) fn adjustments(&self) -> [Option<gtk::Adjustment>; 2] {
        [self.imp().hadjustment.borrow().clone(), self.imp().vadjustment.borrow().clone()]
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
