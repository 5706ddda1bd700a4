//! Every game of one kind, in a table that can be sorted.
//!
//! Rows are made only as they scroll into view, and sorting reorders plain indices, so the size
//! of the ledger hardly matters.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::gio;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{Report, Selection};
use crate::store::Entry;
use crate::store::table::Value;

/// So many games are looked at to choose a column's width.
const WIDTH_SAMPLE: usize = 50;
const WIDEST: usize = 24;
/// GTK makes widgets for this many rows, in view or not. Listing them a screenful at a time lets
/// the first show at once.
const ROWS_GTK_KEEPS: u32 = 210;
const ROWS_A_FRAME: u32 = 30;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Places {
        pub all: RefCell<Vec<usize>>,
        pub listed: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Places {
        const NAME: &'static str = "FlagstoneLedgerPlaces";
        type Type = super::Places;
        type Interfaces = (gio::ListModel,);
    }

    impl ObjectImpl for Places {}

    impl ListModelImpl for Places {
        fn item_type(&self) -> glib::Type {
            glib::BoxedAnyObject::static_type()
        }

        fn n_items(&self) -> u32 {
            self.listed.get()
        }

        fn item(&self, position: u32) -> Option<glib::Object> {
            self.all
                .borrow()
                .get(position as usize)
                .filter(|_| position < self.listed.get())
                .map(|&place| glib::BoxedAnyObject::new(place).upcast())
        }
    }
}

glib::wrapper! {
    /// A list of places in the ledger.
    pub struct Places(ObjectSubclass<imp::Places>) @implements gio::ListModel;
}

impl Places {
    fn set(&self, places: Vec<usize>) {
        self.imp().all.replace(places);
        self.items_changed(0, self.imp().listed.take(), 0);
        self.list_more();
    }

    fn list_more(&self) {
        let (had, all) = (self.n_items(), self.imp().all.borrow().len() as u32);
        let listed = if had < ROWS_GTK_KEEPS { all.min(had + ROWS_A_FRAME) } else { all };
        self.imp().listed.set(listed);
        self.items_changed(had, 0, listed - had);
        if listed < all {
            let places = self.downgrade();
            glib::idle_add_local_once(move || places.upgrade().iter().for_each(Self::list_more));
        }
    }
}

pub(super) fn view<T: Report>(
    selection: Selection<T>,
    choose: impl Fn(&Entry<T>) + 'static,
) -> gtk::ColumnView {
    let (selection, places) = (Rc::new(selection), glib::Object::new::<Places>());
    let table = gtk::ColumnView::builder().single_click_activate(true).reorderable(false).build();
    table.add_css_class("data-table");

    // Before GTK 4.10 a column view does not say what it is sorted by. So each column's sorter
    // only gives its own name when asked to compare, and the answer's sign gives the direction.
    let asked = Rc::new(Cell::new(T::columns()[0].value));
    for column in T::columns() {
        let value = column.value;
        let widths = selection
            .places
            .iter()
            .rev()
            .take(WIDTH_SAMPLE)
            .map(|&place| value(&selection.entries[place]).shown());
        let width = widths.map(|text| text.len() + 1).max().unwrap_or(0).min(WIDEST);
        let shown = gtk::ColumnViewColumn::new(
            Some(&column.title),
            Some(cells(&selection, value, width as u32)),
        );
        let name_itself = glib::clone!(
            #[strong]
            asked,
            move |_: &_, _: &_| {
                asked.set(value);
                gtk::Ordering::Smaller
            }
        );
        shown.set_sorter(Some(&gtk::CustomSorter::new(name_itself)));
        shown.set_expand(true);
        shown.set_resizable(true);
        table.append_column(&shown);
    }
    table.sorter().expect("a column view has a sorter").connect_changed(glib::clone!(
        #[strong]
        selection,
        #[strong]
        places,
        move |sorter, _| {
            let [first, second] = [0, 1].map(glib::BoxedAnyObject::new);
            let descending = sorter.compare(&first, &second) == gtk::Ordering::Larger;
            places.set(sorted(&selection, asked.get(), descending));
        }
    ));
    table.sort_by_column(table.columns().item(0).and_downcast_ref(), gtk::SortType::Descending);

    table.set_model(Some(&gtk::NoSelection::new(Some(places.clone()))));
    table.connect_activate(move |_, position| {
        let place = places.imp().all.borrow()[position as usize];
        choose(&selection.entries[place]);
    });
    table
}

fn sorted<T>(
    selection: &Selection<T>,
    value: fn(&Entry<T>) -> Value,
    descending: bool,
) -> Vec<usize> {
    let newest_first = selection.places.iter().rev();
    let mut keyed: Vec<_> =
        newest_first.map(|&place| (value(&selection.entries[place]), place)).collect();
    keyed.sort_by(|a, b| a.0.order(&b.0, descending));
    keyed.into_iter().map(|(_, place)| place).collect()
}

fn cells<T: 'static>(
    selection: &Rc<Selection<T>>,
    value: fn(&Entry<T>) -> Value,
    width: u32,
) -> gtk::SignalListItemFactory {
    fn item(object: &glib::Object) -> &gtk::ListItem {
        object.downcast_ref().expect("a column's cells are list items")
    }
    let (factory, selection) = (gtk::SignalListItemFactory::new(), selection.clone());
    factory.connect_setup(move |_, object| {
        let text =
            gtk::Inscription::builder().min_chars(width).nat_chars(width).css_classes(["numeric"]);
        item(object)
            .set_child(Some(&text.text_overflow(gtk::InscriptionOverflow::EllipsizeEnd).build()));
    });
    factory.connect_bind(move |_, object| {
        let place = item(object).item().and_downcast::<glib::BoxedAnyObject>();
        if let (Some(place), Some(cell)) =
            (place, item(object).child().and_downcast::<gtk::Inscription>())
        {
            let text =
                value(&selection.entries[*place.borrow::<usize>()]).shown().replace('\0', "");
            cell.set_text(Some(&text));
            crate::view::accessible::set_name(&cell, &text);
        }
    });
    factory
}
