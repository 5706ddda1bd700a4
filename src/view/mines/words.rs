//! The coach's words for the start of a game, and for beginners.

use super::commands::PLAY_CLASSIC;
use super::settings;
use crate::model::mines::session::Dealing;
use crate::model::mines::{Attempt, Mode, Origin, generator};
use crate::view::coach_line::Message;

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

pub fn tip(seen: usize) -> Option<Message> {
    let (headline, detail) = match seen {
        0 => (
            tr!("Each number counts the mines around it"),
            tr!("Flag a mine with a right click, F or a long touch."),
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
