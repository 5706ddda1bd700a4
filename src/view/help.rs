//! How to Play, and the list of keyboard shortcuts.

use adw::prelude::*;

use super::commands::{Actions, Command, Place};
use super::page::Page;
use super::{preferences, review_bar};
use crate::model::Game;

/// One section of How to Play.
pub struct Topic {
    pub title: String,
    pub text: String,
    /// Usually a [`super::board::figure`].
    pub figure: Option<gtk::Widget>,
}

pub fn present(parent: &impl IsA<gtk::Window>, game: Game, topics: Vec<Topic>) {
    let section = |topic: Topic| {
        let text = gtk::Label::builder()
            .label(topic.text)
            .wrap(true)
            .xalign(0.0)
            .css_classes(["body"])
            .build();
        let figure = topic.figure.inspect(|figure| {
            figure.set_halign(gtk::Align::Center);
            figure.set_margin_top(12);
        });
        preferences::group(&topic.title, [text.upcast()].into_iter().chain(figure))
    };
    let title = tr!("How to Play {game}", game = game.title());
    preferences::present_titled(parent, &title, topics.into_iter().map(section));
}

pub fn present_shortcuts(parent: &impl IsA<gtk::Window>, page: &dyn Page, window: &Actions) {
    let commands: Vec<_> = page.actions().commands().chain(window.commands()).collect();
    let of = |places: &[Place]| -> Vec<_> {
        let commands = commands.iter().map(|it| it.1).filter(|it| places.contains(&it.place));
        let title = |command: Command| (command.label)().trim_end_matches('…').to_owned();
        commands.filter_map(|command| Some((title(command), *command.keys.first()?))).collect()
    };
    let sections = [
        (tr!("On the Board"), page.board_keys()),
        (tr!("Game"), of(&[Place::Play])),
        (tr!("The Coach"), of(&[Place::Unlisted])),
        (tr!("In a Review"), review_bar::keys()),
        (tr!("Files"), of(&[Place::Open, Place::Share])),
        (tr!("View"), of(&[Place::View])),
        (tr!("General"), of(&[Place::Switcher, Place::App])),
    ];
    let groups = sections.into_iter().map(|(title, shortcuts)| {
        preferences::group(&title, shortcuts.iter().map(|(title, keys)| shortcut(title, keys)))
    });
    preferences::present_titled(parent, &tr!("Keyboard Shortcuts"), groups);
}

/// `keys` are accelerators between spaces.
fn shortcut(title: &str, keys: &str) -> gtk::Widget {
    let caps = gtk::Box::new(gtk::Orientation::Horizontal, 4);
    for (key, modifiers) in keys.split(' ').filter_map(gtk::accelerator_parse) {
        let name = gtk::accelerator_get_label(key, modifiers);
        caps.append(&gtk::Label::builder().label(name).css_classes(["key"]).build());
    }
    preferences::row(title, "", &caps).upcast()
}
