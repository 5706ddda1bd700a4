//! Whatever the player opens, drops or pastes goes to the game that it is meant for.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, gio};

use super::page::Offer;
use super::window::Window;
use super::{dialogs, games};
use crate::store::file;

/// Enough of a file to tell a picture by.
const SIGNATURE_BYTES: u64 = 256;

impl Window {
    pub(super) fn choose_file(&self) {
        dialogs::choose_file(
            self,
            glib::clone!(
                #[weak(rename_to = window)]
                self,
                move |file| window.open_file(&file)
            ),
        );
    }

    pub fn open_file(&self, file: &gio::File) {
        let name = file.basename().unwrap_or_default().display().to_string();
        let path = file.path().ok_or_else(|| io::Error::other(tr!("it is not a local file")));
        self.take(name, || read(&path?));
    }

    pub(super) fn paste(&self) {
        glib::spawn_future_local(glib::clone!(
            #[weak(rename_to = window)]
            self,
            async move {
                let clipboard = window.clipboard();
                let offered = clipboard.formats().union_deserialize_types();
                let kind = offered_types().into_iter().find(|&kind| offered.contains_type(kind));
                let value = clipboard
                    .read_value_future(kind.unwrap_or(glib::Type::STRING), glib::Priority::DEFAULT);
                match value.await {
                    Ok(value) => window.receive(&value),
                    Err(_) => dialogs::warn(
                        window.page().frame(),
                        &tr!("The clipboard holds no board, game or picture."),
                    ),
                }
            }
        ));
    }

    pub(super) fn accept_drops(&self) {
        let target = gtk::DropTarget::new(glib::Type::INVALID, gdk::DragAction::COPY);
        target.set_types(&offered_types());
        target.connect_drop(glib::clone!(
            #[weak(rename_to = window)]
            self,
            #[upgrade_or]
            false,
            move |_, value, _, _| {
                window.receive(value);
                true
            }
        ));
        self.add_controller(target);
    }

    pub(super) fn receive(&self, value: &glib::Value) {
        if let Ok(file) = value.get::<gio::File>() {
            return self.open_file(&file);
        }
        let texture = value.get::<gdk::Texture>().ok();
        let text = value.get::<Option<String>>().ok().flatten().unwrap_or_default();
        self.take(String::new(), move || match texture {
            Some(texture) => Ok(Offer::Picture(texture)),
            None => {
                Ok(Offer::Data { name: String::new(), bytes: file::read_from(text.as_bytes())? })
            }
        });
    }

    /// `name` is empty for something pasted or dropped.
    fn take(&self, name: String, read: impl FnOnce() -> io::Result<Offer> + Send + 'static) {
        let opening = glib::spawn_future_local(glib::clone!(
            #[weak(rename_to = window)]
            self,
            async move {
                if let Err(cause) = window.open(read).await {
                    dialogs::cannot_open(window.page().frame(), &name, &cause);
                }
            }
        ));
        self.imp().opening.replace(Some(opening)).inspect(glib::JoinHandle::abort);
    }

    async fn open(
        &self,
        read: impl FnOnce() -> io::Result<Offer> + Send + 'static,
    ) -> Result<(), String> {
        let claimed = gio::spawn_blocking(|| read().map(|offer| (games::claimant(&offer), offer)));
        let claimed = claimed.await.expect("reading does not panic");
        let (game, offer) = claimed.map_err(|error| error.to_string())?;
        let game = game.unwrap_or(self.game());
        self.page_of(game).open(offer).await?;
        self.show_game(game);
        Ok(())
    }
}

/// In order of preference.
fn offered_types() -> [glib::Type; 3] {
    [gio::File::static_type(), gdk::Texture::static_type(), glib::Type::STRING]
}

fn read(path: &Path) -> io::Result<Offer> {
    let name = path.file_name().unwrap_or_default().display().to_string();
    let mut source = File::open(path)?;
    let signature = file::read_from(source.by_ref().take(SIGNATURE_BYTES))?;
    // A game file has no signature of its own, and may begin as some kind of picture does.
    let (kind, _) = gio::content_type_guess(Some(path), signature.as_slice());
    if kind.starts_with("image/") && !games::names_game_file(&name) {
        return Ok(Offer::PictureFile(path.to_owned()));
    }
    Ok(Offer::Data { name, bytes: file::read_from(signature.as_slice().chain(source))? })
}
