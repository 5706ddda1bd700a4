//! Reading RAWVF.

use std::collections::HashMap;
use std::num::NonZeroU16;
use std::str::FromStr;

use super::{CODES, Square};
use crate::model::grid::Grid;
use crate::model::mines::formats::Error;
use crate::model::mines::formats::rows::{self, Drawing, Heading};
use crate::model::mines::{
    Action, Board, CELL_PIXELS, Controls, Input, Layout, Mode, Point, Replay,
};
use crate::model::text::{AtLine, excerpt, lines};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{}", tr!("“{key}:” is missing", key = .0))]
    Missing(&'static str),
    #[error("{}", tr!("“{value}” is not a number that {key} can have", key = .key, value = .value))]
    Number { key: &'static str, value: String },
    #[error("{}", tr!("“{text}” is not a whole event such as 1.250 lc (40 8)", text = .0))]
    Event(String),
}

pub fn resembles(head: &str) -> bool {
    lines(head).any(|(_, line)| ["RawVF_Version", "Mines"].iter().any(|key| has_key(line, key)))
}

pub fn read(text: &str) -> Result<Replay, Error> {
    let mut lines = lines(text);
    let header = Header::read(&mut lines)?;
    let layout = layout(&header, &mut lines)?;
    // Older revisions have no `Events:` line.
    lines.clone().next().ok_or(Error::CutOff)?;
    let replay = Replay {
        layout,
        mode: if header.is("NoGuess", "On") { Mode::NoGuess } else { Mode::Classic },
        inputs: inputs(&header, lines)?,
        player: excerpt(header.get("Player").unwrap_or_default().1),
    };
    // Nothing marks the last event, so only a stated result shows that some are missing.
    let has_result = header.is("Status", "Won") || header.is("Status", "Lost");
    if has_result && replay.end().game().outcome().is_none() {
        return Err(Error::CutOff);
    }
    Ok(replay)
}

fn has_key(line: &str, key: &str) -> bool {
    line.split_once(':').is_some_and(|(name, _)| name.trim_end().eq_ignore_ascii_case(key))
}

struct Header<'a> {
    /// Each key in lower case, with its line and its value.
    values: HashMap<String, (usize, &'a str)>,
    /// The line of `Board:`.
    end: usize,
}

impl<'a> Header<'a> {
    fn read(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Self, Error> {
        let mut values = HashMap::new();
        for (number, line) in lines {
            if has_key(line, "Board") {
                return Ok(Self { values, end: number });
            } else if has_key(line, "Events") {
                Err(AtLine { line: number, cause: Fault::Missing("Board") })?;
            } else if let Some((key, value)) = line.split_once(':') {
                values.insert(key.trim_end().to_ascii_lowercase(), (number, value.trim_start()));
            }
        }
        Err(if values.is_empty() { Error::Unknown } else { Error::CutOff })
    }

    fn get(&self, key: &str) -> Option<(usize, &'a str)> {
        self.values.get(&key.to_ascii_lowercase()).copied()
    }

    fn is(&self, key: &str, wanted: &str) -> bool {
        self.get(key).is_some_and(|(_, value)| value.eq_ignore_ascii_case(wanted))
    }

    fn number<T: FromStr>(&self, key: &'static str) -> Result<T, AtLine<Fault>> {
        let missing = AtLine { line: self.end, cause: Fault::Missing(key) };
        let (line, value) = self.get(key).ok_or(missing)?;
        value
            .parse()
            .map_err(|_| AtLine { line, cause: Fault::Number { key, value: excerpt(value) } })
    }
}

fn layout<'a>(
    header: &Header,
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Layout, Error> {
    let board =
        Board::new(header.number("Width")?, header.number("Height")?, header.number("Mines")?)?;
    let mut drawing = Drawing::<Square>::under(Heading { line: header.end, board, start: None });
    for (number, line) in lines {
        if has_key(line, "Events") {
            drawing.finish()?;
            break;
        } else if let Some(drawn) = drawing.feed(number, line)? {
            let mines = Grid::from_fn(board.size(), |pos| drawn.cells[pos].is_mine);
            return Ok(rows::layout(board, &mines)?);
        }
    }
    Err(Error::CutOff)
}

fn inputs<'a>(
    header: &Header,
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<Input>, AtLine<Fault>> {
    let cell_pixels = match header.get("SquareSize") {
        Some(_) => header.number::<NonZeroU16>("SquareSize")?.get(),
        None => CELL_PIXELS.unsigned_abs(),
    };
    let mut controls = Controls {
        question_marks: header.is("Marks", "On") || header.is("QuestionMarks", "On"),
        click_chords: header.is("SuperClick", "On"),
    };
    let mut inputs = vec![Input { ms: 0, action: Action::Controls(controls) }];
    let (mut first_ms, mut ms) = (None, 0);
    // Any other line describes what an event did to the board, which replaying gives again.
    let is_timed = |line: &str| line.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    for (number, line) in lines.filter(|(_, line)| is_timed(line)) {
        let fault = || AtLine { line: number, cause: Fault::Event(excerpt(line)) };
        let mut words =
            line.split(|c: char| c.is_whitespace() || c == '(').filter(|w| !w.is_empty());
        let time = words.next().and_then(milliseconds).ok_or_else(fault)?;
        let code = words.next().filter(|code| code.len() > 1).ok_or_else(fault)?;
        let action = match CODES.iter().find(|known| known.0.eq_ignore_ascii_case(code)) {
            Some((_, event)) => event(point(line, cell_pixels).ok_or_else(fault)?),
            None if code.eq_ignore_ascii_case("mt") => {
                controls.question_marks ^= true;
                Action::Controls(controls)
            }
            None if code.starts_with(char::is_alphabetic) => continue,
            None => return Err(fault()),
        };
        let elapsed = time.saturating_sub(*first_ms.get_or_insert(time));
        ms = elapsed.clamp(ms.into(), u32::MAX.into()) as u32;
        inputs.push(Input { ms, action });
    }
    Ok(inputs)
}

fn milliseconds(seconds: &str) -> Option<i64> {
    let parsed = seconds.parse::<f64>().or_else(|_| seconds.replace(',', ".").parse());
    Some((parsed.ok()? * 1000.0).round() as i64)
}

fn point(line: &str, cell_pixels: u16) -> Option<Point> {
    let (pixels, _) = line.split_once('(')?.1.split_once(')')?;
    let (x, y) = pixels.trim().split_once([' ', '\t', ','])?;
    Some(Point::scaled(x.parse().ok()?, y.trim().parse().ok()?, cell_pixels))
}
