//! The pictures to play with: the built-in ones, and a copy of the player's last photo.

use std::cell::Cell;
use std::fs::File;
use std::path::PathBuf;
use std::rc::Rc;

use gtk::gio;
use gtk::prelude::*;
use serde::{Deserialize, Serialize};

use super::SlidePage;
use super::artwork::Prints;
use super::photo::{Photo, PhotoError};
use super::skin::{Art, Faces};
use crate::model::Game;
use crate::model::cancel::Cancel;
use crate::model::job::Job;
use crate::store::Store;
use crate::view::page::Opening;
use crate::view::{RESOURCES, dialogs};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    #[default]
    Harbour,
    Balloons,
    Reef,
    Toucan,
    Photo,
}

impl Picture {
    pub const ALL: [Self; 5] =
        [Self::Harbour, Self::Balloons, Self::Reef, Self::Toucan, Self::Photo];

    pub fn id(self) -> &'static str {
        ["harbour", "balloons", "reef", "toucan", "photo"][self as usize]
    }

    pub fn title(self) -> String {
        match self {
            Self::Harbour => tr!("Harbour"),
            Self::Balloons => tr!("Balloons"),
            Self::Reef => tr!("Reef"),
            Self::Toucan => tr!("Toucan"),
            Self::Photo => tr!("Your Photo"),
        }
    }
}

pub struct Gallery {
    store: Store,
    /// Reads the chosen picture.
    hanger: Job,
    /// Reads a photo that the player offers, while the old picture stays up.
    importer: Job,
    importing: Cell<bool>,
}

impl Gallery {
    pub fn new(store: &Store) -> Self {
        let (hanger, importer) = Default::default();
        Self { store: store.clone(), hanger, importer, importing: Cell::default() }
    }

    pub fn is_importing(&self) -> bool {
        self.importing.get()
    }

    pub fn stop_importing(&self) {
        self.importer.cancel();
        self.importing.set(false);
    }

    fn photo_path(&self) -> PathBuf {
        self.store.folder(Game::Slide).join("photo.jpg")
    }
}

impl SlidePage {
    /// Starts a game with a picture, or asks for a photo if there has never been one.
    pub(super) fn choose_picture(self: &Rc<Self>, picture: Picture) {
        if picture == Picture::Photo && !self.gallery.photo_path().exists() {
            return self.ask_for_photo();
        }
        self.start_with(picture);
        self.hang_picture();
    }

    pub(super) fn ask_for_photo(self: &Rc<Self>) {
        self.frame.activate_action("main.open", None).ok();
    }

    /// Loads the picture that the settings name.
    pub(super) fn hang_picture(self: &Rc<Self>) {
        let (picture, path) = (self.settings.get().picture, self.gallery.photo_path());
        let read = move |cancel: &Cancel| {
            if picture == Picture::Photo {
                return Photo::read(File::open(path)?, cancel);
            }
            let resource = format!("{RESOURCES}/pictures/{}.svg", picture.id());
            let drawing = gio::resources_lookup_data(&resource, gio::ResourceLookupFlags::NONE);
            Photo::read(&*drawing.expect("the pictures are compiled in"), cancel)
        };
        let read = move |cancel: &Cancel| Prints::of(&read(cancel)?);
        self.set_art(Art::Loading);
        let hang = glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |prints: Result<Prints, PhotoError>| match prints {
                Ok(prints) => page.set_art(Art::Ready(Rc::new(prints.into()))),
                Err(cause) => {
                    dialogs::cannot_open(&page.frame, &picture.title(), &cause.to_string());
                    page.set_art(Art::Unavailable);
                    if picture == Picture::Photo {
                        page.settings.update(|settings| settings.picture = Picture::default());
                        page.hang_picture();
                    }
                }
            }
        );
        self.gallery.hanger.start(read, hang);
    }

    /// Starts a game with a photo once `read` has it, unless another game is started first.
    pub(super) fn import_photo(
        self: Rc<Self>,
        read: impl FnOnce(&Cancel) -> Result<Photo, PhotoError> + Send + 'static,
    ) -> Opening {
        let imported = self.gallery.importer.ask(|cancel| -> Result<_, PhotoError> {
            let photo = read(cancel)?;
            Ok((photo.to_jpeg().map_err(|_| PhotoError::Unreadable)?, Prints::of(&photo)?))
        });
        self.gallery.importing.set(true);
        self.refresh();
        // This goes on even if the window stops waiting for it.
        let adoption = glib::spawn_future_local(async move {
            let Some(imported) = imported.await else { return Ok(()) };
            self.gallery.stop_importing();
            self.refresh();
            let (copy, prints) = imported.map_err(|cause| cause.to_string())?;
            self.gallery.hanger.cancel();
            self.gallery.store.write(self.gallery.photo_path(), copy);
            self.start_with(Picture::Photo);
            self.set_art(Art::Ready(Rc::new(prints.into())));
            Ok(())
        });
        Box::pin(async { adoption.await.unwrap_or(Ok(())) })
    }

    fn start_with(self: &Rc<Self>, picture: Picture) {
        self.settings.update(|settings| {
            settings.picture = picture;
            if settings.faces == Faces::Numbers {
                settings.faces = Faces::Picture;
            }
        });
        self.new_game();
    }

    fn set_art(&self, art: Art) {
        self.board.skin().art.replace(art);
        self.board.repaint();
        self.refresh();
    }
}
