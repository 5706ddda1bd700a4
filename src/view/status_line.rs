//! The line above the board: a count, what is being played, and the clock.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::accessible;
use super::timer::Timer;
use crate::model::clock::{self, Clock};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/org/flagstone/Flagstone/ui/status-line.ui")]
    pub struct StatusLine {
        #[template_child]
        pub emblem: TemplateChild<adw::Bin>,
        #[template_child]
        pub count: TemplateChild<gtk::Label>,
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub progress: TemplateChild<gtk::Label>,
        pub tick: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StatusLine {
        const NAME: &'static str = "FlagstoneStatusLine";
        type Type = super::StatusLine;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for StatusLine {}
    impl WidgetImpl for StatusLine {}
    impl BinImpl for StatusLine {}
}

glib::wrapper! {
    pub struct StatusLine(ObjectSubclass<imp::StatusLine>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for StatusLine {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl StatusLine {
    /// Puts a picture or a button before the count. `meaning` tells assistive tools what is counted.
    pub fn set_emblem(&self, emblem: &impl IsA<gtk::Widget>, meaning: &str) {
        self.imp().emblem.set_child(Some(emblem));
        accessible::set_description(&*self.imp().count, meaning);
    }

    pub fn set_count(&self, text: &str) {
        self.imp().count.set_label(text);
    }

    pub fn set_title(&self, text: &str) {
        self.imp().title.set_label(text);
    }

    /// Shows fixed text where the clock goes.
    pub fn set_progress(&self, text: &str) {
        self.imp().tick.stop();
        self.imp().progress.set_label(text);
    }

    /// Shows a clock. While it runs, a timeout refreshes the label at each whole second.
    pub fn set_clock(&self, clock: Clock) {
        let ms = clock.ms();
        self.set_progress(&clock::minutes_and_seconds(ms));
        if clock.is_running() {
            let next_second = Duration::from_millis(u64::from(1000 - ms % 1000));
            let refresh = glib::clone!(
                #[weak(rename_to = line)]
                self,
                move || line.set_clock(clock)
            );
            self.imp().tick.set(next_second, refresh);
        }
    }
}
