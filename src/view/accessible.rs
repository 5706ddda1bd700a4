//! Talking to assistive tools, on every GTK from 4.8 up.

use std::ffi::{c_char, c_int, c_void};

use glib::translate::ToGlibPtr;
use gtk::ffi;
use gtk::prelude::*;

use super::tree;

// GTK has had these since 4.0, but the gtk4 crate offers them only from 4.10.
unsafe extern "C" {
    fn gtk_accessible_update_property(accessible: *mut ffi::GtkWidget, first: c_int, ...);
    fn gtk_accessible_reset_relation(accessible: *mut ffi::GtkWidget, relation: c_int);
}

pub fn set_name(widget: &impl IsA<gtk::Widget>, name: &str) {
    set_text(widget.as_ref(), ffi::GTK_ACCESSIBLE_PROPERTY_LABEL, name);
}

pub fn set_description(widget: &impl IsA<gtk::Widget>, description: &str) {
    set_text(widget.as_ref(), ffi::GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description);
}

/// GTK 4.22 leaves the items of a menu without names: it points to labels that it then ignores.
pub fn name_menu_items(menu: &impl IsA<gtk::Widget>) {
    for child in tree::children(menu) {
        if child.type_().name() == "GtkModelButton" {
            // SAFETY: every widget is accessible.
            unsafe {
                gtk_accessible_reset_relation(
                    child.as_ptr(),
                    ffi::GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                )
            };
            set_name(&child, &child.property::<String>("text"));
        }
        name_menu_items(&child);
    }
}

fn set_text(widget: &gtk::Widget, property: c_int, text: &str) {
    let text = ToGlibPtr::<*const c_char>::to_glib_none(text);
    // SAFETY: every widget is accessible, both properties take one string, and -1 ends the list.
    unsafe { gtk_accessible_update_property(widget.as_ptr(), property, text.0, -1 as c_int) }
}

/// Has a screen reader say `message`. GTK can from 4.14; before that this does nothing.
pub fn announce(widget: &impl IsA<gtk::Widget>, message: &str) {
    type Announce = unsafe extern "C" fn(*mut ffi::GtkWidget, *const c_char, c_int);
    const MEDIUM_PRIORITY: c_int = 1;
    let message = ToGlibPtr::<*const c_char>::to_glib_none(message);
    // SAFETY: the symbol is null or GTK's function, which has the signature of `Announce`.
    unsafe {
        let symbol = libc::dlsym(libc::RTLD_DEFAULT, c"gtk_accessible_announce".as_ptr());
        if let Some(announce) = std::mem::transmute::<*mut c_void, Option<Announce>>(symbol) {
            announce(widget.as_ref().as_ptr(), message.0, MEDIUM_PRIORITY);
        }
    }
}
