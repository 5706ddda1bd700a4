//! The coach's words for the start of a game, for beginners, and for a win.

use super::commands::PLAY_CLASSIC;
use super::{names, settings};
use crate::model::clock;
use crate::model::mines::session::Dealing;
use crate::model::mines::{Attempt, Metrics, Mode, Origin, Outcome, generator};
use crate::view::coach_line::Message;

/// How a win compares with the earlier ones.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    First,
    Record { previous_ms: u32 },
    Behind { best_ms: u32 },
}

/// What there is to say before the first click.
pub fn opening(attempt: &Attempt, dealing: &Dealing, wanted: Mode) -> Message {
    let (game, begin) = (attempt.game(), tr!("Open any cell to begin"));
    match (dealing, game.layout(), attempt.origin()) {
        (Dealing::Failed(_), ..) => Message::new(
            tr!("No board without guesses was found in time"),
            tr!("Open a cell to search again, or play a Classic board, which may need a guess."),
        )
        .suggest(PLAY_CLASSIC),
        (Dealing::Busy(_), ..) => Message::new(tr!("Laying the mines…"), String::new()).quietly(),
        (_, Some(layout), _) if layout.start().is_some() => {
            Message::new(tr!("Begin on the cell with the arrow"), tr!("It is safe."))
        }
        (_, Some(_), _) => {
            Message::new(begin, tr!("The mines are already laid, so the first click may hit one."))
        }
        (.., Origin::NoGuess) => {
            Message::new(begin, tr!("Logic alone will clear this board: you never need to guess."))
        }
        _ if wanted == Mode::NoGuess && !generator::supports(game.board()) => {
            Message::new(tr!("This board may need a guess"), settings::too_dense(game.board()))
        }
        _ => Message::new(
            begin,
            tr!("The first click is safe. A Classic board may need a guess later."),
        ),
    }
}

pub fn win(metrics: Metrics, standing: Option<Standing>, assisted: bool) -> (String, String) {
    let (time, figures) = (clock::with_hundredths(metrics.time_ms), names::figures(metrics));
    let won = names::ending(Some(Outcome::Won), metrics.time_ms);
    let with_best =
        |ms| tr!("{figures} · best {time}", figures = figures, time = clock::with_hundredths(ms));
    match standing {
        _ if assisted => (won, tr!("{figures} · assisted, so no record", figures = figures)),
        Some(Standing::First) => {
            (tr!("Won in {time}: your first record here", time = time), figures)
        }
        Some(Standing::Record { previous_ms }) => {
            let previous = clock::with_hundredths(previous_ms);
            (
                tr!("Won in {time}: a new record", time = time),
                tr!("{figures} · previous best {time}", figures = figures, time = previous),
            )
        }
        Some(Standing::Behind { best_ms }) => (won, with_best(best_ms)),
        None => (won, figures),
    }
}

pub fn tip(seen: usize) -> Option<Message> {
    let (headline, detail) = match seen {
        0 => (
            tr!("Each number counts the mines around it"),
            tr!("Flag a mine with a right click, a long press or F."),
        ),
        1 => (
            tr!("Chord to go faster"),
            tr!("When a number has all its flags, click it to open the rest of its neighbours."),
        ),
        2 => (tr!("Stuck?"), tr!("The light bulb, or Ctrl+H, shows the next step and says why.")),
        _ => return None,
    };
    Some(Message::new(headline, detail))
}
