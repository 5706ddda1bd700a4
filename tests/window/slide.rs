//! Slide: whole games by pointer and keyboard, the coach, photos, and resuming.

use gtk::gdk_pixbuf::{Colorspace, Pixbuf};

use crate::harness::{App, Button, Desktop};

/// Four moves from the goal: `U2L2`.
const NEAR: &str = "0 2 3/1 5 6/4 7 8";
const NEAR_BOARD: &str = ".23 156 478";
const SOLVED: &str = "123 456 78.";

fn on_position(position: &str) -> App {
    let app = Desktop::new().open("position.txt", position);
    app.expect_text("Slide the tiles back into order");
    app
}

fn photo() -> Vec<u8> {
    let picture = Pixbuf::new(Colorspace::Rgb, false, 8, 300, 200).unwrap();
    picture.fill(0x3060_c000);
    picture.save_to_bufferv("png", &[]).unwrap()
}

#[test]
fn a_shuffle_is_won_by_keyboard_and_sets_a_record() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--game", "slide", "--seed", "1"]);
    app.expect_text("Take a good look");
    app.expect_board(SOLVED);
    app.keys("space ctrl+c");
    let position =
        app.wait("a copied position", || desktop.clipboard().filter(|t| t.contains('/')));
    let program = env!("CARGO_BIN_EXE_flagstone");
    let answer = desktop.output(program, &["slide", "solve", &position]).unwrap();
    let mut keys = Vec::new();
    for sign in answer.split_whitespace().last().unwrap().chars() {
        let key = ["Up", "Down", "Left", "Right"].into_iter().find(|key| key.starts_with(sign));
        // On 3×3 the only count is 2.
        keys.push(key.unwrap_or_else(|| keys[keys.len() - 1]));
    }
    app.keys(&keys.join(" "));
    app.expect_text(&format!("{} moves · ", keys.len()));
    app.expect_text("your first record here");
    app.keys("ctrl+shift+r");
    app.expect_text("no move was wasted");
    app.keys("ctrl+t");
    app.expect_text("Best average of 12");
}

#[test]
fn clicks_slide_whole_runs_and_the_review_finds_the_detour() {
    let app = on_position(NEAR);
    app.click((1, 1));
    app.click((2, 0));
    app.expect_board("23. 156 478");
    app.mouse().to((0, 0)).click(Button::Left).to((0, 2)).click(Button::Left).send();
    app.expect_board("123 456 .78");
    app.mouse().to((2, 0)).down(Button::Left).to((1, 0)).up(Button::Left).send();
    app.expect_board("123 456 7.8");
    app.click((2, 2));
    app.expect_text("8 moves · assisted, so no record");
    app.press("Review");
    app.expect_text("the fewest possible is 4");
    app.expect_text("cost 4 moves");
    assert_eq!(app.description((0, 2)), "Slide tile 4 up");
}

#[test]
fn hints_lead_to_the_goal_and_solve_for_me_can_be_stopped() {
    let app = on_position(NEAR);
    app.keys("ctrl+h");
    for hint in ["Slide tile 4 up", "Slide tile 8 left"] {
        app.expect_text(hint);
        app.keys("ctrl+Return");
    }
    app.expect_text("4 moves · assisted");

    let app = on_position("0 11 9 13/12 15 10 14/3 7 6 2/4 8 5 1");
    app.keys("ctrl+shift+h");
    app.expect_text("moves to go");
    app.keys("Escape");
    app.expect_no_text("moves to go");
    app.expect_no_text("Won in");
}

#[test]
fn peeking_undo_and_retry_lose_nothing_and_the_game_resumes() {
    let app = on_position(NEAR);
    app.keys("Up space");
    app.expect_board(SOLVED);
    app.keys("Left");
    app.expect_board("123 5.6 478");
    app.keys("ctrl+r");
    app.expect_board(NEAR_BOARD);
    app.keys("Up Up ctrl+z");
    app.expect_board("123 .56 478");

    let app = app.quit().launch(&[]);
    app.expect_board("123 .56 478");
    app.keys("ctrl+y ctrl+shift+h");
    app.expect_text("4 moves · assisted");
}

#[test]
fn a_bad_position_or_picture_is_refused_and_the_game_is_kept() {
    let desktop = Desktop::new();
    let app = desktop.open("position.txt", NEAR);
    app.expect_board(NEAR_BOARD);
    desktop.set_clipboard("2 1 3/4 5 6/7 8 0");
    app.keys("ctrl+v");
    app.expect_text("unsolvable");
    desktop.launch_again(&[&desktop.write("cut.png", &photo()[..100])]);
    app.expect_text("“cut.png” cannot be opened");
    app.expect_board(NEAR_BOARD);
}

#[test]
fn a_game_outlives_its_photo() {
    let desktop = Desktop::new();
    let app = desktop.open("holiday.png", photo());
    app.until("the photo is copied", || {
        desktop.path(".local/share/flagstone/slide/photo.jpg").exists()
    });
    app.keys("space Up Left Down Right Up");
    app.expect_no_text("Take a good look");
    app.expect_no_text("Slide the tiles");
    app.keys("ctrl+c");
    app.expect_text("Copied");
    let board = app.board();
    app.quit();
    std::fs::remove_file(desktop.path("holiday.png")).unwrap();

    let app = desktop.launch(&[]);
    app.expect_board(&board);
    app.expect_no_text("cannot be opened");
    app.quit();
    let settings = std::fs::read_to_string(desktop.path(".config/flagstone/slide.json")).unwrap();
    assert!(settings.contains(r#""picture":"photo""#), "{settings}");
}

#[test]
fn a_photo_that_is_slow_to_open_gives_way_to_a_new_game() {
    let app = on_position(NEAR);
    // A pipe holds up each reader until it is written to. The first only looks at the signature.
    app.desktop.output("mkfifo", &[app.desktop.path("slow.png").to_str().unwrap()]).unwrap();
    let let_through = |bytes| std::fs::write(app.desktop.path("slow.png"), bytes).ok();
    app.desktop.launch_again(&["slow.png"]);
    let_through(photo()[..8].to_vec());
    app.expect_text("Opening the picture");
    app.keys("ctrl+n space");
    app.expect_text("Slide the tiles back into order");
    let board = app.board();
    let_through(photo());
    app.visit_dialog("F1");
    app.expect_board(&board);
    assert!(!app.quit().path(".local/share/flagstone/slide/photo.jpg").exists());
}
