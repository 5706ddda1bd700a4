//! The Preferences window, and the rows that it and other forms are made of.

use std::ops::RangeInclusive;

use adw::prelude::*;
use glib::clone::Upgrade;

use super::coach_line::LEAST_CHARS;
use super::commands::Owner;
use super::{accessible, dialogs, slices, tree};
use crate::model::grid::Size;

pub fn present(parent: &impl IsA<gtk::Window>, groups: Vec<adw::PreferencesGroup>) {
    present_titled(parent, &tr!("Preferences"), groups.into_iter());
}

pub fn present_titled(
    parent: &impl IsA<gtk::Window>,
    title: &str,
    groups: impl Iterator<Item = adw::PreferencesGroup> + 'static,
) {
    let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
    content.append(&adw::HeaderBar::new());
    content.append(&page(groups));
    // The preferences window of libadwaita 1.2 never frees its rows.
    let window = adw::Window::builder().title(title).content(&content).build();
    dialogs::attach(&window, parent.as_ref(), (540, 600));
    window.present();
}

/// A page that gains one of `groups` with each frame.
pub fn page(groups: impl Iterator<Item = adw::PreferencesGroup> + 'static) -> adw::PreferencesPage {
    let page = adw::PreferencesPage::builder().vexpand(true).build();
    slices::each_frame(&page, groups, |page, group| page.add(&group));
    page
}

pub fn group(title: &str, rows: impl IntoIterator<Item = gtk::Widget>) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder().title(glib::markup_escape_text(title)).build();
    rows.into_iter().for_each(|row| group.add(&row));
    group
}

/// A row with a control at its end.
pub fn row(title: &str, subtitle: &str, control: &impl IsA<gtk::Widget>) -> adw::ActionRow {
    let row = adw::ActionRow::builder().use_markup(false).build();
    row.set_title(title);
    row.set_subtitle(subtitle);
    subtitle_of(row.upcast_ref()).inspect(|label| label.set_width_chars(LEAST_CHARS));
    control.set_valign(gtk::Align::Center);
    row.add_suffix(control);
    row
}

fn subtitle_of(widget: &gtk::Widget) -> Option<gtk::Label> {
    let own = widget.downcast_ref::<gtk::Label>().filter(|it| it.has_css_class("subtitle"));
    own.cloned().or_else(|| tree::children(widget).find_map(|child| subtitle_of(&child)))
}

pub fn switch<O: Owner>(
    owner: &O,
    title: &str,
    subtitle: &str,
    on: bool,
    set: impl Fn(&O, bool) + 'static,
) -> gtk::Widget {
    let (switch, owner) = (gtk::Switch::builder().active(on).build(), owner.downgrade());
    switch.connect_active_notify(move |switch| {
        owner.upgrade().iter().for_each(|owner| set(owner, switch.is_active()))
    });
    let row = row(title, subtitle, &switch);
    row.set_activatable_widget(Some(&switch));
    row.upcast()
}

pub fn choice<O: Owner, T: Copy + PartialEq + 'static>(
    owner: &O,
    title: &str,
    options: Vec<(T, String)>,
    chosen: T,
    set: impl Fn(&O, T) + 'static,
) -> gtk::Widget {
    let labels: gtk::StringList = options.iter().map(|option| option.1.clone()).collect();
    let row =
        adw::ComboRow::builder().title(glib::markup_escape_text(title)).model(&labels).build();
    row.set_selected(options.iter().position(|option| option.0 == chosen).unwrap_or(0) as u32);
    let owner = owner.downgrade();
    row.connect_selected_notify(move |row| {
        if let (Some(owner), Some(option)) = (owner.upgrade(), options.get(row.selected() as usize))
        {
            set(&owner, option.0);
        }
    });
    row.upcast()
}

/// A row for a whole number, and the button to read it from.
pub fn number(
    title: &str,
    range: RangeInclusive<u32>,
    value: u32,
) -> (gtk::Widget, gtk::SpinButton) {
    let spin = gtk::SpinButton::with_range((*range.start()).into(), (*range.end()).into(), 1.0);
    spin.set_value(value.into());
    spin.set_width_chars(4);
    spin.delegate().and_downcast::<gtk::Text>().inspect(|text| text.set_activates_default(true));
    accessible::set_name(&spin, title);
    let row = row(title, "", &spin);
    row.set_focusable(false);
    (row.upcast(), spin)
}

/// The width and height that two rows of a form hold.
#[derive(Clone)]
pub struct ChosenSize([glib::WeakRef<gtk::SpinButton>; 2]);

impl ChosenSize {
    pub fn get(&self) -> Size {
        let [width, height] =
            self.0.each_ref().map(|spin| spin.upgrade().as_ref().map_or(1, typed));
        Size::new(width as u8, height as u8)
    }

    pub fn buttons(&self) -> impl Iterator<Item = gtk::SpinButton> {
        self.0.iter().filter_map(glib::WeakRef::upgrade)
    }
}

pub fn size_rows(size: Size, sides: RangeInclusive<u8>) -> ([gtk::Widget; 2], ChosenSize) {
    let sides = u32::from(*sides.start())..=u32::from(*sides.end());
    let rows = [(tr!("Width"), size.width), (tr!("Height"), size.height)]
        .map(|(title, cells)| number(&title, sides.clone(), cells.into()));
    let chosen = ChosenSize(rows.each_ref().map(|row| row.1.downgrade()));
    (rows.map(|row| row.0), chosen)
}

/// A number that was typed counts even if its field still has the focus.
pub fn typed(spin: &gtk::SpinButton) -> u32 {
    spin.update();
    spin.value() as u32
}
