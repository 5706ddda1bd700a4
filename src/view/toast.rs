//! The one toast of a window, whose words change when there is more to say.
//!
//! It shows at the top, clear of the coach's line. It is not an `AdwToast`: in libadwaita 1.2
//! one that is dismissed while it slides in is used after it has been freed.

use std::cell::RefCell;
use std::time::Duration;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::accessible;
use super::coach_line::LEAST_CHARS;
use super::timer::Timer;

const BRIEF: Duration = Duration::from_secs(3);
const LONG: Duration = Duration::from_secs(12);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Notice,
    Warning,
    /// Said only once, so it stays above whatever is said next.
    Report,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/org/flagstone/Flagstone/ui/toast.ui")]
    pub struct Toast {
        #[template_child]
        pub label: TemplateChild<gtk::Label>,
        pub reports: RefCell<Vec<String>>,
        pub timer: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Toast {
        const NAME: &'static str = "FlagstoneToast";
        type Type = super::Toast;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("toast.dismiss", None, |toast, _, _| toast.dismiss());
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Toast {}
    impl WidgetImpl for Toast {}
    impl BoxImpl for Toast {}
}

glib::wrapper! {
    pub struct Toast(ObjectSubclass<imp::Toast>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Toast {
    fn say(&self, text: &str, weight: Weight) {
        let imp = self.imp();
        let mut lines = imp.reports.borrow().clone();
        lines.push(text.replace('\0', ""));
        let words = lines.join("\n");
        imp.label.set_label(&words);
        imp.label.set_width_chars(LEAST_CHARS.min(words.chars().count() as i32));
        let time = if weight == Weight::Notice && lines.len() == 1 { BRIEF } else { LONG };
        if weight == Weight::Report {
            imp.reports.replace(lines);
        }
        let toast = self.downgrade();
        imp.timer.set(time, move || toast.upgrade().iter().for_each(Self::dismiss));
        self.set_visible(true);
    }

    fn dismiss(&self) {
        self.imp().reports.take();
        self.imp().timer.stop();
        self.set_visible(false);
    }
}

/// Shows `text` on the `GtkOverlay` that holds `widget`.
pub fn show(widget: &impl IsA<gtk::Widget>, text: &str, weight: Weight) {
    let overlay = widget.ancestor(gtk::Overlay::static_type()).and_downcast::<gtk::Overlay>();
    let Some(overlay) = overlay else { return };
    let toast = overlay.last_child().and_downcast().unwrap_or_else(|| {
        let toast: Toast = glib::Object::new();
        overlay.add_overlay(&toast);
        toast
    });
    toast.say(text, weight);
    accessible::announce(widget, text);
}
