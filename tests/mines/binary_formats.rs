//! One small game, built in each binary format: flag 0,0, open 1,1 at 1 s, chord it at 3.5 s.

use flagstone::model::Random;
use flagstone::model::mines::formats::{self, Error, Opened, mbf};
use flagstone::model::mines::{Metrics, Outcome};
use rand::SeedableRng;

use crate::layout;
use crate::players::random_layout;

const ROWS: &str = "*.. ...";

pub fn avf() -> Vec<u8> {
    let mut file = vec![0x34, 0, 0, 0, 0, 6, 2, 1, 0, 1, 1, 1];
    file.extend(b"[x\x7f8[3|W3H2M1|B3T3,50]\x0c\x0c");
    let events = [
        (9, 0, 0, 8),
        (17, 0, 5, 8),
        (3, 0, 90, 24),
        (5, 1, 0, 24),
        (33, 3, 0, 24),
        (65, 3, 50, 24),
    ];
    for (code, seconds, hundredths, pixels) in events {
        file.extend([code, 0, seconds + 1, pixels, hundredths, 0, 0, pixels]);
    }
    file.extend([0; 8]);
    file.extend(b"cs=0123456789abcdef\rSkin: 3\r<b>\xcd\xe6\rMinesweeper Arbiter 0.52");
    file
}

/// Type, time and pixels, on cells 40 wide.
const EVF_EVENTS: [(u8, u16, i16); 6] =
    [(8, 0, 39), (2, 900, 40), (3, 1000, 79), (10, 3000, 60), (9, 3100, 60), (11, 3500, 60)];

pub fn evf(version: u8) -> Vec<u8> {
    let mut file = vec![version, 0x80];
    file.extend((version >= 3).then_some(0));
    file.extend([2, 3, 0, 1, 40, 0, 0, 0, 3]);
    file.extend(vec![0; if version == 4 { 22 } else { 3 }]);
    file.extend(b"program\0<b>\xcd\xe6\0");
    file.extend(vec![0; [5, 5, 6, 6, 4][usize::from(version)]]);
    file.push(0x80);
    if version < 4 {
        for (code, ms, pixels) in EVF_EVENTS {
            file.extend(
                [[code, 0], ms.to_be_bytes(), pixels.to_be_bytes(), pixels.to_be_bytes()].concat(),
            );
        }
        file.push(255);
        return file;
    }
    file.extend(b"\0\x01metric\0\xc9\0\x27\x10text\0");
    let mut last = (0, 0);
    for (code, ms, pixels) in EVF_EVENTS {
        let step = (pixels - last.1).to_be_bytes();
        file.extend([&[255][..], &(ms - last.0).to_be_bytes(), &[code, 0], &step, &step].concat());
        last = (ms, pixels);
    }
    file.extend([82, 0, 0, 0, 1, 7]);
    file
}

fn replays() -> impl Iterator<Item = (Vec<u8>, &'static str)> {
    (0..=4).map(|version| (evf(version), "game.evf")).chain([(avf(), "GAME.AVF")])
}

fn refusal(bytes: &[u8], name: &str) -> String {
    formats::read(bytes, name).unwrap_err().to_string()
}

#[test]
fn each_format_gives_the_same_game_with_or_without_its_name() {
    for (bytes, name) in replays() {
        let Ok(Opened::Replay(replay)) = formats::read(&bytes, name) else { panic!("{bytes:?}") };
        let (end, metrics) = (replay.end(), Metrics::of(&replay.end()));
        assert_eq!(
            (end.game().outcome(), metrics.time_ms, metrics.clicks),
            (Some(Outcome::Won), 2500, 3)
        );
        assert_eq!(replay.layout, layout(ROWS));
        assert!(replay.player.starts_with("<b>"));
        assert_eq!(formats::read(&bytes, "download"), Ok(Opened::Replay(replay)));
    }
}

#[test]
fn a_file_cut_anywhere_is_named_as_cut_off() {
    for (bytes, name) in replays().chain([(mbf::write(&layout(ROWS)), "board.mbf")]) {
        // The checksum and the name after `cs=` are no part of the game.
        let needed =
            bytes.windows(3).position(|mark| mark == b"cs=").map_or(bytes.len(), |at| at + 3);
        for length in 1..needed {
            assert_eq!(
                formats::read(&bytes[..length], name),
                Err(Error::CutOff),
                "{name} {length}"
            );
        }
    }
}

#[test]
fn wrong_names_and_other_formats_are_named() {
    assert_eq!(refusal(&avf(), "a.evf"), "the file is named as EVF, but its content is AVF");
    assert_eq!(refusal(&evf(3), "a.rawvf"), "the file is named as RAWVF, but its content is EVF");
    assert_eq!(
        refusal(b"1x1/0\n.", "a.avf"),
        "the file is named as AVF, but its content is a layout"
    );
    assert_eq!(
        refusal(b"*rmv\0\x01", "a"),
        "RMV replays are not supported; AVF, EVF and RAWVF are"
    );
    assert_eq!(refusal(b"\0\0", "a.mvf"), "MVF replays are not supported; AVF, EVF and RAWVF are");
    assert_eq!(refusal(&[5; 40], "a.evf"), "EVF versions 0 to 4 are supported, not 5");
    assert_eq!(refusal(b"", "a.avf"), "the file is empty");
    assert_eq!(formats::read(b"\x89PNG\r\n\x1a\n\0\0", "a"), Err(Error::Unknown));
}

#[test]
fn mbf_comes_back_as_bytes_and_as_text() {
    assert_eq!(mbf::write_hex(&layout("... ..*")), "03 02 00 01 02 01");
    for seed in 0..50 {
        let layout = random_layout(&mut Random::seed_from_u64(seed), 100);
        let (hex, wanted) = (mbf::write_hex(&layout), Ok(Opened::Layout(layout.clone())));
        assert_eq!(formats::read(&mbf::write(&layout), "board.abf"), wanted);
        assert_eq!(formats::read(hex.as_bytes(), ""), wanted);
        assert_eq!(formats::read(hex.replace(' ', "").to_lowercase().as_bytes(), "a.mbf"), wanted);
    }
}

#[test]
fn a_bad_mbf_is_refused_with_its_cause() {
    for (bytes, cause) in [
        (&[0, 2, 0, 0][..], "a board has from 1 to 100 cells a side, not 0×2"),
        (&[3, 2, 0, 1, 3, 0], "the mine at 3,0 is off the board"),
        (&[3, 2, 0, 2, 1, 0, 1, 0], "the mine at 1,0 is listed twice"),
        (&[3, 2, 0, 1, 1, 0, 9], "the content is not valid MBF at byte 6"),
    ] {
        assert_eq!(refusal(bytes, "board.mbf"), cause);
    }
}
