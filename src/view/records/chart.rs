//! Winning times from the first game to the latest, with the record as a line beneath them.

use gtk::cairo;
use gtk::prelude::*;

use crate::model::clock;
use crate::store::table::Value;
use crate::view::board::Theme;

/// With more games than this, each dot is the median of a run of them.
const DOTS: usize = 200;
const PADDING: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Dot {
    typical: u32,
    record: u32,
}

pub(super) struct Progress {
    dots: Vec<Dot>,
    dates: [i64; 2],
}

impl Progress {
    /// `games` are dates and times, oldest first. It takes two to show any progress.
    pub fn of(games: &[(i64, u32)]) -> Option<Self> {
        let [first, .., last] = games else { return None };
        Some(Self { dots: dots(games), dates: [first.0, last.0] })
    }

    pub fn view(self) -> gtk::Widget {
        let Self { dots, dates: [first, last] } = self;
        let slowest = dots.iter().map(|dot| dot.typical).max().unwrap_or(0);
        let fastest = dots.last().map_or(0, |dot| dot.record);
        let area =
            gtk::DrawingArea::builder().content_height(150).hexpand(true).css_classes(["card"]);
        let area = area
            .tooltip_text(tr!("Dots are winning times, and the line is the record so far."))
            .build();
        area.set_draw_func(move |_, cr, width, height| {
            draw(cr, &dots, (fastest, slowest), width.into(), height.into())
        });

        let grid = gtk::Grid::builder().column_spacing(6).row_spacing(3).build();
        grid.set_direction(gtk::TextDirection::Ltr);
        grid.attach(&area, 1, 0, 2, 2);
        let label = |text: String| {
            gtk::Label::builder().label(text).css_classes(["dim-label", "caption", "numeric"])
        };
        let date = |date| label(Value::Date(date).shown());
        grid.attach(
            &label(clock::with_hundredths(slowest)).valign(gtk::Align::Start).build(),
            0,
            0,
            1,
            1,
        );
        grid.attach(
            &label(clock::with_hundredths(fastest)).valign(gtk::Align::End).build(),
            0,
            1,
            1,
            1,
        );
        grid.attach(&date(first).halign(gtk::Align::Start).build(), 1, 2, 1, 1);
        grid.attach(&date(last).halign(gtk::Align::End).build(), 2, 2, 1, 1);
        grid.upcast()
    }
}

fn dots(games: &[(i64, u32)]) -> Vec<Dot> {
    let mut record = u32::MAX;
    let dot = |run: &[(i64, u32)]| {
        let mut times: Vec<_> = run.iter().map(|game| game.1).collect();
        times.sort_unstable();
        record = record.min(times[0]);
        Dot { typical: times[times.len() / 2], record }
    };
    games.chunks(games.len().div_ceil(DOTS)).map(dot).collect()
}

fn draw(
    cr: &cairo::Context,
    dots: &[Dot],
    (fastest, slowest): (u32, u32),
    width: f64,
    height: f64,
) {
    let x =
        |index: usize| PADDING + (width - 2.0 * PADDING) * index as f64 / (dots.len() - 1) as f64;
    let y = |ms: u32| {
        PADDING
            + (height - 2.0 * PADDING) * f64::from(slowest - ms)
                / f64::from((slowest - fastest).max(1))
    };
    let [red, green, blue, _] = Theme::current().accent().channels();
    cr.set_source_rgba(red, green, blue, 0.5);
    for (index, dot) in dots.iter().enumerate() {
        cr.arc(x(index), y(dot.typical), 3.0, 0.0, std::f64::consts::TAU);
        cr.fill().ok();
    }
    let mut standing = dots[0].record;
    for (index, dot) in dots.iter().enumerate() {
        cr.line_to(x(index), y(standing));
        standing = dot.record;
        cr.line_to(x(index), y(standing));
    }
    cr.set_source_rgb(red, green, blue);
    cr.stroke().ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_the_record() {
        let games: Vec<_> =
            (0..1000).map(|game| (game, if game == 501 { 7 } else { 50 })).collect();
        let dots = dots(&games);
        assert_eq!(dots.len(), DOTS);
        assert_eq!(dots[99], Dot { typical: 50, record: 50 });
        assert_eq!(dots[100], Dot { typical: 50, record: 7 });
    }
}
