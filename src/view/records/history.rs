//! Every game of one kind, in a table that can be sorted.
//!
//! Rows are made only as they scroll into view. Sorting reorders plain indices off the main thread
//! and keeps the rows, so the size of the ledger hardly matters.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use gtk::prelude::*;

use super::rows::Rows;
use super::{Report, Selection};
use crate::model::job::Job;
use crate::store::Entry;
use crate::store::table::Value;
use crate::view::{accessible, slices};

/// So many games are looked at to choose a column's width.
const WIDTH_SAMPLE: usize = 50;
const WIDEST: usize = 24;
/// GTK makes widgets for this many rows, in view or not, so they are listed a few at a time.
const ROWS_GTK_KEEPS: usize = 210;
const CELLS_A_FRAME: usize = 70;

type Field<T> = fn(&Entry<T>) -> Value;

struct History<T> {
    selection: Arc<Selection<T>>,
    /// Each row's place in the ledger.
    order: RefCell<Vec<usize>>,
    cells: RefCell<Vec<(glib::WeakRef<gtk::ListItem>, Field<T>)>>,
    sorter: Job,
}

/// Dropping it hides the table at once, and takes it apart between frames.
pub(super) struct Table {
    pub widget: gtk::ScrolledWindow,
    rows: Rows,
}

impl Drop for Table {
    fn drop(&mut self) {
        let (widget, rows) = (self.widget.clone(), self.rows.clone());
        widget.set_visible(false);
        // A window that has closed would otherwise take all its rows with it in one go.
        let window = widget.root();
        let lengths = (0..=rows.n_items().min(ROWS_GTK_KEEPS as u32)).rev();
        slices::while_idle(lengths, move |length| {
            rows.set_length(length);
            if length == 0 && window.is_some() {
                widget.unparent();
            }
        });
    }
}

pub(super) fn view<T: Report>(
    selection: Arc<Selection<T>>,
    choose: impl Fn(&Entry<T>) + 'static,
) -> Table {
    let (count, order) = (selection.places.len(), selection.places.iter().rev().copied().collect());
    let (cells, sorter) = Default::default();
    let history = Rc::new(History { selection, order: RefCell::new(order), cells, sorter });
    let table = gtk::ColumnView::builder().single_click_activate(true).reorderable(false).build();
    table.add_css_class("data-table");
    history.add_columns(&table);

    let rows = Rows::default();
    table.set_model(Some(&gtk::NoSelection::new(Some(rows.clone()))));
    let step = CELLS_A_FRAME / T::columns().len();
    let lengths = (step..count.min(ROWS_GTK_KEEPS)).step_by(step).chain([count]);
    let growing = rows.clone();
    slices::each_frame(&table, lengths, move |table, length| {
        if table.is_visible() {
            growing.set_length(length as u32);
        }
    });
    table.connect_activate(move |_, row| {
        let place = history.order.borrow()[row as usize];
        choose(&history.selection.entries[place]);
    });
    Table { widget: gtk::ScrolledWindow::builder().child(&table).build(), rows }
}

impl<T: Report> History<T> {
    fn add_columns(self: &Rc<Self>, table: &gtk::ColumnView) {
        // Before GTK 4.10 a column view does not say what it is sorted by. So each column's sorter
        // only gives its own name when asked to compare, and the answer's sign gives the direction.
        let asked = Rc::new(Cell::new(T::columns()[0].value));
        for column in T::columns() {
            let (field, asked) = (column.value, asked.clone());
            let shown = gtk::ColumnViewColumn::new(Some(&column.title), Some(self.factory(field)));
            shown.set_sorter(Some(&gtk::CustomSorter::new(move |_, _| {
                asked.set(field);
                gtk::Ordering::Smaller
            })));
            shown.set_expand(true);
            shown.set_resizable(true);
            table.append_column(&shown);
        }
        table.sort_by_column(table.columns().item(0).and_downcast_ref(), gtk::SortType::Descending);
        table.sorter().expect("a column view has a sorter").connect_changed(glib::clone!(
            #[weak(rename_to = history)]
            self,
            #[weak]
            table,
            move |sorter, _| {
                let [first, second] = [0, 1].map(glib::BoxedAnyObject::new);
                let descending = sorter.compare(&first, &second) == gtk::Ordering::Larger;
                history.sort(asked.get(), descending);
                table.vadjustment().inspect(|scroll| scroll.set_value(0.0));
            }
        ));
    }

    fn sort(self: &Rc<Self>, field: Field<T>, descending: bool) {
        let selection = self.selection.clone();
        let sort = move |_: &_| {
            let keyed = |&place: &usize| (field(&selection.entries[place]), place);
            let mut keyed: Vec<_> = selection.places.iter().rev().map(keyed).collect();
            keyed.sort_by(|a, b| a.0.order(&b.0, descending));
            keyed.into_iter().map(|(_, place)| place).collect()
        };
        let show = glib::clone!(
            #[weak(rename_to = history)]
            self,
            move |order| {
                history.order.replace(order);
                let cells = history.cells.borrow().clone();
                slices::while_idle(cells.into_iter(), move |(item, field)| {
                    item.upgrade().inspect(|item| history.fill(item, field));
                });
            }
        );
        self.sorter.start(sort, show);
    }

    fn factory(self: &Rc<Self>, field: Field<T>) -> gtk::SignalListItemFactory {
        fn item(object: &glib::Object) -> &gtk::ListItem {
            object.downcast_ref().expect("a column's cells are list items")
        }
        let Selection { entries, places } = &*self.selection;
        let sample = places.iter().rev().take(WIDTH_SAMPLE);
        let widths = sample.map(|&place| field(&entries[place]).shown().len());
        let width = widths.max().unwrap_or(0).min(WIDEST) as u32;

        let (factory, history) = (gtk::SignalListItemFactory::new(), self.clone());
        factory.connect_setup(move |_, object| {
            let text = gtk::Inscription::builder().min_chars(width).nat_chars(width);
            let text = text.text_overflow(gtk::InscriptionOverflow::EllipsizeEnd);
            item(object).set_child(Some(&text.css_classes(["numeric"]).build()));
            history.cells.borrow_mut().push((item(object).downgrade(), field));
        });
        let history = self.clone();
        factory.connect_bind(move |_, object| history.fill(item(object), field));
        factory
    }

    fn fill(&self, item: &gtk::ListItem, field: Field<T>) {
        let place = self.order.borrow().get(item.position() as usize).copied();
        if let Some((place, cell)) = place.zip(item.child().and_downcast::<gtk::Inscription>()) {
            let text = field(&self.selection.entries[place]).shown().replace('\0', "");
            cell.set_text(Some(&text));
            accessible::set_name(&cell, &text);
        }
    }
}
