//! The Records window, for any game's ledger: a summary and a history of each kind of game.

mod chart;
mod history;
mod rows;
mod standing;
mod summary;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use adw::prelude::*;
use gtk::gio;

pub use standing::Standing;

use super::commands::{Actions, Command};
use super::page::Page;
use super::{RESOURCES, accessible, dialogs};
use crate::model::Game;
use crate::model::job::Job;
use crate::store::table::{self, Column, Value};
use crate::store::{Entry, Ledger, Stored};
use summary::Summary;

const EXPORT: Command = Command::unlisted("export", || tr!("Export as CSV…"));
const CLEAR: Command = Command::unlisted("clear", || tr!("Clear History…"));

/// How one game's results are grouped, summed up and listed.
pub trait Report: Stored + Clone + Sync {
    const GAME: Game;

    /// The games that can be compared with each other, such as those on one board.
    type Group: Copy + Ord + Send;

    fn group(&self) -> Self::Group;

    fn group_title(group: Self::Group) -> String;

    /// The time that this game may put forward as a record. It is ranked and charted.
    fn record_ms(&self) -> Option<u32>;

    /// The headline figures of one group's games, which come oldest first.
    fn figures(games: &[&Entry<Self>]) -> Vec<(String, Value)>;

    /// The history's columns, the date first.
    fn columns() -> Vec<Column<Self>>;

    /// The columns that tell the groups apart in an export.
    fn group_columns() -> Vec<Column<Self>>;
}

/// One group's games, as places in the ledger, oldest first.
struct Selection<T> {
    entries: Arc<Vec<Entry<T>>>,
    places: Vec<usize>,
}

type Groups<T> = BTreeMap<<T as Report>::Group, Arc<Selection<T>>>;

/// The group that is `wanted` is there even if it has no games.
fn sort_into_groups<T: Report>(entries: &Arc<Vec<Entry<T>>>, wanted: T::Group) -> Groups<T> {
    let mut groups = BTreeMap::from([(wanted, Vec::new())]);
    for (place, entry) in entries.iter().enumerate() {
        groups.entry(entry.result.group()).or_default().push(place);
    }
    let select = |(group, mut places): (_, Vec<usize>)| {
        places.sort_by_key(|&place| entries[place].date);
        (group, Arc::new(Selection { entries: entries.clone(), places }))
    };
    groups.into_iter().map(select).collect()
}

type Review<T> = dyn Fn(&Entry<T>);

pub struct Records<T: Report> {
    ledger: Ledger<T>,
    review: Box<Review<T>>,
    ui: gtk::Builder,
    entries: RefCell<Arc<Vec<Entry<T>>>>,
    groups: RefCell<Groups<T>>,
    group: Cell<T::Group>,
    actions: Actions,
    reader: Job,
    summariser: Job,
    table: Cell<Option<history::Table>>,
}

impl<T: Report> Records<T> {
    /// Opens on `group`. Choosing a game that has a replay closes the window and calls `review`.
    pub fn present<P: Page + 'static, R: Stored>(
        page: &Rc<P>,
        ledger: &Ledger<T>,
        group: T::Group,
        review: fn(&Rc<P>, R, T),
    ) -> Rc<Self> {
        let (owner, source) = (Rc::downgrade(page), ledger.clone());
        let review = move |game: &Entry<T>| {
            let Some((page, id)) = owner.upgrade().zip(game.replay) else { return };
            let (replay, result) = (source.replay(id), game.result.clone());
            glib::spawn_future_local(async move {
                match replay.await {
                    Ok(replay) => review(&page, replay, result),
                    Err(trouble) => dialogs::warn(page.frame(), &trouble),
                }
            });
        };
        let records = Rc::new(Self {
            ledger: ledger.clone(),
            review: Box::new(review),
            ui: gtk::Builder::from_resource(&format!("{RESOURCES}/ui/records.ui")),
            entries: RefCell::default(),
            groups: RefCell::default(),
            group: Cell::new(group),
            actions: Actions::with_prefix("records"),
            reader: Job::default(),
            summariser: Job::default(),
            table: Cell::default(),
        });
        records.connect();
        records.reload();
        let window = records.window();
        // The window owns the records until it closes, which GTK does without a `hide` signal.
        let owner = Cell::new(Some(records.clone()));
        window.connect_unrealize(move |_| drop(owner.take()));
        dialogs::window_of(page.frame())
            .inspect(|parent| dialogs::attach(&window, parent, (840, 620)));
        window.present();
        records
    }

    /// Puts something of the game's own, such as an offer to import, above the records.
    pub fn add_banner(&self, banner: &impl IsA<gtk::Widget>) {
        self.part::<gtk::Box>("top").prepend(banner);
    }

    /// Reads the ledger again, and turns to `group`.
    pub fn reload_on(self: &Rc<Self>, group: T::Group) {
        self.group.set(group);
        self.reload();
    }

    fn reload(self: &Rc<Self>) {
        let (entries, wanted) = (self.ledger.entries(), self.group.get());
        let list = glib::clone!(
            #[weak(rename_to = records)]
            self,
            move |(groups, entries)| records.list_groups(groups, entries)
        );
        let sort = move |_: &_| {
            let entries = glib::MainContext::new().block_on(entries);
            (sort_into_groups(&entries, wanted), entries)
        };
        self.reader.start(sort, list);
    }

    fn part<W: IsA<glib::Object>>(&self, id: &str) -> W {
        self.ui.object(id).expect("records.ui has this object")
    }

    fn window(&self) -> adw::Window {
        self.part("window")
    }

    fn connect(self: &Rc<Self>) {
        self.actions.add(self, EXPORT, Self::export);
        self.actions.add(self, CLEAR, Self::confirm_clearing);
        self.actions.install(&self.window());
        let menu = gio::Menu::new();
        for (action, command) in self.actions.commands() {
            menu.append(Some(&(command.label)()), Some(&action));
        }
        let button: gtk::MenuButton = self.part("menu_button");
        button.set_menu_model(Some(&menu));
        accessible::name_menu_items(&button);

        let show = glib::clone!(
            #[weak(rename_to = records)]
            self,
            move || records.show()
        );
        self.part::<gtk::Stack>("pages").connect_visible_child_notify(glib::clone!(
            #[strong]
            show,
            move |_| show()
        ));
        self.part::<gtk::DropDown>("groups").connect_selected_item_notify(move |_| show());
    }

    fn list_groups(&self, groups: Groups<T>, entries: Arc<Vec<Entry<T>>>) {
        let titles: gtk::StringList = groups.keys().map(|&group| T::group_title(group)).collect();
        let selected = groups.range(..self.group.get()).count();
        for command in [EXPORT, CLEAR] {
            self.actions.enable(command, !entries.is_empty());
        }
        self.entries.replace(entries);
        self.groups.replace(groups);

        let chooser: gtk::DropDown = self.part("groups");
        let _shown_once = chooser.freeze_notify();
        chooser.set_model(Some(&titles));
        chooser.set_selected(selected as u32);
    }

    fn show(self: &Rc<Self>) {
        let selected = self.part::<gtk::DropDown>("groups").selected() as usize;
        let chosen = self.groups.borrow().clone().into_iter().nth(selected);
        let Some((group, selection)) = chosen else { return };
        self.group.set(group);
        let choose = glib::clone!(
            #[weak(rename_to = records)]
            self,
            move |entry: &Entry<T>| {
                if entry.replay.is_some() {
                    (records.review)(entry);
                    records.window().close();
                }
            }
        );
        let name = self.part::<gtk::Stack>("pages").visible_child_name().unwrap_or_default();
        let place: gtk::Box = self.part(&name);
        self.summariser.cancel();
        self.table.take();
        if selection.places.is_empty() {
            let empty = adw::StatusPage::builder().title(tr!("No Games Yet"));
            fill(&place, &empty.description(tr!("Finished games appear here.")).build());
        } else if name == "history" {
            let table = history::view(selection, choose);
            fill(&place, &table.widget);
            self.table.set(Some(table));
        } else {
            let show = move |summary: Summary<T>| fill(&place, &summary.view(choose));
            self.summariser.start(move |_| Summary::of(&selection), show);
        }
    }

    fn export(self: &Rc<Self>) {
        let (entries, name) =
            (self.entries.borrow().clone(), format!("flagstone-{}.csv", T::GAME.id()));
        dialogs::save_file(
            &self.part::<gtk::Stack>("pages"),
            &tr!("Export History"),
            &name,
            move |_| {
                let mut columns = T::columns();
                columns.splice(1..1, T::group_columns());
                table::csv(&columns, &entries).map_err(|error| error.to_string())
            },
        );
    }

    fn confirm_clearing(self: &Rc<Self>) {
        let body = trn!(
            "This deletes {n} game of {game}, with its replay and record. It cannot be undone.",
            "This deletes all {n} games of {game}, with their replays and records. It cannot be undone.",
            self.entries.borrow().len(),
            game = T::GAME.title(),
        );
        let clear = glib::clone!(
            #[weak(rename_to = records)]
            self,
            move || {
                records.ledger.clear();
                records.reload();
            }
        );
        dialogs::confirm(&self.window(), &tr!("Clear History?"), &body, &tr!("Clear"), clear);
    }
}

/// Replaces what `place` shows. A hidden table leaves by itself.
fn fill(place: &gtk::Box, content: &impl IsA<gtk::Widget>) {
    place.last_child().filter(gtk::Widget::get_visible).inspect(|old| place.remove(old));
    content.set_hexpand(true);
    place.append(content);
}
