//! The main window: the header bar, and whichever game is shown.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, gio};
use serde::{Deserialize, Serialize};

use super::commands::{self, Actions, Command, Place};
use super::page::Page;
use super::{accessible, dialogs, games, grip, help, memory, preferences};
use crate::model::live::LiveGameProperties;
use crate::model::{Game, Launch};
use crate::store::{Settings, Store, Stored};

const OPEN: Command = Command::new("open", || tr!("Open…"), &["<Control>o"], Place::Open);
const PASTE: Command = Command::new("paste", || tr!("Paste"), &["<Control>v"], Place::Share);
const FULLSCREEN: Command =
    Command::new("fullscreen", || tr!("Full Screen"), &["F11"], Place::View);
const PREFERENCES: Command =
    Command::new("preferences", || tr!("Preferences"), &["<Control>comma"], Place::App);
const SHORTCUTS: Command =
    Command::new("shortcuts", || tr!("Keyboard Shortcuts"), &["<Control>question"], Place::App);
const HELP: Command = Command::new("help", || tr!("How to Play"), &["F1"], Place::App);
const ABOUT: Command = Command::new("about", || tr!("About Flagstone"), &[], Place::App);
const QUIT: Command =
    Command::new("quit", || tr!("Quit"), &["<Control>q", "<Control>w"], Place::App);
/// In the order of [`Game::ALL`].
const SWITCH: [Command; 3] = [
    Command::new("mines", || Game::Mines.title(), &["<Alt>1"], Place::Switcher),
    Command::new("slide", || Game::Slide.title(), &["<Alt>2"], Place::Switcher),
    Command::new("gomoku", || Game::Gomoku.title(), &["<Alt>3"], Place::Switcher),
];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Remembered {
    width: u16,
    height: u16,
    maximized: bool,
    game: Game,
}

impl Default for Remembered {
    fn default() -> Self {
        Self { width: 840, height: 660, maximized: false, game: Game::Mines }
    }
}

impl Stored for Remembered {}

mod imp {
    use super::*;

    #[derive(gtk::CompositeTemplate)]
    #[template(resource = "/org/flagstone/Flagstone/ui/window.ui")]
    pub struct Window {
        #[template_child]
        pub new_button: TemplateChild<adw::SplitButton>,
        #[template_child]
        pub squeezer: TemplateChild<adw::Squeezer>,
        #[template_child]
        pub switcher: TemplateChild<gtk::Box>,
        #[template_child]
        pub narrow_switcher: TemplateChild<gtk::Box>,
        #[template_child]
        pub pause_button: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub frames: TemplateChild<gtk::Box>,

        pub store: Store,
        pub(super) remembered: Settings<Remembered>,
        pub actions: Actions,
        /// A game costs nothing until it is first shown.
        pub pages: [OnceCell<Rc<dyn Page>>; 3],
        pub shown: RefCell<Option<Rc<dyn Page>>>,
        pub seed: Cell<Option<u64>>,
        /// The file that is being read. A later one takes its place.
        pub opening: Cell<Option<glib::JoinHandle<()>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &'static str = "FlagstoneWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn new() -> Self {
            let store = Store::for_user();
            Self {
                new_button: TemplateChild::default(),
                squeezer: TemplateChild::default(),
                switcher: TemplateChild::default(),
                narrow_switcher: TemplateChild::default(),
                pause_button: TemplateChild::default(),
                menu_button: TemplateChild::default(),
                frames: TemplateChild::default(),
                remembered: store.settings("window"),
                store,
                actions: Actions::with_prefix("main"),
                pages: Default::default(),
                shown: RefCell::default(),
                seed: Cell::default(),
                opening: Cell::default(),
            }
        }

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Window {}

    impl WidgetImpl for Window {
        fn realize(&self) {
            self.parent_realize();
            let window = self.obj();
            let Some(toplevel) = window.surface().and_downcast::<gdk::Toplevel>() else { return };
            toplevel.connect_state_notify(glib::clone!(
                #[weak]
                window,
                move |toplevel| {
                    if toplevel.state().contains(gdk::ToplevelState::MINIMIZED) {
                        window.page().frame().game().set_paused(true);
                    }
                }
            ));
        }
    }

    impl WindowImpl for Window {
        fn close_request(&self) -> glib::Propagation {
            let (width, height) = self.obj().default_size();
            self.remembered.update(|remembered| {
                (remembered.width, remembered.height) = (width as u16, height as u16);
                remembered.maximized = self.obj().is_maximized();
            });
            self.pages.iter().filter_map(OnceCell::get).for_each(|page| page.save());
            self.store.flush();
            self.parent_close_request()
        }
    }

    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}
}

glib::wrapper! {
    pub struct Window(ObjectSubclass<imp::Window>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Buildable, gtk::ConstraintTarget,
            gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Window {
    pub fn new(application: &adw::Application) -> Self {
        let window: Self = glib::Object::builder().property("application", application).build();
        let remembered = window.imp().remembered.get();
        window.set_default_size(remembered.width.into(), remembered.height.into());
        window.set_maximized(remembered.maximized);
        window.add_commands();
        window.fill_switchers();
        window.accept_drops();
        window.add_menus();
        window.content().inspect(|content| grip::guard(&window, content));

        let troubles = window.imp().store.troubles();
        glib::spawn_future_local(glib::clone!(
            #[weak]
            window,
            async move {
                while let Ok(trouble) = troubles.recv().await {
                    dialogs::report(&*window.imp().frames, &trouble.to_string());
                }
            }
        ));
        window
    }

    pub fn launch(&self, launch: &Launch) {
        self.imp().seed.set(launch.seed);
        let game = launch.board.map(|_| Game::Mines).or(launch.game).unwrap_or(self.game());
        if launch.board.is_some() || launch.seed.is_some() {
            self.page_of(game).restart(launch);
        }
        self.show_game(game);
    }

    pub(super) fn game(&self) -> Game {
        self.imp().remembered.get().game
    }

    pub(super) fn page(&self) -> Rc<dyn Page> {
        self.page_of(self.game())
    }

    pub(super) fn page_of(&self, game: Game) -> Rc<dyn Page> {
        let imp = self.imp();
        let open = || {
            let page = games::open_page(game, &imp.store, imp.seed.get());
            imp.frames.append(page.frame());
            page
        };
        imp.pages[game as usize].get_or_init(open).clone()
    }

    pub(super) fn show_game(&self, game: Game) {
        let (imp, page) = (self.imp(), self.page_of(game));
        imp.remembered.update(|remembered| remembered.game = game);
        for (other, command) in Game::ALL.into_iter().zip(SWITCH) {
            imp.actions.set_state(command, other == game);
        }
        match imp.shown.replace(Some(page.clone())) {
            Some(old) if Rc::ptr_eq(&old, &page) => return,
            Some(old) => {
                old.frame().set_visible(false);
                old.restage();
                memory::release_unused();
            }
            None => {}
        }
        page.actions().install(self);
        imp.pause_button.set_visible(page.actions().has(commands::PAUSE));
        imp.new_button.set_menu_model(gio::MenuModel::NONE);
        imp.menu_button.set_menu_model(gio::MenuModel::NONE);
        page.frame().set_visible(true);
        page.clone().restage();
        page.frame().grab_focus();
    }

    fn add_commands(&self) {
        let actions = &self.imp().actions;
        actions.add(self, OPEN, Self::choose_file);
        actions.add(self, PASTE, Self::paste);
        actions.add(self, FULLSCREEN, |window| window.set_fullscreened(!window.is_fullscreen()));
        actions.add(self, PREFERENCES, |window| {
            preferences::present(window, window.page().preferences())
        });
        actions.add(self, SHORTCUTS, |window| {
            help::present_shortcuts(window, &*window.page(), &window.imp().actions);
        });
        actions
            .add(self, HELP, |window| help::present(window, window.game(), window.page().help()));
        actions.add(self, ABOUT, dialogs::about);
        actions.add(self, QUIT, |window| window.close());
        for game in Game::ALL {
            actions
                .add_toggle(self, SWITCH[game as usize], move |window, _| window.show_game(game));
        }
        actions.install(self);
    }

    fn add_menus(&self) {
        self.fill_on_demand(&self.imp().menu_button, |window| {
            commands::main_menu(window.page().actions(), &window.imp().actions)
        });
        if let Some(arrow) = self.imp().new_button.last_child().and_downcast() {
            self.fill_on_demand(&arrow, |window| window.page().new_menu());
            // libadwaita 1.2 gives the arrow of a split button a tooltip, but no accessible name.
            accessible::set_name(&arrow, &self.imp().new_button.dropdown_tooltip());
        }
    }

    /// Builds a menu when it is first opened, which keeps its widgets out of start-up. Closing it
    /// gives the keyboard back to the board.
    fn fill_on_demand(&self, button: &gtk::MenuButton, menu: fn(&Self) -> gio::Menu) {
        let window = self.downgrade();
        button.set_create_popup_func(move |button| {
            if let Some(window) = window.upgrade().filter(|_| button.menu_model().is_none()) {
                button.set_menu_model(Some(&menu(&window)));
                let Some(popover) = button.popover() else { return };
                accessible::name_menu_items(&popover);
                // Later GTKs give the keyboard to the button once the menu has closed.
                let frame = window.page().frame().clone();
                popover.connect_closed(move |_| {
                    let frame = frame.clone();
                    glib::idle_add_local_once(move || {
                        if !dialogs::any_is_open() {
                            frame.grab_focus();
                        }
                    });
                });
            }
        });
    }

    /// The header bar holds the switcher, and where it has no room, a row below it does.
    fn fill_switchers(&self) {
        let imp = self.imp();
        for row in [&imp.switcher, &imp.narrow_switcher] {
            for game in Game::ALL {
                let button = gtk::ToggleButton::builder().label(game.title()).focus_on_click(false);
                row.append(
                    &button.action_name(format!("main.{}", game.id())).has_frame(false).build(),
                );
            }
        }
        imp.squeezer.connect_visible_child_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                // The squeezer decides during layout, when no other widget may change its size.
                glib::idle_add_local_once(move || {
                    let imp = window.imp();
                    imp.narrow_switcher.set_visible(imp.squeezer.visible_child().is_none());
                });
            }
        ));
    }
}
