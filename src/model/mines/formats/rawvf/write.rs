//! Writing RAWVF.

use std::fmt;

use super::mouse::Mouse;
use super::{CODES, Square};
use crate::model::grid::Grid;
use crate::model::mines::formats::rows;
use crate::model::mines::{Action, CELL_PIXELS, Input, Mode, Outcome, Replay, metrics};
use crate::model::text::excerpt;

/// The game as mouse events that end on the same board. Moves that were undone are left out, and
/// the file's mode then says that the game was not played straight.
pub fn write(replay: &Replay) -> String {
    File { replay, mouse: Mouse::retell(replay) }.to_string()
}

struct File<'a> {
    replay: &'a Replay,
    mouse: Mouse,
}

impl fmt::Display for File<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let layout = &self.replay.layout;
        self.write_header(f)?;
        writeln!(f, "Board:")?;
        rows::write(
            f,
            &Grid::from_fn(layout.size(), |pos| Square { is_mine: layout.is_mine(pos) }),
        )?;
        writeln!(f, "Events:")?;
        self.mouse.events.iter().try_for_each(|&event| self.write_event(f, event))
    }
}

impl File<'_> {
    fn write_header(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { replay, mouse: Mouse { play, .. } } = self;
        let board = replay.layout.board();
        let undid = replay.inputs.iter().any(|input| input.action == Action::Undo);
        let status = play.game().outcome().map(|outcome| match outcome {
            Outcome::Won => "Won",
            Outcome::Lost => "Lost",
        });
        let classic = (replay.mode == Mode::Classic).then_some("Classic");
        let fields = [
            ("RawVF_Version", "Rev6.2".to_owned()),
            ("Program", "Flagstone".to_owned()),
            ("Version", env!("CARGO_PKG_VERSION").to_owned()),
            ("Player", excerpt(&replay.player)),
            ("Width", board.size().width.to_string()),
            ("Height", board.size().height.to_string()),
            ("Mines", board.mines().to_string()),
            ("Marks", if play.controls().question_marks { "On" } else { "Off" }.to_owned()),
            ("Mode", undid.then_some("Cheat").or(classic).unwrap_or_default().to_owned()),
            ("NoGuess", if replay.mode == Mode::NoGuess { "On" } else { "" }.to_owned()),
            ("SquareSize", CELL_PIXELS.to_string()),
            ("Time", seconds(play.time_ms().into())),
            ("BBBV", metrics::bbbv(&replay.layout).to_string()),
            ("Status", status.unwrap_or_default().to_owned()),
        ];
        let mut given = fields.iter().filter(|(_, value)| !value.is_empty());
        given.try_for_each(|(key, value)| writeln!(f, "{key}: {value}"))
    }

    /// Readers take an event's time as the clock's, so what came before the start is negative.
    fn write_event(&self, f: &mut fmt::Formatter, Input { ms, action }: Input) -> fmt::Result {
        let (Action::Motion(point) | Action::Press(_, point) | Action::Release(_, point)) = action
        else {
            unreachable!("a mouse only moves, presses and releases");
        };
        let (code, _) = CODES.iter().find(|code| code.1(point) == action).expect("a mouse event");
        let time = i64::from(ms) - i64::from(self.mouse.play.started_ms().unwrap_or_default());
        let [column, row] = [point.0, point.1].map(|pixels| pixels.div_euclid(CELL_PIXELS) + 1);
        writeln!(f, "{} {code} {column} {row} ({} {})", seconds(time), point.0, point.1)
    }
}

fn seconds(ms: i64) -> String {
    format!("{:.3}", ms as f64 / 1000.0)
}
