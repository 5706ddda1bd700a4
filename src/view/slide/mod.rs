//! The page of Slide. It shows the live game or a review.

mod artwork;
mod coach;
mod commands;
mod ending;
mod gallery;
mod glide;
mod hands;
mod help;
mod names;
mod photo;
mod records;
mod review;
mod settings;
mod skin;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::rc::Rc;

use gtk::gio;
use gtk::prelude::*;

use super::autosave::Autosave;
use super::board::{self, BoardView};
use super::commands::Actions;
use super::frame::{Frame, Scene};
use super::help::Topic;
use super::page::{self, Offer, Opening, Page};
use crate::model::grid::Grid;
use crate::model::live::{Event, LiveGameExt, LiveGameProperties};
use crate::model::slide::Position;
use crate::model::slide::session::{Session, Setup};
use crate::model::slide::statistics::Solve;
use crate::model::{Game, Launch, Random, clock, text};
use crate::store::{Ledger, Settings, Store};
use photo::Photo;
use settings::SlideSettings;
use skin::{Faces, Look, SlideSkin};

const EMBLEM_SIDE: i32 = 20;

/// Why the whole picture is shown in place of the tiles.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Veil {
    #[default]
    None,
    /// The player has not started yet.
    Preview,
    Peek,
}

pub struct SlidePage {
    session: Session,
    random: RefCell<Random>,
    settings: Settings<SlideSettings>,
    ledger: Ledger<Solve>,
    autosave: Rc<Autosave<Setup>>,
    frame: Frame,
    board: BoardView<SlideSkin>,
    actions: Actions,
    veil: Cell<Veil>,
    reviewer: RefCell<Option<review::Reviewer>>,
    ranked: Cell<Option<records::Ranked>>,
    gallery: gallery::Gallery,
    coach: coach::Coach,
    hands: hands::Hands,
    glide: glide::Glide,
}

impl SlidePage {
    pub fn new(store: &Store, seed: Option<u64>) -> Rc<Self> {
        let session = Session::default();
        let (document, saved) = store.progress(Game::Slide);
        let snapshot = glib::clone!(
            #[strong]
            session,
            move || session.unfinished()
        );
        let board = BoardView::new(SlideSkin::default());
        let page = Rc::new(Self {
            frame: Frame::new(board.surface(), &session),
            session,
            random: RefCell::new(page::generator(seed)),
            settings: store.settings(Game::Slide.id()),
            ledger: store.ledger(Game::Slide),
            autosave: Autosave::new(document, snapshot),
            board,
            actions: Actions::default(),
            veil: Cell::default(),
            reviewer: RefCell::default(),
            ranked: Cell::default(),
            gallery: gallery::Gallery::new(store),
            coach: coach::Coach::default(),
            hands: hands::Hands::default(),
            glide: glide::Glide::default(),
        });
        let emblem = board::emblem(EMBLEM_SIDE, skin::draw_emblem);
        page.frame.status().set_emblem(&emblem, &tr!("Moves"));
        commands::add(&page);
        match saved {
            Some(setup) => page.start(setup),
            None => page.new_game(),
        }
        page.hang_picture();
        page.connect_hands();
        page.connect_session();
        page
    }

    fn connect_session(self: &Rc<Self>) {
        let on = |event, handle: fn(&Rc<Self>)| {
            self.session.connect_event(event, self, move |page| {
                handle(page);
                page.game_changed();
            });
        };
        on(Event::Started, |page| page.coach.forget());
        on(Event::Moved, |page| {
            let Some(mv) = page.session.last_move() else { return };
            page.veil.set(Veil::None);
            page.glide.start(page.board.surface(), page.session.game().position(), mv);
            page.follow_move(mv);
        });
        on(Event::Ended, Self::record_result);
        on(Event::Changed, |page| {
            if !page.session.is_active() {
                page.coach.dismiss();
            }
        });
    }

    fn game_changed(&self) {
        self.autosave.changed(self.session.clock().is_running());
        self.refresh();
    }

    fn new_game(self: &Rc<Self>) {
        let SlideSettings { size, faces, .. } = self.settings.get();
        let position = Position::shuffled(size, &mut self.random.borrow_mut());
        let veil = if faces == Faces::Numbers { Veil::None } else { Veil::Preview };
        self.start_behind(veil, Setup::shuffled(position));
    }

    fn retry(self: &Rc<Self>) {
        let start = match &*self.reviewer.borrow() {
            Some(reviewer) => reviewer.game.start().clone(),
            None => self.session.game().start().clone(),
        };
        self.start(Setup::known(start));
    }

    fn start(self: &Rc<Self>, setup: Setup) {
        self.start_behind(Veil::None, setup);
    }

    fn start_behind(self: &Rc<Self>, veil: Veil, setup: Setup) {
        self.gallery.stop_importing();
        self.autosave.shelve();
        self.veil.set(veil);
        self.session.start(setup);
        self.show_screen(None);
    }

    fn peek(&self, peeking: bool) {
        self.veil.set(if peeking { Veil::Peek } else { Veil::None });
        self.coach.stop_solving();
        self.glide.stop(self.board.surface());
        self.refresh();
    }

    /// Shows a review, or with `None` the live game.
    fn show_screen(self: &Rc<Self>, reviewer: Option<review::Reviewer>) {
        let scene = reviewer.as_ref().map_or(Scene::Play, |it| Scene::Review(it.bar.clone()));
        self.reviewer.replace(reviewer);
        self.glide.stop(self.board.surface());
        self.frame.set_scene(scene);
        self.clone().restage();
    }

    fn shown_position(&self) -> Position {
        match &*self.reviewer.borrow() {
            Some(reviewer) => reviewer.position(),
            None => self.session.game().position().clone(),
        }
    }

    fn looks(&self, position: &Position) -> Grid<Look> {
        let settings = self.settings.get();
        skin::looks(position, settings.faces, settings.colouring)
    }

    fn refresh(&self) {
        match &*self.reviewer.borrow() {
            Some(reviewer) => self.show_review(reviewer),
            None => self.show_play(),
        }
        commands::update(self);
    }

    fn show_play(&self) {
        let (game, status) = (self.session.game(), self.frame.status());
        let position = game.position();
        if self.veil.get() != Veil::None || self.session.paused() {
            self.board.show(self.looks(&Position::solved(position.size())));
        } else {
            let mut looks = self.looks(position);
            self.coach.hint().inspect(|&mv| skin::advise(&mut looks, position, mv));
            self.board.show(looks);
        }

        status.set_count(&self.session.moves().to_string());
        status.set_title(&names::in_play(names::size(position.size()), game.is_assisted()));
        match game.is_won() {
            true => status.set_progress(&clock::with_hundredths(self.session.clock().ms())),
            false => status.set_clock(self.session.clock()),
        }
        self.frame.coach().say(self.coach_message());
    }
}

fn read_position(bytes: &[u8]) -> Result<Position, String> {
    let position = text::decode(bytes).parse::<Position>().map_err(|error| error.to_string())?;
    if position.is_solved() { Err(tr!("this position is already solved")) } else { Ok(position) }
}

impl Page for SlidePage {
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
        if !self.frame.get_visible() {
            self.coach.rest();
        }
        self.analyse();
        self.refresh();
    }

    fn open(self: Rc<Self>, offer: Offer) -> Opening {
        match offer {
            Offer::Data { bytes, .. } => {
                let start = |page: &Rc<Self>, position| page.start(Setup::known(position));
                page::opening(self, move || read_position(&bytes), start)
            }
            Offer::PictureFile(path) => {
                self.import_photo(move |cancel| Photo::read(File::open(path)?, cancel))
            }
            Offer::Picture(texture) => self.import_photo(move |_| Photo::from_texture(&texture)),
        }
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
