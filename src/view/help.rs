//! How to Play, and the list of keyboard shortcuts.

use adw::prelude::*;

use super::commands::Actions;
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
    preferences::present_titled(parent, &title, topics.into_iter().map(section).collect());
}

pub fn present_shortcuts(parent: &impl IsA<gtk::Window>, page: &dyn Page, window: &Actions) {
    let row = |title: &str, keys: &str| {
        preferences::row(title, "", &gtk::ShortcutLabel::new(keys)).upcast()
    };
    let rows = |actions: &Actions| {
        let commands = actions.commands().filter(|(_, command)| !command.keys.is_empty());
        commands
            .map(|(_, command)| row((command.label)().trim_end_matches('…'), command.keys[0]))
            .collect::<Vec<_>>()
    };
    let plain = |keys: Vec<(String, &str)>| {
        keys.iter().map(|(title, keys)| row(title, keys)).collect::<Vec<_>>()
    };
    let groups = vec![
        preferences::group(&tr!("On the Board"), plain(page.board_keys())),
        preferences::group(&tr!("In a Review"), plain(review_bar::keys())),
        preferences::group(&tr!("Game"), rows(page.actions())),
        preferences::group(&tr!("General"), rows(window)),
    ];
    preferences::present_titled(parent, &tr!("Keyboard Shortcuts"), groups);
}
