//! Loading libadwaita's stylesheet and Flagstone's.

use std::env;

use anyhow::Result;
use gtk::{gdk, gio};

use super::RESOURCES;

const GTK_THEME: &str = "/org/gtk/libgtk/theme/Default/gtk.css";
const BLANK_THEME: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/blank-theme.gresource"));

/// GTK must have started. Left to the application, libadwaita would start after the icon theme had
/// loaded, and have it loaded again.
pub fn load() -> Result<()> {
    // GTK parses its own theme just before libadwaita replaces it, at a tenth of all the
    // start-up's cost. With `GTK_THEME` set, that theme stays in use.
    // The resources registered last win, and GTK's are registered by the first look at any.
    let replaced = env::var_os("GTK_THEME").is_none()
        && gio::resources_get_info(GTK_THEME, gio::ResourceLookupFlags::NONE).is_ok();
    let blank = gio::Resource::from_data(&glib::Bytes::from_static(BLANK_THEME))?;
    let blank = replaced.then_some(blank);
    blank.iter().for_each(gio::resources_register);
    adw::init()?;
    blank.iter().for_each(gio::resources_unregister);

    let style = gtk::CssProvider::new();
    style.load_from_resource(&format!("{RESOURCES}/style.css"));
    if let Some(display) = gdk::Display::default() {
        let priority = gtk::STYLE_PROVIDER_PRIORITY_APPLICATION;
        gtk::style_context_add_provider_for_display(&display, &style, priority);
    }
    Ok(())
}
