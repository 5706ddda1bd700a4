//! What must hold for any input: a reader refuses it in one line, or gives something that can be
//! written and read back.

use std::fmt::Display;

use flagstone::model::gomoku::formats::{self as records, Assume, psq, sgf};
use flagstone::model::mines::Metrics;
use flagstone::model::mines::formats::{self, Opened, mbf, rawvf, text};
use flagstone::model::slide;

fn accepted<T>(read: Result<T, impl Display>) -> Option<T> {
    read.inspect_err(|error| assert!(!error.to_string().contains(['\0', '\r', '\n']))).ok()
}

pub fn mines(bytes: &[u8], name: &str) {
    let Some(opened) = accepted(formats::read(bytes, name)) else { return };
    let layout = opened.layout();
    assert_eq!(layout.to_string().parse().as_ref(), Ok(layout));
    let without_start = Opened::Layout(layout.clone().starting_at(None));
    assert_eq!(formats::read(&mbf::write(layout), "board.mbf"), Ok(without_start));
    if let Opened::Replay(replay) = opened {
        let written = rawvf::write(&replay);
        let Ok(Opened::Replay(copy)) = formats::read(written.as_bytes(), "") else {
            panic!("cannot read {written}");
        };
        let (end, copy) = (replay.end(), copy.end());
        assert_eq!(copy.game().position(), end.game().position());
        assert_eq!(Metrics::of(&copy).solved_bbbv, Metrics::of(&end).solved_bbbv);
    }
}

pub fn mines_positions(bytes: &[u8]) {
    for position in text::positions(bytes).filter_map(accepted) {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}

/// `signature` steers the input to one format's reader.
pub fn gomoku(signature: &str, bytes: &[u8]) {
    let file = [signature.as_bytes(), bytes].concat();
    let Some(record) = accepted(records::read(&file, Assume::default())) else { return };
    let assume = Assume { rule: Some(record.game.board().rule()), ..Assume::default() };
    let back = |text: String| records::read(text.as_bytes(), assume).unwrap();
    assert_eq!(back(psq::write(&record)).game.stones(), record.game.stones());
    assert_eq!(back(sgf::write(&record)), record);
}

pub fn slide(bytes: &[u8]) {
    if let Some(position) = accepted(String::from_utf8_lossy(bytes).parse::<slide::Position>()) {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}
