//! The figures, progress and best times of one kind of game.

use std::iter;

use adw::prelude::*;

use super::chart::Progress;
use super::{Report, Selection};
use crate::store::Entry;
use crate::store::table::Value;
use crate::view::preferences;

const BEST_TIMES: usize = 10;

pub(super) struct Summary<T> {
    figures: Vec<(String, Value)>,
    progress: Option<Progress>,
    best: Vec<(u32, Entry<T>)>,
}

impl<T: Report> Summary<T> {
    /// This reads every game, and runs off the main thread.
    pub fn of(Selection { entries, places }: &Selection<T>) -> Self {
        let games: Vec<_> = places.iter().map(|&place| &entries[place]).collect();
        let mut timed: Vec<_> =
            games.iter().filter_map(|&game| Some((game.result.record_ms()?, game))).collect();
        let points: Vec<_> = timed.iter().map(|&(ms, game)| (game.date, ms)).collect();
        timed.sort_by_key(|&(ms, _)| ms);
        Self {
            figures: T::figures(&games),
            progress: Progress::of(&points),
            best: timed.iter().take(BEST_TIMES).map(|&(ms, game)| (ms, game.clone())).collect(),
        }
    }

    pub fn view(self, choose: impl Fn(&Entry<T>) + Clone + 'static) -> gtk::Widget {
        let figures = iter::once_with(|| preferences::group("", [figures(self.figures)]));
        let progress = self.progress.into_iter();
        let progress = progress.map(|chart| preferences::group(&tr!("Progress"), [chart.view()]));
        let best = Some(self.best).filter(|best| !best.is_empty()).into_iter().map(move |best| {
            let row = |(rank, (ms, game))| best_time(rank, ms, game, choose.clone());
            preferences::group(&tr!("Best Times"), (1..).zip(best).map(row))
        });
        preferences::page(figures.chain(progress).chain(best)).upcast()
    }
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
