//! The files that boards and games travel in.

mod avf;
mod bytes;
mod evf;
pub mod mbf;
pub mod rawvf;
mod rows;
pub mod text;

use std::fmt;
use std::path::Path;

pub use self::rows::Fault;
use self::rows::Heading;
use super::{BoardError, Layout, Replay};
use crate::model::text::{decode, lines};

/// How much of a file is looked at to tell what it is.
const HEAD_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    Layout(Layout),
    Replay(Replay),
}

impl Opened {
    pub fn layout(&self) -> &Layout {
        let (Self::Layout(layout) | Self::Replay(Replay { layout, .. })) = self;
        layout
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{}", tr!("the file is empty"))]
    Empty,
    #[error("{}", tr!("this is not a layout, an MBF board, or an AVF, EVF or RAWVF replay"))]
    Unknown,
    #[error("{}", tr!("{format} replays are not supported; AVF, EVF and RAWVF are", format = .0))]
    Unsupported(Format),
    #[error("{}", tr!("the file is named as {named}, but its content is {found}",
        named = .named, found = .found))]
    Mislabelled { named: Format, found: Format },
    #[error("{}", tr!("the file is cut off"))]
    CutOff,
    #[error("{}", tr!("the content is not valid {format} at byte {offset}",
        format = .format, offset = .offset))]
    Malformed { format: Format, offset: usize },
    #[error("{}", tr!("EVF versions 0 to 4 are supported, not {version}", version = .0))]
    EvfVersion(u8),
    #[error("{}", tr!("the game was played with recursive chords or flags, which Mines lacks"))]
    RecursiveRules,
    #[error("{}", tr!("the mine at {x},{y} is off the board", x = .x, y = .y))]
    MineOffBoard { x: i32, y: i32 },
    #[error("{}", tr!("the mine at {x},{y} is listed twice", x = .x, y = .y))]
    MineRepeated { x: i32, y: i32 },
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Cells(#[from] Fault),
    #[error(transparent)]
    Text(#[from] text::TextError),
    #[error(transparent)]
    Rawvf(#[from] crate::model::text::AtLine<rawvf::Fault>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Layout,
    Mbf,
    Avf,
    Evf,
    Rawvf,
    Rmv,
    Mvf,
}

/// The endings of file names, in lower case. A layout or RAWVF may have any other as well.
pub const EXTENSIONS: [(&str, Format); 8] = [
    ("mines", Format::Layout),
    ("mbf", Format::Mbf),
    ("abf", Format::Mbf),
    ("avf", Format::Avf),
    ("evf", Format::Evf),
    ("rawvf", Format::Rawvf),
    ("rmv", Format::Rmv),
    ("mvf", Format::Mvf),
];

impl Format {
    /// The format that a file's name claims.
    pub fn named(name: &str) -> Option<Self> {
        let extension = Path::new(name).extension()?;
        EXTENSIONS.iter().find(|known| extension.eq_ignore_ascii_case(known.0)).map(|known| known.1)
    }

    /// The format that content resembles. It may still fail to read.
    fn resembled(bytes: &[u8]) -> Option<Self> {
        let head = &bytes[..bytes.len().min(HEAD_BYTES)];
        let text = decode(head);
        let is_heading = |(line, text)| {
            !matches!(Heading::parse(line, text), Err(Fault::Board(BoardError::Syntax(_))))
        };
        [
            (Self::Rmv, head.starts_with(b"*rmv")),
            (Self::Mbf, mbf::read(bytes).is_ok()),
            (Self::Mvf, head.starts_with(b"\x11M")),
            (Self::Avf, avf::resembles(bytes)),
            (Self::Evf, evf::resembles(head)),
            (Self::Rawvf, rawvf::resembles(&text)),
            (Self::Layout, lines(&text).any(is_heading)),
        ]
        .into_iter()
        .find_map(|(format, resembles)| resembles.then_some(format))
    }

    pub fn read(self, bytes: &[u8]) -> Result<Opened, Error> {
        match self {
            Self::Layout => Ok(Opened::Layout(decode(bytes).parse()?)),
            Self::Mbf => mbf::read(bytes).map(Opened::Layout),
            Self::Avf => avf::read(bytes).map(Opened::Replay),
            Self::Evf => evf::read(bytes).map(Opened::Replay),
            Self::Rawvf => rawvf::read(&decode(bytes)).map(Opened::Replay),
            Self::Rmv | Self::Mvf => Err(Error::Unsupported(self)),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Layout => f.write_str(&tr!("a layout")),
            Self::Mbf => f.write_str("MBF"),
            Self::Avf => f.write_str("AVF"),
            Self::Evf => f.write_str("EVF"),
            Self::Rawvf => f.write_str("RAWVF"),
            Self::Rmv => f.write_str("RMV"),
            Self::Mvf => f.write_str("MVF"),
        }
    }
}

/// Whether a file is meant for Mines, sound or not. Pasted text has an empty name.
pub fn recognises(bytes: &[u8], name: &str) -> bool {
    Format::named(name).or_else(|| Format::resembled(bytes)).is_some()
}

/// Reads a board or a replay. Pasted text has an empty name.
pub fn read(bytes: &[u8], name: &str) -> Result<Opened, Error> {
    if bytes.is_empty() {
        return Err(Error::Empty);
    }
    let Some(named) = Format::named(name) else {
        let is_text = || !decode(bytes).contains('\0');
        let format = Format::resembled(bytes).or_else(|| is_text().then_some(Format::Layout));
        return format.ok_or(Error::Unknown)?.read(bytes);
    };
    named.read(bytes).map_err(|error| match Format::resembled(bytes).filter(|&f| f != named) {
        Some(found) => match found.read(bytes) {
            Ok(_) | Err(Error::Unsupported(_)) => Error::Mislabelled { named, found },
            Err(_) => error,
        },
        None => error,
    })
}
