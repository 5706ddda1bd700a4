use flagstone::model::grid::Pos;
use flagstone::model::mines::formats::{self, Opened, rawvf};
use flagstone::model::mines::{Action, Gesture, Input, Metrics, Mode, Outcome, Replay};

use crate::players::random_replay;
use crate::{drawn, layout};

pub const GAME: &str = "Width: 3\nHeight: 2\nMines: 1\nStatus: Won\nBoard:\n*00\n000\nEvents:\n\
    -0.5 rc (8 8)\n-0.4 rr (8 8)\n0.000 start\n0.000 lc 2 2 (24 24)\n0.000 lr (24 24)\n\
    number1 2 2\n2.00 sc (24 24)\n2.50 lr (24 24)\n";

fn read(text: &str) -> Result<Replay, String> {
    match formats::read(text.as_bytes(), "game.txt").map_err(|error| error.to_string())? {
        Opened::Replay(replay) => Ok(replay),
        Opened::Layout(_) => panic!("not a replay"),
    }
}

#[test]
fn a_game_reads_the_same_however_it_was_saved() {
    let replay = read(GAME).unwrap();
    assert_eq!((replay.end().game().outcome(), replay.end().time_ms()), (Some(Outcome::Won), 2500));
    for text in [
        format!("\u{feff}My best game\nSkin: x\n{GAME}"),
        GAME.replace('\n', " \r\n\r\n"),
        GAME.to_uppercase(),
        GAME.replace('.', ",").replace(' ', "\t"),
        format!("SquareSize: 32\n{}", GAME.replace('8', "16").replace("24", "48")),
    ] {
        assert_eq!(read(&text).as_ref(), Ok(&replay), "{text}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("Height: 2\n", "", "line 4: “Height:” is missing"),
        ("Width: 3", "Width: x", "line 1: “x” is not a number that Width can have"),
        ("Status: Won", "SquareSize: 0", "line 4: “0” is not a number that SquareSize can have"),
        ("*00\n", "", "line 6: the board ends after 1 row of 2"),
        ("*00", "**0", "the board should hold 1 mine, but holds 2"),
        (
            "sc (24 24)",
            "sc (24",
            "line 15: “2.00 sc (24” is not a whole event such as 1.250 lc (40 8)",
        ),
        ("2.50 lr (24 24)", "", "the file is cut off"),
    ] {
        assert_eq!(read(&GAME.replace(from, to)).unwrap_err(), cause);
    }
}

#[test]
fn keys_and_undo_are_written_as_plain_clicks() {
    let at = |x| Pos::new(x, 0);
    let actions =
        [Gesture::Mark(at(0)), Gesture::Open(at(1)), Gesture::Open(at(3))].map(Action::Gesture);
    let actions = actions.into_iter().chain([Action::Undo, Action::Gesture(Gesture::Chord(at(1)))]);
    let inputs = actions.zip((0..).step_by(250)).map(|(action, ms)| Input { ms, action }).collect();
    let player = "A\nWidth: 9".to_owned();
    let text =
        rawvf::write(&Replay { layout: layout("*..*"), mode: Mode::NoGuess, inputs, player });
    let events = "-0.250 rc 1 1 (8 8)\n-0.250 rr 1 1 (8 8)\n0.000 lc 2 1 (24 8)\n0.000 lr 2 1 (24 8)\n\
        0.750 lc 2 1 (24 8)\n0.750 rc 2 1 (24 8)\n0.750 lr 2 1 (24 8)\n0.750 rr 2 1 (24 8)\n";
    assert_eq!(text.split_once("Board:\n*00*\nEvents:\n").unwrap().1, events);
    assert!(text.contains("Mode: Cheat\n"));
    let back = read(&text).unwrap();
    assert_eq!((back.player.as_str(), back.mode), ("A Width: 9", Mode::NoGuess));
}

#[test]
fn any_game_is_written_so_that_it_ends_on_the_same_board() {
    // Opening the rest can set off several mines at once, and clicks only the first.
    let board = |replay: &Replay| drawn(replay.end().game()).replace('!', "*");
    for seed in 0..3000 {
        let replay = random_replay(seed);
        let text = rawvf::write(&replay);
        let back = read(&text).unwrap();
        assert_eq!(board(&back), board(&replay), "seed {seed}");
        assert_eq!(back.end().game().outcome(), replay.end().game().outcome());
        let again = read(&rawvf::write(&back)).unwrap();
        assert_eq!(Metrics::of(&again.end()), Metrics::of(&back.end()), "seed {seed}");
    }
}
