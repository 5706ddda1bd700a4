//! The figures, progress and best times of one kind of game.

use adw::prelude::*;

use super::{Report, Selection, chart};
use crate::store::Entry;
use crate::store::table::Value;
use crate::view::preferences;

const BEST_TIMES: usize = 10;

pub(super) fn view<T: Report>(
    selection: &Selection<T>,
    choose: impl Fn(&Entry<T>) + Clone + 'static,
) -> gtk::Widget {
    let games: Vec<_> = selection.places.iter().map(|&place| &selection.entries[place]).collect();
    if games.is_empty() {
        let empty = adw::StatusPage::builder().title(tr!("No Games Yet"));
        return empty.description(tr!("Finished games appear here.")).build().upcast();
    }
    let page = adw::PreferencesPage::new();
    page.add(&preferences::group("", [figures(T::figures(&games))]));

    let mut timed: Vec<_> =
        games.iter().filter_map(|&game| Some((game.result.record_ms()?, game))).collect();
    if timed.len() > 1 {
        let points: Vec<_> = timed.iter().map(|&(ms, game)| (game.date, ms)).collect();
        page.add(&preferences::group(&tr!("Progress"), [chart::view(&points)]));
    }
    if timed.len() > BEST_TIMES {
        timed.select_nth_unstable_by_key(BEST_TIMES, |&(ms, game)| (ms, game.date));
        timed.truncate(BEST_TIMES);
    }
    timed.sort_by_key(|&(ms, game)| (ms, game.date));
    if !timed.is_empty() {
        let rows = (1..)
            .zip(timed)
            .map(|(rank, (ms, game))| best_time(rank, ms, game.clone(), choose.clone()));
        page.add(&preferences::group(&tr!("Best Times"), rows));
    }
    page.upcast()
}

fn figures(figures: Vec<(String, Value)>) -> gtk::Widget {
    let cards = gtk::FlowBox::builder().selection_mode(gtk::SelectionMode::None).homogeneous(true);
    let cards = cards.min_children_per_line(2).max_children_per_line(4).row_spacing(6).build();
    for (title, value) in figures {
        let card = gtk::Box::new(gtk::Orientation::Vertical, 0);
        card.append(&gtk::Label::builder().label(value.shown()).css_classes(["figure"]).build());
        let title =
            gtk::Label::builder().label(title).wrap(true).justify(gtk::Justification::Center);
        card.append(&title.max_width_chars(14).css_classes(["dim-label", "caption"]).build());
        cards.append(&card);
    }
    cards.upcast()
}

fn best_time<T: Report>(
    rank: u32,
    ms: u32,
    game: Entry<T>,
    choose: impl Fn(&Entry<T>) + 'static,
) -> gtk::Widget {
    let date = gtk::Label::builder()
        .label(Value::Date(game.date).shown())
        .css_classes(["dim-label", "numeric"]);
    let row = preferences::row(&Value::Milliseconds(ms).shown(), "", &date.build());
    row.add_prefix(
        &gtk::Label::builder()
            .label(rank.to_string())
            .width_chars(2)
            .css_classes(["heading"])
            .build(),
    );
    if game.replay.is_some() {
        row.set_activatable(true);
        row.set_tooltip_text(Some(&tr!("Review")));
        row.add_suffix(&gtk::Image::from_icon_name("go-next-symbolic"));
        row.connect_activated(move |_| choose(&game));
    }
    row.upcast()
}
