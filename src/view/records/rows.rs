//! A list that is only a length, so that a table of any size costs the same.

use std::cell::Cell;

use gtk::gio;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Rows {
        pub length: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Rows {
        const NAME: &'static str = "FlagstoneRows";
        type Type = super::Rows;
        type Interfaces = (gio::ListModel,);
    }

    impl ObjectImpl for Rows {}

    impl ListModelImpl for Rows {
        fn item_type(&self) -> glib::Type {
            glib::Object::static_type()
        }

        fn n_items(&self) -> u32 {
            self.length.get()
        }

        fn item(&self, position: u32) -> Option<glib::Object> {
            (position < self.length.get()).then(glib::Object::new)
        }
    }
}

glib::wrapper! {
    pub struct Rows(ObjectSubclass<imp::Rows>) @implements gio::ListModel;
}

impl Default for Rows {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Rows {
    pub fn set_length(&self, length: u32) {
        let had = self.imp().length.replace(length);
        let kept = had.min(length);
        self.items_changed(kept, had - kept, length - kept);
    }
}
