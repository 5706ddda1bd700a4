//! Toasts, dialogs and the file chooser. Later GTKs deprecate some of these, so they stay here.

use std::cell::Cell;
use std::path::Path;

use adw::prelude::*;
use gtk::gio;

use super::toast::{self, Weight};
use crate::APP_ID;

const FORM_WIDTH: i32 = 300;

pub fn window_of(widget: &impl IsA<gtk::Widget>) -> Option<gtk::Window> {
    widget.root().and_downcast()
}

pub fn any_is_open() -> bool {
    let windows = gtk::Window::list_toplevels().into_iter();
    windows
        .filter_map(|it| it.downcast().ok())
        .any(|it: gtk::Window| it.is_modal() && it.is_visible())
}

/// Confirms something that has no other visible effect, in a toast above `widget`.
pub fn notify(widget: &impl IsA<gtk::Widget>, text: &str) {
    toast::show(widget, text, Weight::Notice);
}

/// Says that something went wrong, without stopping play.
pub fn warn(widget: &impl IsA<gtk::Widget>, text: &str) {
    toast::show(widget, text, Weight::Warning);
}

/// Like [`warn`], for something that is said only once: no later toast cuts it short.
pub fn report(widget: &impl IsA<gtk::Widget>, text: &str) {
    toast::show(widget, text, Weight::Report);
}

/// `name` is empty for something pasted or dropped.
pub fn cannot_open(widget: &impl IsA<gtk::Widget>, name: &str, cause: &str) {
    let text = match name {
        "" => tr!("That cannot be opened: {cause}", cause = cause),
        _ => tr!("“{file}” cannot be opened: {cause}", file = name, cause = cause),
    };
    warn(widget, &text);
}

pub fn copy(widget: &impl IsA<gtk::Widget>, text: &str) {
    widget.clipboard().set_text(text);
    notify(widget, &tr!("Copied to the clipboard"));
}

/// Makes `window` a dialog of `parent`, no wider than it, that Escape closes.
pub fn attach(window: &adw::Window, parent: &gtk::Window, (width, height): (i32, i32)) {
    window.set_transient_for(Some(parent));
    window.set_modal(true);
    window.set_destroy_with_parent(true);
    window.set_default_size(width.min(parent.width()), height);
    let escape = gtk::KeyvalTrigger::new(gtk::gdk::Key::Escape, gtk::gdk::ModifierType::empty());
    let keys = gtk::ShortcutController::new();
    keys.add_shortcut(gtk::Shortcut::new(
        Some(escape),
        Some(gtk::NamedAction::new("window.close")),
    ));
    window.add_controller(keys);
}

/// Asks before something that cannot be undone.
pub fn confirm(
    widget: &impl IsA<gtk::Widget>,
    heading: &str,
    body: &str,
    verb: &str,
    then: impl Fn() + 'static,
) {
    let dialog = question(widget, heading, verb, adw::ResponseAppearance::Destructive, then);
    dialog.set_body(body);
    dialog.present();
}

/// Asks for the choices in `form` before a game starts. The dialog's response is named `accept`.
pub fn ask(
    widget: &impl IsA<gtk::Widget>,
    heading: &str,
    form: &impl IsA<gtk::Widget>,
    verb: &str,
    then: impl Fn() + 'static,
) {
    let dialog = question(widget, heading, verb, adw::ResponseAppearance::Suggested, then);
    dialog.set_default_response(Some("accept"));
    // A note that appears in the form wraps, and does not widen the dialog.
    dialog.set_extra_child(Some(
        &adw::Clamp::builder()
            .child(form)
            .maximum_size(FORM_WIDTH)
            .tightening_threshold(FORM_WIDTH)
            .build(),
    ));
    dialog.present();
}

fn question(
    widget: &impl IsA<gtk::Widget>,
    heading: &str,
    verb: &str,
    appearance: adw::ResponseAppearance,
    then: impl Fn() + 'static,
) -> adw::MessageDialog {
    let dialog = adw::MessageDialog::new(window_of(widget).as_ref(), Some(heading), None);
    dialog.set_title(Some(heading));
    dialog.add_responses(&[("cancel", &tr!("Cancel")), ("accept", verb)]);
    dialog.set_response_appearance("accept", appearance);
    dialog.set_close_response("cancel");
    dialog.connect_response(Some("accept"), move |_, _| then());
    dialog
}

pub fn choose_file(widget: &impl IsA<gtk::Widget>, then: impl FnOnce(gio::File) + 'static) {
    run_chooser(chooser(widget, &tr!("Open"), gtk::FileChooserAction::Open), then);
}

/// Asks where to save, and writes what `content` gives for that path, whose ending may choose a
/// format. `content` runs off the main thread.
pub fn save_file(
    widget: &impl IsA<gtk::Widget>,
    title: &str,
    name: &str,
    content: impl FnOnce(&Path) -> Result<Vec<u8>, String> + Send + 'static,
) {
    let chooser = chooser(widget, title, gtk::FileChooserAction::Save);
    chooser.set_current_name(name);
    let widget = widget.as_ref().clone();
    run_chooser(chooser, move |file| {
        let name = file.basename().unwrap_or_default();
        let shown = name.display().to_string();
        let written = gio::spawn_blocking(move || {
            let bytes = content(&name)?;
            let flags = gio::FileCreateFlags::NONE;
            file.replace_contents(&bytes, None, false, flags, gio::Cancellable::NONE)
                .map_err(|error| error.to_string())
        });
        glib::spawn_future_local(async move {
            match written.await {
                Ok(Err(cause)) => warn(
                    &widget,
                    &tr!("“{file}” cannot be saved: {cause}", file = shown, cause = cause),
                ),
                _ => notify(&widget, &tr!("Saved “{file}”", file = shown)),
            }
        });
    });
}

fn chooser(
    widget: &impl IsA<gtk::Widget>,
    title: &str,
    action: gtk::FileChooserAction,
) -> gtk::FileChooserNative {
    let chooser =
        gtk::FileChooserNative::new(Some(title), window_of(widget).as_ref(), action, None, None);
    chooser.set_modal(true);
    chooser
}

fn run_chooser(chooser: gtk::FileChooserNative, then: impl FnOnce(gio::File) + 'static) {
    // GTK keeps no reference to a native dialog, so the handler holds one until it has answered.
    let pending = Cell::new(Some((chooser.clone(), then)));
    chooser.connect_response(move |_, response| {
        let Some((chooser, then)) = pending.take() else { return };
        chooser
            .file()
            .filter(|_| response == gtk::ResponseType::Accept)
            .into_iter()
            .next()
            .map(then);
    });
    chooser.show();
}

pub fn about(parent: &impl IsA<gtk::Window>) {
    // The icon is not installed when the program runs from a build folder.
    let icons = gtk::IconTheme::for_display(&WidgetExt::display(parent.as_ref()));
    if !icons.has_icon(APP_ID) {
        icons.add_resource_path(&format!("{}/icons", super::RESOURCES));
    }
    adw::AboutWindow::builder()
        .transient_for(parent)
        .application_name(tr!("Flagstone"))
        .application_icon(APP_ID)
        .version(env!("CARGO_PKG_VERSION"))
        .developer_name(tr!("The Flagstone contributors"))
        .comments(tr!("Mines, Slide and Gomoku, with a coach"))
        .license_type(gtk::License::MitX11)
        .build()
        .present();
}
