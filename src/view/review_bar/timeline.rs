//! What a review's timeline shows.

use gtk::cairo;

use crate::view::board::Colour;

/// Marks nearer than this share of the timeline would hide each other.
const LEAST_APART: f64 = 1.0 / 32.0;

/// The gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MarkKind {
    Mistake,
    Guess,
    Hesitation,
}

impl MarkKind {
    /// A sign that tells the kinds apart without colour, and a style class.
    pub(super) fn style(self) -> (&'static str, &'static str) {
        match self {
            Self::Guess => ("?", "guess"),
            Self::Mistake => ("!", "mistake"),
            Self::Hesitation => ("…", "hesitation"),
        }
    }
}

/// A moment worth a look. Choosing it seeks to its step.
#[derive(Clone, Debug)]
pub struct Mark {
    pub step: usize,
    pub kind: MarkKind,
    pub label: String,
}

/// A place in a game: so many steps are done, and so much time has passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub step: usize,
    pub ms: u32,
}

/// When each step was taken. Several may share a time.
#[derive(Clone, Debug, Default)]
pub(super) struct Timeline(pub Vec<u32>);

impl Timeline {
    pub fn length_ms(&self) -> u32 {
        self.0.last().copied().unwrap_or(0)
    }

    /// The marks that there is room for, the gravest first. Among equals, the earlier listed stay.
    pub fn with_room<'a>(&self, marks: &'a [Mark]) -> Vec<&'a Mark> {
        let mut marks: Vec<_> = marks.iter().collect();
        marks.sort_by_key(|mark| mark.kind);
        let mut kept = Vec::<&Mark>::new();
        for mark in marks {
            let apart = |other: &&Mark| (self.share(other.step) - self.share(mark.step)).abs();
            if kept.iter().map(apart).all(|apart| apart >= LEAST_APART) {
                kept.push(mark);
            }
        }
        kept
    }

    pub fn at_step(&self, step: usize) -> Moment {
        let step = step.min(self.0.len());
        Moment { step, ms: step.checked_sub(1).map_or(0, |last| self.0[last]) }
    }

    pub fn at_time(&self, ms: u32) -> Moment {
        Moment { step: self.0.partition_point(|&time| time <= ms), ms: ms.min(self.length_ms()) }
    }

    /// How far along a step is, from 0 to 1.
    pub fn share(&self, step: usize) -> f64 {
        f64::from(self.at_step(step).ms) / f64::from(self.length_ms().max(1))
    }

    /// Shades the area between the middle line and `values`, one from -1 to 1 for each step.
    pub fn draw_graph(
        &self,
        values: &[f32],
        cr: &cairo::Context,
        (width, height): (f64, f64),
        ink: Colour,
    ) {
        let [red, green, blue, _] = ink.channels();
        let middle = (height / 2.0).floor() + 0.5;
        cr.move_to(0.0, middle);
        for (step, &value) in values.iter().enumerate() {
            cr.line_to(self.share(step) * width, middle * (1.0 - f64::from(value)));
        }
        cr.line_to(self.share(values.len().saturating_sub(1)) * width, middle);
        cr.set_source_rgba(red, green, blue, 0.55);
        cr.fill().ok();
        cr.rectangle(0.0, middle - 0.5, width, 1.0);
        cr.fill().ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_is_never_hidden_by_lesser_marks() {
        let mark = |step, kind| Mark { step, kind, label: String::new() };
        let kinds = [MarkKind::Guess, MarkKind::Mistake, MarkKind::Hesitation];
        let marks: Vec<_> = (1..)
            .zip(kinds)
            .chain([(4, MarkKind::Guess)])
            .map(|(step, kind)| mark(step, kind))
            .collect();
        let shown = Timeline(vec![10, 20, 30, 1000]).with_room(&marks);
        assert_eq!(shown.iter().map(|mark| mark.step).collect::<Vec<_>>(), [2, 4]);
    }

    #[test]
    fn steps_that_share_a_time_can_be_told_apart() {
        let timeline = Timeline(vec![0, 0, 500]);
        assert_eq!(timeline.at_step(1), Moment { step: 1, ms: 0 });
        assert_eq!(timeline.at_time(499), Moment { step: 2, ms: 499 });
        assert_eq!(timeline.at_time(9000), timeline.at_step(9));
    }
}
