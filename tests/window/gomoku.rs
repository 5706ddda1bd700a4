//! Gomoku, mostly on a board of five lines, where every point can be checked.

use std::collections::HashSet;
use std::thread::sleep;
use std::time::Duration;

use crate::harness::{App, Button, Desktop};

const TWO_PLAYERS: &str = r#""size": 5, "level": null"#;
const EMPTY: &str = "..... ..... ..... ..... .....";

/// `settings` are the fields of Gomoku's settings file.
fn launch(settings: &str) -> App {
    let desktop = Desktop::new();
    desktop.set_settings("gomoku", settings);
    desktop.launch(&["--game", "gomoku", "--seed", "1"])
}

fn stones(app: &App) -> usize {
    app.board().matches(['X', 'O']).count()
}

#[test]
fn two_players_finish_by_pointer_and_the_result_is_kept_once() {
    let app = launch(TWO_PLAYERS);
    app.expect_board(EMPTY);
    assert_eq!(app.description((1, 0)), "b5");
    for cell in (0..5).flat_map(|x| [(x, 0), (x, 0), (x, 2)]) {
        app.click(cell);
    }
    let won = "XXXXX ..... OOOO. ..... .....";
    app.expect_text("Black wins in 9 moves");
    app.expect_board(won);
    app.keys("ctrl+z");
    app.expect_cell((4, 0), "empty");
    app.keys("ctrl+y");
    app.expect_board(won);
    app.press("Play Again");
    app.expect_board(EMPTY);
    app.keys("ctrl+t");
    app.expect_text("Wins for black");
    assert_eq!(app.desktop.stored("gomoku/results.jsonl").unwrap().lines().count(), 1);
}

#[test]
fn a_click_on_the_rim_goes_to_the_nearest_point_and_other_buttons_do_nothing() {
    let app = launch(TWO_PLAYERS);
    let ((x, y), (next, _)) = (app.centre_of((0, 0)), app.centre_of((1, 0)));
    app.right_click((2, 2));
    app.mouse().at((x - (next - x) * 3 / 4, y)).click(Button::Left).send();
    app.expect_board("X.... ..... ..... ..... .....");
}

#[test]
fn swap2_and_a_whole_game_are_played_by_keyboard() {
    let app = launch(&format!(r#"{TWO_PLAYERS}, "opening": "swap2""#));
    app.expect_text("Place three stones");
    app.keys("Home space Down space Up Right space");
    app.expect_text("Pick a colour");
    app.keys("Down space a");
    app.expect_text("Add 2 stones");
    app.keys("space Up Right space w");
    app.expect_text("Player 2 has black");
    app.expect_board("..... ..... XXX.. OO... .....");
    app.keys("Down space Up Right space Down space Up Right space");
    app.expect_text("Black wins in 9 moves");
}

#[test]
fn a_forbidden_point_says_why_and_takes_no_stone() {
    let app = launch(r#""size": 9, "level": null, "rule": "renju""#);
    for cell in [(2, 4), (0, 0), (3, 4), (0, 2), (4, 2), (8, 0), (4, 3), (8, 2)] {
        app.click(cell);
    }
    app.until("the mark", || app.description((4, 4)) == "e5, forbidden");
    app.click((4, 4));
    app.expect_text("two open threes");
    assert_eq!(stones(&app), 8);
}

#[test]
fn no_move_of_the_computer_comes_after_an_undo_or_a_new_game() {
    let app = launch(r#""size": 9, "level": "master""#);
    for interruption in ["ctrl+z", "ctrl+n"] {
        app.keys(&format!("space {interruption}"));
        sleep(Duration::from_millis(1500));
        assert_eq!(stones(&app), 0);
    }
    app.keys("space");
    app.expect_text("The computer played");
    assert_eq!(stones(&app), 2);
}

#[test]
fn following_hints_finishes_a_game_against_the_computer() {
    let app = launch(r#""size": 9, "level": "beginner", "seat": "second""#);
    let is_over = || app.shows("Play Again");
    while app.wait("a turn", || (app.shows("Your turn") || is_over()).then(|| !is_over())) {
        app.keys("ctrl+h");
        app.expect_text("Play It");
        app.keys("ctrl+Return");
        app.expect_no_text("Play It");
    }
    let result = app.wait("the result", || {
        app.desktop.stored("gomoku/results.jsonl").filter(|r| !r.is_empty())
    });
    assert!(result.contains(r#""own_colour":"white""#) && result.contains(r#""assisted":true"#));
}

#[test]
fn a_game_comes_back_after_a_kill_and_the_computer_goes_on_after_a_quit() {
    let app = launch(r#""size": 9, "level": "club""#);
    app.keys("space");
    app.expect_text("The computer played");
    let board = app.board();
    let saved = || app.desktop.stored("gomoku/current.json").unwrap_or_default();
    app.until("the save", || saved().matches("place").count() == 2);
    let app = app.kill().launch(&["--game", "gomoku"]);
    app.expect_board(&board);
    app.keys("Home space");
    let app = app.quit().launch(&[]);
    app.until("the answer", || stones(&app) == 4);
    app.keys("ctrl+g");
    app.expect_text("White wins by resignation");
}

#[test]
fn pasted_moves_are_reviewed_and_play_goes_on_from_the_mistake() {
    let app = launch(r#""size": 9, "level": null"#);
    app.keys("space");
    app.desktop.set_clipboard("c5 c5");
    app.keys("ctrl+v");
    app.expect_text("move 2, c5: the point is already taken");
    assert_eq!(stones(&app), 1);

    app.desktop.set_clipboard("A1, a9, b1, b9, c1, c9, d1, d9, i5, e9");
    app.keys("ctrl+v");
    app.expect_text("White wins in 10 moves");
    app.expect_text("i5 missed a win");
    app.keys("Up");
    app.expect_text("e1 would have made five");
    app.expect_text("Play On From Here");
    app.press("Try Again");
    app.expect_text("Take turns");
    app.click((4, 8));
    app.expect_text("Black wins in 9 moves");
    app.keys("ctrl+c");
    app.until("the moves", || app.desktop.clipboard().as_deref() == Some("a1a9b1b9c1c9d1d9e1"));
}

#[test]
fn names_and_comments_in_a_file_stay_text() {
    let app = Desktop::new().open("a.sgf", "(;SZ[5]PB[<b>Ann]PW[Bo &c];B[aa]C[<i>odd\\]])");
    app.expect_text("<b>Ann against Bo &c");
    app.expect_text("<i>odd]");
    app.expect_cell((0, 0), "black");
}

#[test]
fn the_settings_of_version_1_are_read() {
    let desktop = Desktop::new();
    desktop.write(
        ".config/flagstone/gomoku.json",
        include_str!("../store/samples/v1/config/gomoku.json"),
    );
    let app = desktop.launch(&["--game", "gomoku"]);
    app.expect_text("Renju · Club Player");
    app.expect_text("Place three stones");
    assert_eq!(app.cells().len(), 11 * 11);
}

#[test]
fn moves_on_the_command_line_open_as_a_game() {
    let app = Desktop::new().launch(&["h8i9j10"]);
    app.expect_cell((9, 5), "black");
    assert_eq!(stones(&app), 3);
}

#[test]
fn a_game_that_ends_twice_counts_once() {
    let app = launch(TWO_PLAYERS);
    app.keys("space ctrl+g ctrl+z Left space ctrl+g");
    app.expect_text("White wins by resignation after 2");
    app.keys("ctrl+t");
    app.expect_text("Draws");
    let texts = app.texts();
    for figure in [["1", "Games"], ["1", "Wins for black"], ["0", "Wins for white"]] {
        assert!(texts.windows(2).any(|shown| shown == figure), "{texts:?}");
    }
}

#[test]
fn the_same_first_stone_meets_different_answers() {
    let app = launch("");
    let answer = |_| {
        app.keys("ctrl+n");
        app.until("an empty board", || stones(&app) == 0);
        app.keys("space");
        app.expect_text("The computer played")
    };
    assert!((0..4).map(answer).collect::<HashSet<_>>().len() > 1);
}

#[test]
fn the_coach_helps_to_pick_a_colour() {
    let app = launch(r#""level": null, "opening": "swap2""#);
    app.keys("space");
    app.expect_text("Add 2 stones");
    app.keys("Home Prior space");
    app.click((8, 7));
    app.expect_text("Pick a colour");
    app.keys("ctrl+h");
    app.expect_text("Take black");
    app.keys("ctrl+Return");
    app.expect_text("Player 2 has black");
}
