//! The page of Gomoku. It shows the live game, or a review in its place.

mod coach;
mod commands;
mod files;
mod hands;
mod help;
mod names;
mod records;
mod review;
mod settings;
mod skin;

use std::cell::RefCell;
use std::rc::Rc;

use gtk::gio;
use rand::RngExt;

use super::autosave::Autosave;
use super::board::BoardView;
use super::commands::Actions;
use super::frame::{Frame, Scene};
use super::help::Topic;
use super::page::{self, Offer, Opening, Page};
use crate::model::gomoku::session::Session;
use crate::model::gomoku::{Contest, GameResult, Opponent, Phase, Seat};
use crate::model::live::{Event, LiveGameExt};
use crate::model::{Game, Launch, Random};
use crate::store::{Ledger, Settings, Store};
use review::Reviewer;
use settings::GomokuSettings;
use skin::{Emblem, GomokuSkin, Look};

pub struct GomokuPage {
    session: Session,
    settings: Settings<GomokuSettings>,
    ledger: Ledger<GameResult>,
    autosave: Rc<Autosave<Contest>>,
    random: RefCell<Random>,
    frame: Frame,
    board: BoardView<GomokuSkin>,
    emblem: Emblem,
    actions: Actions,
    reviewer: RefCell<Option<Reviewer>>,
    coach: coach::Coach,
    hands: hands::Hands,
}

impl GomokuPage {
    pub fn new(store: &Store, seed: Option<u64>) -> Rc<Self> {
        let session = Session::default();
        let (document, saved) = store.progress(Game::Gomoku);
        let live = session.clone();
        let snapshot = move || Some(live.contest().clone()).filter(Contest::is_under_way);
        let board = BoardView::new(GomokuSkin { coordinates: true });
        let page = Rc::new(Self {
            frame: Frame::new(board.surface(), &session),
            session,
            settings: store.settings(Game::Gomoku.id()),
            ledger: store.ledger(Game::Gomoku),
            autosave: Autosave::new(document, snapshot),
            random: RefCell::new(page::generator(seed)),
            board,
            emblem: Emblem::new(),
            actions: Actions::default(),
            reviewer: RefCell::default(),
            coach: coach::Coach::default(),
            hands: hands::Hands::default(),
        });
        page.frame.status().set_emblem(page.emblem.widget(), &tr!("Whose turn it is"));
        commands::add(&page);
        page.connect_hands();
        page.start(saved.unwrap_or_else(|| page.chosen_contest()));
        page.session.connect_event(Event::Started, &page, Self::game_changed);
        page.session.connect_event(Event::Moved, &page, Self::game_changed);
        page.session.connect_event(Event::Changed, &page, Self::game_changed);
        page.session.connect_event(Event::Ended, &page, Self::record_result);
        page
    }

    fn game_changed(self: &Rc<Self>) {
        self.coach.forget();
        self.autosave.changed(false);
        self.refresh();
    }

    /// The chosen opponent, if that is the computer.
    fn computer(&self, seat: Seat) -> Option<Opponent> {
        let seed = self.random.borrow_mut().random();
        self.settings.get().level.map(|level| Opponent { level, seat, seed })
    }

    fn chosen_contest(&self) -> Contest {
        let settings = self.settings.get();
        let computer = self.computer(settings.seat.other());
        Contest { game: settings.new_game(), computer, ..Contest::default() }
    }

    fn new_game(self: &Rc<Self>) {
        self.start(self.chosen_contest());
    }

    fn start(self: &Rc<Self>, contest: Contest) {
        let centre = contest.game.board().centre();
        self.autosave.shelve();
        self.session.start(contest);
        self.show_screen(None);
        self.board.surface().set_cursor(centre);
    }

    /// Shows a review, or with `None` the live game.
    fn show_screen(self: &Rc<Self>, reviewer: Option<Reviewer>) {
        let scene = reviewer.as_ref().map_or(Scene::Play, |it| Scene::Review(it.bar.clone()));
        self.reviewer.replace(reviewer);
        self.frame.set_scene(scene);
        self.clone().restage();
    }

    fn refresh(&self) {
        match &*self.reviewer.borrow() {
            Some(reviewer) => self.show_review(reviewer),
            None => self.show_play(),
        }
        commands::update(self);
    }

    fn show_play(&self) {
        let (contest, status) = (self.session.contest(), self.frame.status());
        let game = &contest.game;
        let mut looks = skin::looks(game, self.settings.get().numbers);
        self.coach.annotate(game, &mut looks);
        self.hands.resting.replace(looks);
        self.show_points();
        self.emblem.set_stone(match game.phase() {
            Phase::Over(outcome) => outcome.winner(),
            Phase::Choosing(_) => None,
            _ => Some(game.to_move()),
        });
        status.set_count(&names::turn(&contest));
        status.set_title(&names::contest(&contest));
        status.set_progress(&names::move_number(
            game.stones().len() + usize::from(game.outcome().is_none()),
        ));
        self.frame.coach().say(self.coach.message(&contest));
    }

    /// Adds the faint stone under the pointer to the live game's looks.
    fn show_points(&self) {
        let (contest, mut looks) = (self.session.contest(), self.hands.resting.borrow().clone());
        let is_free = |&pos: &_| looks.size().contains(pos) && looks[pos].is_free();
        if let Some(pos) = self.hands.hovered.get().filter(is_free)
            && contest.awaits_person()
            && contest.game.takes_stones()
        {
            looks[pos] = Look { stone: Some(contest.game.to_move()), faint: true, ..looks[pos] };
        }
        self.board.show(looks);
    }
}

impl Page for GomokuPage {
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
        self.random.replace(page::generator(launch.seed));
        self.new_game();
    }

    fn restage(self: Rc<Self>) {
        self.coach.forget();
        self.analyse();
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
