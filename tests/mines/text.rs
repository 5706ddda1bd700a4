use std::io::{self, BufReader, Read};

use flagstone::model::Random;
use flagstone::model::grid::Pos;
use flagstone::model::mines::formats::{self, Opened, text};
use flagstone::model::mines::{Layout, Position};
use rand::SeedableRng;

use crate::layout;
use crate::players::random_layout;

#[test]
fn layouts_come_back_as_written() {
    for seed in 0..50 {
        let layout = random_layout(&mut Random::seed_from_u64(seed), 100);
        let layout = layout.starting_at((seed % 2 == 0).then_some(Pos::new(0, 0)));
        assert_eq!(layout.to_string().parse(), Ok(layout));
    }
}

#[test]
fn a_layout_reads_the_same_however_it_was_saved() {
    let wanted = Opened::Layout(layout("*.. ..*").starting_at(Some(Pos::new(1, 0))));
    for text in [
        "3x2/2@1,0\n*..\n..*",
        "\u{feff}3X2/2@1,0\r\n*..\r\n..*\r\n",
        "3x2/2@1,0\r*..\r..*\r",
        "\n 3 × 2 / 2 @ 1, 0 \n\n * . .\n\n.\t.\t*  \n\n",
        "Tuesday's board\nfrom 1/2/2024\n3x2/2@1,0;;\n*;.;.\n.;.;*\n;;\n",
        "3x2/2@1,0\n*..\n..*\n\n1x1/0\n.\n",
    ] {
        assert!(formats::recognises(text.as_bytes(), ""), "{text:?}");
        assert_eq!(formats::read(text.as_bytes(), "board.txt").as_ref(), Ok(&wanted), "{text:?}");
    }
}

#[test]
fn a_bad_layout_is_refused_with_its_line_and_cause() {
    for (text, refusal) in [
        ("\n", "line 1: there is no board here"),
        ("3x2\n*..\n...", "line 1: “3x2” is not a board such as 30x16/99"),
        ("101x2/1", "line 1: a board has from 1 to 100 cells a side, not 101×2"),
        ("3x2/1\n*..\n\n..", "line 4: this row has 2 cells, but the board is 3 wide"),
        ("3x2/1\n*..\n.o.", "line 3: “o” is not one of * ."),
        ("3x2/1\n*..", "line 2: the board ends after 1 row of 2"),
        ("3x2/1\n*..\n3x2/1", "line 3: the board ends after 1 row of 2"),
        ("3x2/1\n*..\n...\n...", "line 4: the board has more than its 2 rows"),
        ("3x2/1\n*..\n..*", "line 1: the board should hold 1 mine, but holds 2"),
        ("3x1/1@0,0\n*..", "line 1: the starting cell 0,0 holds a mine"),
        ("3x1/1@3,0\n*..", "line 1: the starting cell “3,0” is not a cell of this board"),
    ] {
        assert_eq!(text.parse::<Layout>().unwrap_err().to_string(), refusal);
    }
}

#[test]
fn the_texts_of_other_games_are_not_claimed() {
    for text in ["h8i9j10", "a1b2c3d4", "1 2 3/4 5 6/7 0 8", "(;GM[4])", "Piskvorky 20x20, 7:7, 0"]
    {
        assert!(!formats::recognises(text.as_bytes(), "game.txt"), "{text}");
    }
}

#[test]
fn a_position_is_given_before_anything_after_it_is_read() {
    struct NotYetSent;
    impl Read for NotYetSent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("this would wait for ever")
        }
    }
    let source = b"\xef\xbb\xbf2x1/1\r\n1f\r\n\r\n2x2/1\n1.\n..\n".chain(NotYetSent);
    let read = text::positions(BufReader::new(source)).take(2).map(|p| p.unwrap().to_string());
    assert_eq!(read.collect::<Vec<_>>(), ["2x1/1\n1F\n", "2x2/1\n1.\n..\n"]);
}

#[test]
fn a_stream_ends_at_its_first_fault() {
    let read = |text: &str| -> Vec<_> {
        text::positions(text.as_bytes()).map(|read| read.map_err(|e| e.to_string())).collect()
    };
    let first: Position = "2x1/1\n1.".parse().unwrap();
    let bad_symbol = Err("line 5: “9” is not one of 0–8 . F".into());
    assert_eq!(read("2x1/1\r\n1.\r\n\r\n2x1/1\r\n9.\r\n2x1/1\r\n.."), [Ok(first), bad_symbol]);
    assert_eq!(read("2x2/1\n1."), [Err("line 2: the board ends after 1 row of 2".into())]);
    assert_eq!(read(&".".repeat(70_000)), [Err("line 1: a line can be at most 64 KiB".into())]);
    assert_eq!(read("\n"), []);
}
