//! The line under the board, where the coach gives hints and results.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use gtk::pango;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::accessible;
use super::commands::Command;

/// Below this width the buttons get a row of their own.
const NARROW: i32 = 520;
/// Without a least width, GTK measures a label that wraps at one letter a line, which is slow.
pub const LEAST_CHARS: i32 = 16;
const GAP: i32 = 6;
const BETWEEN_FIGURES: &str = " · ";
/// In pixels: the desktop's usual 11 points.
const USUAL_FONT_SIZE: i32 = 15;
/// A button that takes the place of another ignores the rest of a double click on that one.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// What the coach says. All of it is plain text, never markup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    headline: String,
    detail: String,
    buttons: Vec<Reply>,
    quiet: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Reply {
    label: String,
    action: String,
    suggested: bool,
}

impl Message {
    pub fn new(headline: String, detail: String) -> Self {
        Self { headline, detail, ..Self::default() }
    }

    /// For a detail that is a list of short figures. Its lines break only between them.
    pub fn with_figures(headline: String, figures: &[String]) -> Self {
        Self::new(headline, figures.join(BETWEEN_FIGURES))
    }

    /// Adds a button for one of the game's commands.
    #[must_use]
    pub fn offer(self, command: Command) -> Self {
        self.with_button(command, false)
    }

    /// Adds the button that most players will want.
    #[must_use]
    pub fn suggest(self, command: Command) -> Self {
        self.with_button(command, true)
    }

    /// Keeps a screen reader from reading this out unasked.
    #[must_use]
    pub fn quietly(self) -> Self {
        Self { quiet: true, ..self }
    }

    fn with_button(mut self, command: Command, suggested: bool) -> Self {
        self.buttons.push(Reply { label: (command.label)(), action: command.in_game(), suggested });
        self
    }
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct CoachLine {
        pub headline: gtk::Label,
        pub detail: gtk::Label,
        pub buttons: gtk::Box,
        pub message: RefCell<Message>,
        pub last_click: RefCell<Option<(String, Instant)>>,
        /// The height of a line of text, and the font it was measured in.
        pub line_height: Cell<(i32, u32)>,
    }

    impl CoachLine {
        fn line_height(&self) -> i32 {
            let context = self.obj().pango_context();
            if self.line_height.get().1 != context.serial() {
                // A translation may bring a taller font than the desktop's own.
                let sample = self.obj().create_pango_layout(Some(&tr!("Play Again")));
                self.line_height.set((sample.pixel_size().1, context.serial()));
            }
            self.line_height.get().0
        }

        /// A button's padding is 5 px above and below a line of at least 24.
        fn button_height(&self) -> i32 {
            self.line_height().max(24) + 10
        }
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CoachLine {
        const NAME: &'static str = "FlagstoneCoachLine";
        type Type = super::CoachLine;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("coach");
        }
    }

    impl ObjectImpl for CoachLine {
        fn constructed(&self) {
            self.parent_constructed();
            for (label, class) in [(&self.headline, "heading"), (&self.detail, "detail")] {
                label.set_xalign(0.0);
                label.set_ellipsize(pango::EllipsizeMode::End);
                label.add_css_class(class);
                label.set_parent(&*self.obj());
            }
            self.detail.set_wrap(true);
            self.detail.set_wrap_mode(pango::WrapMode::WordChar);
            self.detail.set_lines(3);
            self.detail.set_width_chars(LEAST_CHARS);
            self.buttons.set_spacing(GAP);
            self.buttons.set_parent(&*self.obj());
        }

        fn dispose(&self) {
            while let Some(child) = self.obj().first_child() {
                child.unparent();
            }
        }
    }

    impl WidgetImpl for CoachLine {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: gtk::Orientation, width: i32) -> (i32, i32, i32, i32) {
            let text = self.line_height() * 15 / 4;
            let length = match orientation {
                gtk::Orientation::Horizontal => 0,
                _ if (0..self.obj().for_font(NARROW)).contains(&width) => {
                    text + GAP + self.button_height()
                }
                _ => text,
            };
            (length, length, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            let mirrored = self.obj().direction() == gtk::TextDirection::Rtl;
            let put = |widget: &gtk::Widget, x: i32, y: i32, wide: i32, high: i32| {
                let x = if mirrored { width - x - wide } else { x };
                widget.size_allocate(&gtk::Allocation::new(x, y, wide, high), -1);
            };
            let narrow = width < self.obj().for_font(NARROW);
            let (least, natural, ..) = self.buttons.measure(gtk::Orientation::Horizontal, -1);
            let buttons = natural.min(if narrow { width } else { width * 3 / 5 }).max(least);
            let high = self
                .button_height()
                .max(self.buttons.measure(gtk::Orientation::Vertical, buttons).0);
            let (text_width, text_height, top) = match narrow {
                true => (width, height - high - GAP, height - high),
                false => (width - buttons - 2 * GAP, height, (height - high) / 2),
            };
            put(self.buttons.as_ref(), width - buttons, top, buttons, high);

            let [headline, detail] = [&self.headline, &self.detail].map(|label| {
                let empty = label.label().is_empty();
                (label.measure(gtk::Orientation::Vertical, text_width).1, empty)
            });
            let top = (text_height - headline.0 - if detail.1 { 0 } else { detail.0 }) / 2;
            put(self.headline.as_ref(), 0, top, text_width, headline.0);
            put(self.detail.as_ref(), 0, top + headline.0, text_width, detail.0);
            for label in [&self.headline, &self.detail] {
                label.set_tooltip_text(
                    label.layout().is_ellipsized().then(|| label.label()).as_deref(),
                );
            }
        }
    }
}

glib::wrapper! {
    pub struct CoachLine(ObjectSubclass<imp::CoachLine>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for CoachLine {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl CoachLine {
    /// Shows a message. Saying the same thing again costs nothing.
    pub fn say(&self, message: Message) {
        let imp = self.imp();
        let old = imp.message.replace(message.clone());
        if old.buttons != message.buttons {
            self.show_buttons(&message.buttons);
        }
        if (&old.headline, &old.detail) != (&message.headline, &message.detail) {
            imp.headline.set_label(&message.headline);
            imp.detail.set_label(&message.detail);
            imp.detail.set_attributes(keep_figures_whole(&message.detail).as_ref());
            if !message.quiet && !message.headline.is_empty() && self.is_mapped() {
                accessible::announce(self, &format!("{}\n{}", message.headline, message.detail));
            }
        }
    }

    /// A width that suits the usual font, made larger for large text.
    pub fn for_font(&self, width: i32) -> i32 {
        let size = self.pango_context().font_description().map_or(0, |font| font.size());
        width * (size / pango::SCALE).max(USUAL_FONT_SIZE) / USUAL_FONT_SIZE
    }

    fn show_buttons(&self, replies: &[Reply]) {
        let row = &self.imp().buttons;
        if row.focus_child().is_some() {
            self.parent().map(|frame| frame.grab_focus());
        }
        while let Some(button) = row.first_child() {
            row.remove(&button);
        }
        for reply in replies {
            let button = gtk::Button::builder().label(&reply.label).focus_on_click(false).build();
            if let Some(label) = button.child().and_downcast::<gtk::Label>() {
                label.set_ellipsize(pango::EllipsizeMode::End);
            }
            if reply.suggested {
                button.add_css_class("suggested-action");
            }
            let action = reply.action.clone();
            button.connect_clicked(glib::clone!(
                #[weak(rename_to = line)]
                self,
                move |_| line.choose(&action)
            ));
            row.append(&button);
        }
    }

    fn choose(&self, action: &str) {
        let last = self.imp().last_click.take();
        if last.is_none_or(|(other, when)| other == action || when.elapsed() > DOUBLE_CLICK) {
            self.imp().last_click.replace(Some((action.to_owned(), Instant::now())));
            self.activate_action(action, None).ok();
        }
    }
}

fn keep_figures_whole(detail: &str) -> Option<pango::AttrList> {
    let mut attributes = detail.contains(BETWEEN_FIGURES).then(pango::AttrList::new)?;
    let mut start = 0;
    for figure in detail.split_inclusive(BETWEEN_FIGURES) {
        let mut whole = pango::AttrInt::new_allow_breaks(false);
        whole.set_start_index(start);
        whole.set_end_index(start + figure.trim_end().len() as u32);
        attributes.insert(whole);
        start += figure.len() as u32;
    }
    Some(attributes)
}
