//! What every game shows: a status line, the board, a bar of tools and the coach's line.
//!
//! It lets the live game run only while it is in sight, and draws the curtain over a paused one.
//! The lines have heights of their own, whatever they say, so no cell ever moves during play.

use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use gtk::subclass::prelude::*;

use super::board::Surface;
use super::coach_line::CoachLine;
use super::commands::PAUSE;
use super::review_bar::ReviewBar;
use super::status_line::StatusLine;
use crate::model::live::{LiveGame, LiveGameProperties};

const MARGIN: i32 = 12;
/// The lines are as wide as the board, but not less than this where the window has room.
const LINE_WIDTH: i32 = 560;
const SMALLEST: (i32, i32) = (360, 280);

/// What the board shows.
pub enum Scene {
    Play,
    /// The bar goes between the board and the coach's line.
    Review(ReviewBar),
    Edit,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Frame {
        pub game: OnceCell<LiveGame>,
        pub game_aside: Cell<bool>,
        pub status: StatusLine,
        pub scroller: gtk::ScrolledWindow,
        pub curtain: OnceCell<gtk::Box>,
        pub tools: adw::Bin,
        pub coach: CoachLine,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Frame {
        const NAME: &'static str = "FlagstoneFrame";
        type Type = super::Frame;
        type ParentType = gtk::Widget;
    }

    impl ObjectImpl for Frame {
        fn dispose(&self) {
            while let Some(child) = self.obj().first_child() {
                child.unparent();
            }
        }
    }

    impl WidgetImpl for Frame {
        fn measure(&self, orientation: gtk::Orientation, _for_size: i32) -> (i32, i32, i32, i32) {
            let lines: [&gtk::Widget; 3] =
                [self.status.as_ref(), self.tools.as_ref(), self.coach.as_ref()];
            let least = match orientation {
                gtk::Orientation::Horizontal => {
                    let widths = lines.map(|line| line.measure(orientation, -1).0 + 2 * MARGIN);
                    widths.into_iter().fold(SMALLEST.0, i32::max)
                }
                _ => SMALLEST.1,
            };
            (least, least, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            let Some(surface) = self.scroller.child().and_downcast::<Surface>() else { return };
            let room = width - 2 * MARGIN;
            let least_width = self.coach.for_font(LINE_WIDTH).min(room);
            let height_of =
                |line: &gtk::Widget| line.measure(gtk::Orientation::Vertical, least_width).1;
            let (status, tools) = (height_of(self.status.as_ref()), height_of(self.tools.as_ref()));
            let coach = height_of(self.coach.as_ref());
            let lines = status + tools + coach;
            let board = surface.extent(room, (height - lines).max(1));
            let line_width = board.0.max(least_width);

            let put = |widget: &gtk::Widget, top: i32, wide: i32, high: i32| {
                if widget.is_visible() {
                    let wide = wide.max(widget.measure(gtk::Orientation::Horizontal, -1).0);
                    let high = high.max(widget.measure(gtk::Orientation::Vertical, wide).0);
                    widget.size_allocate(
                        &gtk::Allocation::new((width - wide) / 2, top, wide, high),
                        -1,
                    );
                }
                top + high
            };
            let top = put(
                self.status.as_ref(),
                ((height - lines - board.1) / 2).max(0),
                line_width,
                status,
            );
            self.curtain.get().map(|curtain| put(curtain.as_ref(), top, board.0, board.1));
            let top = put(self.scroller.as_ref(), top, room, board.1);
            let top = put(self.tools.as_ref(), top, line_width, tools);
            put(self.coach.as_ref(), top, line_width, coach);
        }

        fn grab_focus(&self) -> bool {
            if !self.obj().get_visible() {
                return false;
            }
            let curtain = self.curtain.get().filter(|curtain| curtain.is_visible());
            let target =
                curtain.map_or_else(|| self.scroller.child(), |curtain| curtain.last_child());
            target.is_some_and(|target| target.grab_focus())
        }
    }
}

glib::wrapper! {
    pub struct Frame(ObjectSubclass<imp::Frame>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Frame {
    /// It is hidden until the window turns to its game.
    pub fn new(board: &Surface, game: &impl IsA<LiveGame>) -> Self {
        let frame: Self =
            glib::Object::builder().property("vexpand", true).property("visible", false).build();
        let imp = frame.imp();
        frame.connect_visible_notify(Self::stage);
        imp.game.get_or_init(|| game.as_ref().clone()).connect_paused_notify(glib::clone!(
            #[weak]
            frame,
            move |_| frame.stage()
        ));
        imp.scroller.set_child(Some(board));
        imp.scroller.set_direction(gtk::TextDirection::Ltr);
        imp.scroller.set_focusable(false);
        imp.status.set_parent(&frame);
        imp.scroller.set_parent(&frame);
        imp.tools.set_parent(&frame);
        imp.coach.set_parent(&frame);
        frame
    }

    pub fn status(&self) -> &StatusLine {
        &self.imp().status
    }

    pub fn coach(&self) -> &CoachLine {
        &self.imp().coach
    }

    pub fn game(&self) -> &LiveGame {
        self.imp().game.get().expect("set on construction")
    }

    pub fn review_bar(&self) -> Option<ReviewBar> {
        self.imp().tools.child().and_downcast()
    }

    pub fn set_scene(&self, scene: Scene) {
        self.imp().game_aside.set(!matches!(scene, Scene::Play));
        let bar = if let Scene::Review(bar) = &scene { Some(bar) } else { None };
        self.imp().tools.set_child(bar);
        self.stage();
        self.grab_focus();
    }

    fn stage(&self) {
        let at_play = !self.imp().game_aside.get();
        self.set_paused(at_play && self.game().paused());
        self.game().set_shown(at_play && self.get_visible());
    }

    /// Takes the board away, from assistive tools too, and offers to resume.
    fn set_paused(&self, paused: bool) {
        let imp = self.imp();
        if imp.scroller.get_visible() == paused {
            imp.curtain.get_or_init(|| self.curtain()).set_visible(paused);
            imp.scroller.set_visible(!paused);
            self.grab_focus();
        }
    }

    fn curtain(&self) -> gtk::Box {
        let curtain = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .spacing(18)
            .css_classes(["curtain"])
            .build();
        let title = gtk::Label::builder().label(tr!("Paused")).css_classes(["title-1"]);
        curtain.append(&title.vexpand(true).valign(gtk::Align::End).build());
        let resume =
            gtk::Button::builder().label(tr!("Resume")).css_classes(["pill", "suggested-action"]);
        let resume = resume.halign(gtk::Align::Center).valign(gtk::Align::Start).vexpand(true);
        curtain.append(&resume.action_name(PAUSE.in_game()).build());
        curtain.insert_after(self, Some(&self.imp().scroller));
        curtain
    }
}
