use flagstone::model::gomoku::rules::{Board, DIRECTIONS, Foul, Illegal, PointError, Rule, Stone};
use flagstone::model::grid::Pos;

use crate::{empty, points, samples};

/// A drawing set into the default board, with `X` black and `O` white, and the point marked `*`.
fn drawn(rule: Rule, drawing: &str) -> (Board, Pos) {
    let (mut board, mut marked) = (empty(rule), None);
    for (y, row) in (3..).zip(drawing.split_whitespace()) {
        for (x, mark) in (3..).zip(row.chars()) {
            match mark {
                'X' => board.place(Pos::new(x, y), Stone::Black),
                'O' => board.place(Pos::new(x, y), Stone::White),
                '*' => marked = Some(Pos::new(x, y)),
                _ => {}
            }
        }
    }
    (board, marked.unwrap())
}

#[test]
fn every_five_wins_and_no_four_does() {
    for (size, rule) in [(5, Rule::Freestyle), (9, Rule::Standard), (22, Rule::Renju)] {
        let empty = Board::new(size, rule).unwrap();
        for (start, _) in empty.points().iter() {
            for direction in DIRECTIONS {
                let line = (0..5).map(|steps| empty.step(start, direction, steps));
                let Some(line) = line.collect::<Option<Vec<_>>>() else { continue };
                let mut board = empty.clone();
                line.iter().for_each(|&pos| board.place(pos, Stone::Black));
                assert!(line.iter().all(|&pos| board.winning_line(pos).as_ref() == Some(&line)));
                board.remove(line[1]);
                assert!(line.iter().all(|&pos| board.winning_line(pos).is_none()));
            }
        }
    }
}

#[test]
fn six_in_a_row_depends_on_rule_and_colour() {
    for (rule, drawing, stone, length) in [
        (Rule::Freestyle, "XXX*XX", Stone::Black, Ok(Some(6))),
        (Rule::Standard, "XXX*XX", Stone::Black, Ok(None)),
        (Rule::Standard, "OOO*OO", Stone::White, Ok(None)),
        (Rule::Renju, "OOO*OO", Stone::White, Ok(Some(6))),
        (Rule::Renju, "XXX*XX", Stone::Black, Err(Illegal::Forbidden(Foul::Overline))),
    ] {
        let (mut board, pos) = drawn(rule, drawing);
        let verdict = board.check(pos, stone);
        board.place(pos, stone);
        assert_eq!(verdict.map(|()| board.winning_line(pos).map(|line| line.len())), length);
    }
}

#[test]
fn renju_fouls() {
    for (drawing, foul) in [
        ("*XX X.. X..", Some(Foul::DoubleThree)),
        ("*.XX X... .... X...", Some(Foul::DoubleThree)),
        ("*XXO X... X...", None),
        ("O.*XX.O ..X.... ..X....", None),
        ("X..*XX..X ...X..... ...X.....", None),
        ("*XXX X... X...", None),
        ("*XXXO X.... X.... X....", Some(Foul::DoubleFour)),
        ("X.X*X.X", Some(Foul::DoubleFour)),
        ("XX.*X.XX", Some(Foul::DoubleFour)),
        ("XXX.*.XXX", Some(Foul::DoubleFour)),
        ("*XXX", None),
        ("XXXX*XXXX", Some(Foul::Overline)),
        ("XXX*XX ...X.. ...X.. ...X.. ...X..", None),
    ] {
        let (board, pos) = drawn(Rule::Renju, drawing);
        assert_eq!(board.forbidden(pos), foul, "{drawing}");
        assert_eq!(board.check(pos, Stone::White), Ok(()));
        assert_eq!(drawn(Rule::Standard, drawing).0.forbidden(pos), None);
    }
}

#[test]
fn points_are_named_from_the_bottom_left() {
    let board = Board::new(22, Rule::Freestyle).unwrap();
    assert_eq!(board.name(Pos::new(0, 21)), "a1");
    assert_eq!(board.point("V22"), Ok(Pos::new(21, 0)));
    assert!(board.points().iter().all(|(pos, _)| board.point(&board.name(pos)) == Ok(pos)));
    for name in ["a0", "a23", "w1", "a99999999999"] {
        assert!(matches!(board.point(name), Err(PointError::OffBoard { .. })), "{name}");
    }
    for name in ["", "h", "8", "h+8", "é8"] {
        assert!(matches!(board.point(name), Err(PointError::Malformed(_))), "{name}");
    }
}

#[test]
#[ignore = "needs FLAGSTONE_SAMPLES"]
fn forbidden_points_match_the_referees() {
    let rows = samples("renju-forbidden.tsv");
    assert!(!rows.is_empty());
    for row in rows {
        let board = empty(Rule::Renju).with_moves(&points(&row[0]));
        let mut found: Vec<_> = board.forbidden_points().map(|(pos, _)| pos).collect();
        let mut expected = points(row[1].trim_matches('-'));
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{row:?}");
    }
}
