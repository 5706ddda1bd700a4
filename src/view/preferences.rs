//! The Preferences window, and the rows that it and other forms are made of.

use adw::prelude::*;

use super::commands::Owner;
use super::{accessible, dialogs};
use glib::clone::Upgrade;

pub fn present(parent: &impl IsA<gtk::Window>, groups: Vec<adw::PreferencesGroup>) {
    present_titled(parent, &tr!("Preferences"), groups);
}

pub fn present_titled(
    parent: &impl IsA<gtk::Window>,
    title: &str,
    groups: Vec<adw::PreferencesGroup>,
) {
    let page = adw::PreferencesPage::new();
    groups.iter().for_each(|group| page.add(group));
    page.set_vexpand(true);
    let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
    content.append(&adw::HeaderBar::new());
    content.append(&page);
    // The preferences window of libadwaita 1.2 never frees its rows.
    let window = adw::Window::builder().title(title).content(&content).build();
    dialogs::attach(&window, parent.as_ref(), (540, 600));
    window.present();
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
    control.set_valign(gtk::Align::Center);
    row.add_suffix(control);
    row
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
    range: std::ops::RangeInclusive<u32>,
    value: u32,
) -> (gtk::Widget, gtk::SpinButton) {
    let spin = gtk::SpinButton::with_range((*range.start()).into(), (*range.end()).into(), 1.0);
    spin.set_value(value.into());
    spin.set_width_chars(4);
    accessible::set_name(&spin, title);
    let row = row(title, "", &spin);
    row.set_focusable(false);
    (row.upcast(), spin)
}
