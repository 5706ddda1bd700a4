//! The page of Mines. It shows one [`Screen`] at a time: the live game, a review or the editor.

mod art;
mod coach;
mod commands;
mod editor;
mod files;
mod hands;
mod help;
mod names;
mod records;
mod review;
mod settings;
mod skin;
mod words;

use std::cell::RefCell;
use std::rc::Rc;

use gtk::gio;

use super::autosave::Autosave;
use super::board::BoardView;
use super::commands::Actions;
use super::frame::{Frame, Scene};
use super::help::Topic;
use super::page::{self, Offer, Opening, Page};
use crate::model::grid::Grid;
use crate::model::live::{Event, LiveGameExt, LiveGameProperties};
use crate::model::mines::session::Session;
use crate::model::mines::{Draft, Face, GameResult, Layout, Mode, Origin, Setup, generator};
use crate::model::{Game, Launch, clock};
use crate::store::{Ledger, Settings, Store};
use settings::MinesSettings;
use skin::{Look, MinesSkin, Touch};

enum Screen {
    Play,
    Review(Box<review::Reviewer>),
    Edit(Box<editor::Editor>),
}

pub struct MinesPage {
    session: Session,
    settings: Settings<MinesSettings>,
    ledger: Ledger<GameResult>,
    autosave: Rc<Autosave<Setup>>,
    frame: Frame,
    board: BoardView<MinesSkin>,
    actions: Actions,
    screen: RefCell<Screen>,
    coach: coach::Coach,
    hands: hands::Hands,
    /// The editor's work, kept while another screen is shown.
    shelved_draft: RefCell<Option<Draft>>,
}

impl MinesPage {
    pub fn new(store: &Store, seed: Option<u64>) -> Rc<Self> {
        let session = Session::new(page::generator(seed));
        let (document, saved) = store.progress(Game::Mines);
        let snapshot = glib::clone!(
            #[strong]
            session,
            move || session.attempt().unfinished(session.clock().ms())
        );
        let board = BoardView::new(MinesSkin);
        let page = Rc::new(Self {
            frame: Frame::new(board.surface(), &session),
            session,
            settings: store.settings(Game::Mines.id()),
            ledger: store.ledger(Game::Mines),
            autosave: Autosave::new(document, snapshot),
            board,
            actions: Actions::default(),
            screen: RefCell::new(Screen::Play),
            coach: coach::Coach::default(),
            hands: hands::Hands::default(),
            shelved_draft: RefCell::default(),
        });
        page.change_settings(|_| {});
        page.session.start(saved.unwrap_or_else(|| page.chosen_setup()));
        commands::add(&page);
        page.connect_hands();
        page.connect_session();
        page
    }

    fn connect_session(self: &Rc<Self>) {
        let on = |event, handle: fn(&Rc<Self>)| self.session.connect_event(event, self, handle);
        on(Event::Started, |page| {
            page.coach.forget();
            page.game_changed();
        });
        on(Event::Moved, |page| {
            page.follow_move();
            page.game_changed();
        });
        on(Event::Ended, Self::record_result);
        on(Event::Changed, Self::game_changed);
    }

    fn game_changed(self: &Rc<Self>) {
        self.autosave.changed(self.session.clock().is_running());
        self.refresh();
    }

    /// A game of the chosen level. One too dense for No Guessing is Classic, and the coach says so.
    fn chosen_setup(&self) -> Setup {
        let MinesSettings { board, mode, .. } = self.settings.get();
        Setup::new(board, if generator::supports(board) { mode } else { Mode::Classic }.into())
    }

    fn new_game(self: &Rc<Self>) {
        self.start(self.chosen_setup());
    }

    fn retry(self: &Rc<Self>) {
        if let Some((layout, origin)) = self.shown_layout() {
            self.start(Setup::known(layout, origin));
        }
    }

    fn start(self: &Rc<Self>, setup: Setup) {
        self.autosave.shelve();
        self.session.start(setup);
        self.show_screen(Screen::Play);
    }

    /// The mines of whatever is on the screen.
    fn shown_layout(&self) -> Option<(Layout, Origin)> {
        let attempt = self.session.attempt();
        match &*self.screen.borrow() {
            Screen::Play => {
                attempt.game().layout().map(|layout| (layout.clone(), attempt.origin()))
            }
            Screen::Review(reviewer) => {
                Some((reviewer.playback.replay().layout.clone(), reviewer.origin))
            }
            Screen::Edit(editor) => Some((editor.draft.layout().clone(), Origin::Prepared)),
        }
    }

    fn show_screen(self: &Rc<Self>, screen: Screen) {
        let scene = match &screen {
            Screen::Play => Scene::Play,
            Screen::Review(reviewer) => Scene::Review(reviewer.bar.clone()),
            Screen::Edit(_) => Scene::Edit,
        };
        if let Screen::Edit(editor) = self.screen.replace(screen) {
            self.shelved_draft.replace(Some(editor.draft));
        }
        self.board.surface().set_pointer(None);
        self.frame.set_scene(scene);
        self.clone().restage();
    }

    fn refresh(&self) {
        match &*self.screen.borrow() {
            Screen::Play => self.show_play(),
            Screen::Review(reviewer) => self.show_review(reviewer),
            Screen::Edit(editor) => self.show_editor(editor),
        }
        commands::update(self);
    }

    fn show_play(&self) {
        let (attempt, status) = (self.session.attempt(), self.frame.status());
        let game = attempt.game();
        self.show_cells();
        status.set_count(&self.session.mines_left().to_string());
        let kind = names::kind_of_game(game.board(), attempt.origin());
        status.set_title(&names::in_play(kind, attempt.is_assisted()));
        match game.outcome() {
            Some(_) => status.set_progress(&clock::with_hundredths(attempt.play().time_ms())),
            None => status.set_clock(self.session.clock()),
        }
        self.frame.coach().say(self.coach_message());
    }

    fn show_cells(&self) {
        let attempt = self.session.attempt();
        let game = attempt.game();
        if self.session.paused() {
            return self.board.show(Grid::filled(game.board().size(), Look::plain(Face::Covered)));
        }
        let mut looks = skin::looks(attempt.play());
        let hovered = self
            .hands
            .hovered
            .get()
            .filter(|&pos| looks.size().contains(pos) && game.outcome().is_none());
        if let Some(pos) =
            hovered.filter(|&pos| !game.is_open(pos) && looks[pos].touch == Touch::None)
        {
            looks[pos].touch = Touch::Hovered;
        }
        self.coach.annotate(&mut looks);
        self.board.show(looks);
    }
}

impl Page for MinesPage {
    fn frame(&self) -> &Frame {
        &self.frame
    }

    fn actions(&self) -> &Actions {
        &self.actions
    }

    fn new_menu(&self) -> gio::Menu {
        commands::new_menu()
    }

    fn restart(self: Rc<Self>, launch: &Launch) {
        self.session.reseed(page::generator(launch.seed));
        self.change_settings(|settings| settings.board = launch.board.unwrap_or(settings.board));
        self.new_game();
    }

    fn restage(self: Rc<Self>) {
        self.refresh();
    }

    fn open(self: Rc<Self>, offer: Offer) -> Opening {
        self.open_offer(offer)
    }

    fn save(&self) {
        self.autosave.now();
    }

    fn preferences(self: Rc<Self>) -> Vec<adw::PreferencesGroup> {
        self.preference_groups()
    }

    fn help(&self) -> Vec<Topic> {
        help::topics()
    }

    fn board_keys(&self) -> Vec<(String, &'static str)> {
        hands::keys()
    }
}
