use flagstone::model::Random;
use flagstone::model::gomoku::formats::{self, Assume, Notes, Record, moves, psq, sgf};
use flagstone::model::gomoku::rules::{Rule, Stone};
use flagstone::model::gomoku::{Move, Outcome};
use rand::{RngExt, SeedableRng};

use crate::{played, random_game};

const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,25\n10,6,310\nAnn\nBo\n-1\n";
const SGF: &str = "(;FF[4]GM[4]SZ[15]PB[Ann]\n;B[hh]C[a \\] b]\n(;W[ig];B[jf])\n(;W[aa]))";

fn read(text: &str) -> Result<Record, String> {
    formats::read(text.as_bytes(), Assume::default()).map_err(|error| error.to_string())
}

#[test]
fn one_game_reads_the_same_however_it_was_saved() {
    let bent = [
        "H8, I9, J10",
        "h8_i9\tj10",
        "Club night 4\n1. h8 2.i9\n3. j10",
        "Piskvorky 15x15\n8; 8\n9 7\n10,6",
        "(;GM[1]CA[GB2312]B[hh]W[ig]B[jf];)(;B[aa])",
        "( ;AB[hh][jf]AW[ig];W[];B[tt])",
    ];
    for clean in ["h8i9j10", PSQ, SGF].into_iter().chain(bent) {
        for text in [
            clean.to_owned(),
            clean.to_uppercase(),
            clean.to_lowercase(),
            format!("\u{feff}A title (draft)\n\n{clean}\n\n").replace('\n', " \r\n"),
            clean.replace('\n', "\r"),
        ] {
            assert!(formats::recognises(text.as_bytes(), ""), "{text:?}");
            assert_eq!(
                read(&text).map(|r| moves::write(&r.game)).as_deref(),
                Ok("h8i9j10"),
                "{text:?}"
            );
        }
    }
    assert_eq!(read(PSQ).unwrap().notes.white, "Bo");
    assert_eq!(read(SGF).unwrap().notes.comments[&1], "a ] b");
}

#[test]
fn the_texts_of_other_games_are_not_claimed() {
    for text in ["3x1/1\n*..", "1 2 3/4 5 6/7 0 8", "03 02 00 01 02 01", "Width: 3\nMines: 1"] {
        assert!(!formats::recognises(text.as_bytes(), "game.txt"), "{text}");
    }
}

#[test]
fn a_refusal_names_the_place() {
    for (text, refusal) in [
        ("h8i9h8", "move 3, h8: the point is already taken"),
        ("h8 p1", "move 2: p1 is off the 15×15 board"),
        ("h8i9j", "move 3: “j” is not a point such as h8"),
        ("a1b1a2b2a3b3a4b4a5b5", "move 10, b5: the game is already over"),
        ("Piskvorky 15x20, 0:0, 0", "line 1: “15x20” is not the size of a square board"),
        ("Piskvorky 300x300", "a Gomoku board has 5 to 22 lines each way"),
        ("Piskvorky 15x15\n16,1,0\n", "line 2: “16,1,0” is not a point of the 15×15 board"),
        ("Piskvorky 15x15\n1,x,0\n2,2,0", "line 2: “1,x,0” is not a point of the 15×15 board"),
        ("Piskvorky 15x15\n1,1,0\n12,1", "line 3: the file is cut off"),
        ("Piskvorky 15x15\n1,1,0\n12,", "line 3: the file is cut off"),
        ("(;B[hh]\n;B[ii])", "line 2: black and white do not take turns here, black first"),
        ("(;AB[hh][ii])", "line 1: black and white do not take turns here, black first"),
        ("(;SZ[9]\n;B[jj])", "line 2: “jj” is not a point of the 9×9 board"),
        ("(;B[hh]\n;W[i", "line 2: the file is cut off"),
        ("", "the file is empty"),
        (
            &format!("(;{})", "C[x]".repeat(10_001)),
            "line 1: a game can have at most 10000 moves, passes and comments",
        ),
        ("dear diary", "this is not a .psq file, an SGF file or moves such as h8i9j10"),
    ] {
        assert_eq!(read(text).unwrap_err(), refusal);
    }
    assert!((2..SGF.len()).all(|length| read(&SGF[..length]).unwrap_err().ends_with("cut off")));
}

#[test]
fn the_rule_comes_from_the_file_or_else_from_its_moves() {
    let rule = |text: &str| read(text).unwrap().game.board().rule();
    assert_eq!(rule("(;RU[Soosyrv-8])"), Rule::Renju);
    assert_eq!(rule(&format!("{PSQ}1,Standard2")), Rule::Standard);
    assert_eq!(rule("c8a1d8c1e8e1g8g1h8i1f8"), Rule::Freestyle);
    assert_eq!(rule("c8a1d8c1e8e1g8g1h8i1f8k1"), Rule::Standard);
}

#[test]
fn games_and_awkward_names_come_back_as_written() {
    let names = ["1,2,3", "", "a]b\\", "<b>&", "(;B[aa])", "\"", "-1", "Piskvorky 5x5", "林"];
    for seed in 0..200 {
        let mut game = random_game(seed);
        let [black, white] = [seed, seed / 9].map(|index| names[index as usize % 9].to_owned());
        let assume = Assume { size: game.board().size(), rule: Some(game.board().rule()) };
        let back = |text: String| formats::read(text.as_bytes(), assume).unwrap();
        assert_eq!(back(moves::write(&game)).game, game);

        let mut record =
            Record { game: game.clone(), notes: Notes { black, white, ..Notes::default() } };
        assert_eq!(back(psq::write(&record)), record);

        if seed % 2 == 0 && game.apply(Move::Resign(Stone::White)).is_ok() {
            record.game = game;
        }
        record.notes.comments = [(0, "two\nlines]".into()), (1, "Piskvorky \\".into())].into();
        assert_eq!(read(&sgf::write(&record)), Ok(record));
    }
}

#[test]
fn sgf_is_written_as_other_programs_expect() {
    let mut game = played(Rule::Renju, "h8i9");
    game.apply(Move::Resign(Stone::Black)).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Resigned(Stone::Black)));
    let text =
        sgf::write(&Record { game, notes: Notes { black: "a]".into(), ..Notes::default() } });
    assert!(text.starts_with("(;FF[4]GM[4]CA[UTF-8]"));
    assert!(text.ends_with("SZ[15]RU[4]PB[a\\]]RE[W+R]\n;B[hh]\n;W[ig])\n"), "{text}");
}

#[test]
fn a_damaged_file_gives_a_legal_game_or_one_line_of_refusal() {
    let random = &mut Random::seed_from_u64(0);
    for file in [PSQ, SGF, "1. h8 i9, j10k11"].map(str::as_bytes).iter().cycle().take(9000) {
        let mut bytes = file.to_vec();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..bytes.len());
            match random.random_range(0..3) {
                0 => bytes[at] = random.random(),
                1 => bytes.insert(at, file[random.random_range(0..file.len())]),
                _ => _ = bytes.remove(at),
            }
        }
        match formats::read(&bytes, Assume::default()) {
            Ok(record) => assert_eq!(read(&sgf::write(&record)), Ok(record)),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
}
