//! One cell: a button with no child and no style, which shows a ready-made render node.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{graphene, gsk};

use crate::model::grid::Pos;
use crate::view::accessible;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct CellButton {
        pub pos: Cell<Pos>,
        pub node: RefCell<Option<gsk::RenderNode>>,
        pub offset: Cell<(f32, f32)>,
        pub words: RefCell<(String, String)>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CellButton {
        const NAME: &'static str = "FlagstoneCell";
        type Type = super::CellButton;
        type ParentType = gtk::Button;

        fn class_init(class: &mut Self::Class) {
            // Matching a theme's rules for `button` would cost more than all the drawing.
            class.set_css_name("tile");
        }
    }

    impl ObjectImpl for CellButton {}

    impl WidgetImpl for CellButton {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            if let Some(node) = &*self.node.borrow() {
                let ((x, y), side) = (self.offset.get(), node.bounds().width());
                snapshot.translate(&graphene::Point::new(x * side, y * side));
                snapshot.append_node(node);
            }
        }
    }

    impl ButtonImpl for CellButton {}
}

glib::wrapper! {
    pub struct CellButton(ObjectSubclass<imp::CellButton>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
}

impl CellButton {
    pub fn new(pos: Pos) -> Self {
        let button: Self = glib::Object::new();
        button.imp().pos.set(pos);
        button
    }

    pub fn pos(&self) -> Pos {
        self.imp().pos.get()
    }

    pub fn show(&self, pos: Pos, node: Option<gsk::RenderNode>) {
        self.imp().pos.set(pos);
        self.imp().node.replace(node);
        self.queue_draw();
    }

    /// The accessible name and description.
    pub fn set_words(&self, words: (String, String)) {
        let imp = self.imp();
        let old = imp.words.replace(words);
        let (name, description) = &*imp.words.borrow();
        if *name != old.0 {
            accessible::set_name(self, name);
        }
        if *description != old.1 {
            accessible::set_description(self, description);
        }
    }

    pub fn set_offset(&self, offset: (f32, f32)) {
        if self.imp().offset.replace(offset) != offset {
            self.queue_draw();
        }
    }
}
