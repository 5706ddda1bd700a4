//! The controls of a review: play, step, speed, and a scrubber with marks and a graph.

mod timeline;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::gdk;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

pub use timeline::{Mark, MarkKind, Moment};

use super::accessible;
use super::board::Theme;
use timeline::Timeline;

const SPEEDS: [f64; 5] = [1.0, 2.0, 4.0, 8.0, 0.5];
/// From the scale's edge to the start of its trough.
const INSET: i32 = 12;
const MARK_SIDE: i32 = 16;
const GRAPH_HEIGHT: i32 = 48;

type Listener = dyn Fn(Moment);

/// The keys of [`ReviewBar::handle_key`], for the list of shortcuts.
pub fn keys() -> Vec<(String, &'static str)> {
    vec![
        (tr!("Play or pause"), "space"),
        (tr!("Step"), "Left Right"),
        (tr!("Previous or next mark"), "Up Down"),
        (tr!("Start or end"), "Home End"),
    ]
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/org/flagstone/Flagstone/ui/review-bar.ui")]
    pub struct ReviewBar {
        #[template_child]
        pub marks: TemplateChild<gtk::Overlay>,
        #[template_child]
        pub graph: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub scale: TemplateChild<gtk::Scale>,
        #[template_child]
        pub play: TemplateChild<gtk::Button>,
        #[template_child]
        pub speed: TemplateChild<gtk::Button>,

        pub(super) timeline: RefCell<Timeline>,
        pub mark_buttons: RefCell<Vec<(gtk::Button, usize)>>,
        pub marked_steps: RefCell<Vec<usize>>,
        pub moment: Cell<Moment>,
        pub speed_index: Cell<usize>,
        pub playing: RefCell<Option<gtk::TickCallbackId>>,
        pub listener: RefCell<Option<Rc<Listener>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewBar {
        const NAME: &'static str = "FlagstoneReviewBar";
        type Type = super::ReviewBar;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ReviewBar {}

    impl WidgetImpl for ReviewBar {
        fn unmap(&self) {
            self.obj().set_playing(false);
            self.parent_unmap();
        }
    }

    impl BoxImpl for ReviewBar {}
}

glib::wrapper! {
    pub struct ReviewBar(ObjectSubclass<imp::ReviewBar>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

#[gtk::template_callbacks]
impl ReviewBar {
    /// `times` says when each step was taken, in rising milliseconds. `show` hears each seek.
    /// Closing activates the game's [`super::commands::BACK`].
    pub fn new<P: 'static>(times: Vec<u32>, page: &Rc<P>, show: fn(&Rc<P>, Moment)) -> Self {
        let bar: Self = glib::Object::new();
        let (imp, page) = (bar.imp(), Rc::downgrade(page));
        imp.timeline.replace(Timeline(times));
        imp.listener.replace(Some(Rc::new(move |moment| {
            page.upgrade().iter().for_each(|p| show(p, moment))
        })));
        let length = f64::from(imp.timeline.borrow().length_ms().max(1));
        imp.scale.set_direction(gtk::TextDirection::Ltr);
        imp.scale.set_range(0.0, length);
        imp.scale.set_increments(length / 100.0, length / 10.0);
        imp.marks.connect_get_child_position(glib::clone!(
            #[weak]
            bar,
            #[upgrade_or]
            None,
            move |marks, button| {
                let step = bar.imp().mark_buttons.borrow().iter().find(|mark| mark.0 == *button)?.1;
                let along =
                    bar.imp().timeline.borrow().share(step) * f64::from(marks.width() - 2 * INSET);
                let side = |orientation| button.measure(orientation, -1).0.max(MARK_SIDE);
                let (width, height) =
                    (side(gtk::Orientation::Horizontal), side(gtk::Orientation::Vertical));
                Some(gdk::Rectangle::new(
                    INSET + along as i32 - width / 2,
                    marks.height() - height,
                    width,
                    height,
                ))
            }
        ));
        bar.show_speed();
        bar.set_playing(false);
        bar
    }

    pub fn moment(&self) -> Moment {
        self.imp().moment.get()
    }

    pub fn is_playing(&self) -> bool {
        self.imp().playing.borrow().is_some()
    }

    /// Stops, and shows the position after so many steps.
    pub fn seek(&self, step: usize) {
        self.set_playing(false);
        let moment = self.imp().timeline.borrow().at_step(step);
        self.go(moment);
    }

    /// Left and Right step, Home and End jump, Space plays, and Up and Down go from mark to mark.
    pub fn handle_key(&self, key: gdk::Key) -> bool {
        let now = self.moment().step;
        let marks = self.imp().marked_steps.borrow().clone();
        match key {
            gdk::Key::Left => self.step_back(),
            gdk::Key::Right => self.step_forward(),
            gdk::Key::Home => self.seek(0),
            gdk::Key::End => self.seek(usize::MAX),
            gdk::Key::Up => {
                self.seek(marks.into_iter().filter(|&step| step < now).max().unwrap_or(now))
            }
            gdk::Key::Down => {
                self.seek(marks.into_iter().filter(|&step| step > now).min().unwrap_or(now))
            }
            gdk::Key::space => self.toggle_playing(),
            _ => return false,
        }
        true
    }

    /// Of marks that crowd each other only the gravest shows, but the keys visit them all.
    pub fn set_marks(&self, marks: &[Mark]) {
        let imp = self.imp();
        imp.mark_buttons.take().iter().for_each(|(button, _)| imp.marks.remove_overlay(button));
        imp.marked_steps.replace(marks.iter().map(|mark| mark.step).collect());
        let shown = imp.timeline.borrow().with_room(marks);
        for &Mark { step, kind, ref label } in shown.into_iter().rev() {
            let (sign, class) = kind.style();
            let button =
                gtk::Button::builder().child(&gtk::Label::new(Some(sign))).tooltip_text(label);
            let button = button.css_classes(["timeline-mark", class]).focus_on_click(false).build();
            accessible::set_name(&button, label);
            button.connect_clicked(glib::clone!(
                #[weak(rename_to = bar)]
                self,
                move |_| bar.seek(step)
            ));
            imp.mark_buttons.borrow_mut().push((button.clone(), step));
            imp.marks.add_overlay(&button);
        }
    }

    /// Graphs a value from -1 to 1 for the start and for each step after it.
    pub fn set_graph(&self, values: Vec<f32>, description: &str) {
        let (graph, timeline) = (&self.imp().graph, self.imp().timeline.borrow().clone());
        graph.set_content_height(GRAPH_HEIGHT);
        graph.set_tooltip_text(Some(description));
        graph.set_draw_func(move |_, cr, width, height| {
            cr.translate(INSET.into(), 0.0);
            timeline.draw_graph(
                &values,
                cr,
                ((width - 2 * INSET).into(), height.into()),
                Theme::current().accent(),
            );
        });
    }

    /// Plays from the current moment, or from the start if that is the end.
    pub fn set_playing(&self, playing: bool) {
        let imp = self.imp();
        if let Some(ticks) = imp.playing.take() {
            ticks.remove();
        }
        let (icon, name) = match playing {
            true => ("media-playback-pause-symbolic", tr!("Pause Replay")),
            false => ("media-playback-start-symbolic", tr!("Play Replay")),
        };
        imp.play.set_icon_name(icon);
        imp.play.set_tooltip_text(Some(&name));
        accessible::set_name(&*imp.play, &name);
        if playing {
            let from = if self.at_end() { 0 } else { self.moment().ms };
            let (began, speed) = (glib::monotonic_time(), SPEEDS[imp.speed_index.get()]);
            imp.playing.replace(Some(self.add_tick_callback(move |bar, _| {
                let played = (glib::monotonic_time() - began) as f64 / 1000.0 * speed;
                bar.go_to_time(f64::from(from) + played);
                glib::ControlFlow::Continue
            })));
        }
    }

    #[template_callback]
    fn toggle_playing(&self) {
        self.set_playing(!self.is_playing());
        self.go(self.moment());
    }

    #[template_callback]
    fn step_back(&self) {
        self.seek(self.moment().step.saturating_sub(1));
    }

    #[template_callback]
    fn step_forward(&self) {
        self.seek(self.moment().step + 1);
    }

    #[template_callback]
    fn next_speed(&self) {
        self.imp().speed_index.update(|index| (index + 1) % SPEEDS.len());
        self.show_speed();
        self.set_playing(self.is_playing());
    }

    #[template_callback]
    fn scrubbed(&self, _scroll: gtk::ScrollType, ms: f64) -> bool {
        self.set_playing(false);
        self.go_to_time(ms);
        true
    }

    fn show_speed(&self) {
        self.imp().speed.set_label(&format!("{}×", SPEEDS[self.imp().speed_index.get()]));
    }

    fn at_end(&self) -> bool {
        self.moment().step == self.imp().timeline.borrow().0.len()
    }

    fn go_to_time(&self, ms: f64) {
        let moment = self.imp().timeline.borrow().at_time(ms as u32);
        if moment.step == self.imp().timeline.borrow().0.len() {
            self.set_playing(false);
        }
        self.go(moment);
    }

    fn go(&self, moment: Moment) {
        self.imp().moment.set(moment);
        self.imp().scale.set_value(moment.ms.into());
        let listener = self.imp().listener.borrow().clone();
        listener.inspect(|show| show(moment));
    }
}
