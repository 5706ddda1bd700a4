use flagstone::model::Random;
use flagstone::model::mines::Metrics;
use flagstone::model::mines::formats::{self, Opened, mbf, rawvf};
use rand::{RngExt, SeedableRng};

use crate::binary_formats::{avf, evf};
use crate::layout;

#[test]
fn a_damaged_file_gives_a_game_that_can_be_used_or_one_line_of_refusal() {
    let board = layout("*.. ..*");
    let files = [
        (avf(), "a.avf"),
        (evf(1), "a.evf"),
        (evf(4), "a.evf"),
        (mbf::write(&board), "a.mbf"),
        (mbf::write_hex(&board).into(), ""),
        (board.to_string().into(), ""),
        (crate::rawvf::GAME.into(), ""),
    ];
    let random = &mut Random::seed_from_u64(0);
    for (file, name) in files.iter().cycle().take(14_000) {
        let mut bytes = file.clone();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..bytes.len());
            match random.random_range(0..3) {
                0 => bytes[at] = random.random(),
                1 => bytes.insert(at, file[random.random_range(0..file.len())]),
                _ => _ = bytes.remove(at),
            }
        }
        match formats::read(&bytes, name) {
            Ok(Opened::Layout(layout)) => assert_eq!(layout.to_string().parse(), Ok(layout)),
            Ok(Opened::Replay(replay)) => {
                let metrics = Metrics::of(&replay.end());
                assert!(metrics.solved_bbbv <= metrics.bbbv);
                assert!(replay.inputs.is_sorted_by_key(|input| input.ms));
                assert!(formats::read(rawvf::write(&replay).as_bytes(), "").is_ok());
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
}
