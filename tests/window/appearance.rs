//! Each game on unusual desktops. `FLAGSTONE_SCREENSHOTS` names a folder to keep pictures in.

use std::path::Path;
use std::rc::Rc;
use std::{env, fs};

use crate::harness::{App, Desktop};

/// Plays a move of each game with the pointer, and asks for a hint.
fn play_each_game(app: &App, name: &str) {
    let photograph = |game: &str| {
        let (origin, across) = (app.centre_of((0, 0)), app.centre_of((1, 0)));
        assert!(origin.0 < across.0, "the board of {game} is mirrored");
        if let Some(folder) = env::var_os("FLAGSTONE_SCREENSHOTS") {
            app.settle();
            let picture = Path::new(&folder).join(format!("{name}-{game}.xwd"));
            fs::copy(app.desktop.screen(), picture).unwrap();
        }
    };

    app.click((2, 3));
    app.expect_cell((2, 3), "empty");
    app.click_on("Hint");
    app.expect_text("ed cell is");
    photograph("mines");

    app.click_on("Slide");
    app.press("Start");
    app.expect_text("Slide the tiles back");
    let shuffled = app.cells();
    let (x, y) = *shuffled.iter().find(|(_, content)| *content == "gap").unwrap().0;
    app.click(((x + 1) % 3, y));
    app.expect_cell(((x + 1) % 3, y), "gap");
    app.click_on("Hint");
    app.expect_text("Solve");
    assert!(!app.shows("cannot be opened"));
    photograph("slide");

    app.click_on("Gomoku");
    app.expect_cell((14, 14), "empty");
    app.click((5, 7));
    app.expect_cell((5, 7), "black");
    app.until("white's reply", || app.board().contains('O'));
    app.click_on("Hint");
    app.expect_text("Play It");
    photograph("gomoku");
}

fn launch(desktop: &Rc<Desktop>) -> App {
    desktop.launch(&["--seed", "5"])
}

fn with_variables(variables: &[(&str, &str)]) -> App {
    let desktop = Desktop::new();
    variables.iter().for_each(|(name, value)| desktop.set(name, value));
    launch(&desktop)
}

#[test]
fn at_scale_two() {
    let desktop = Desktop::with_screen("1760x1400x24");
    desktop.set("GDK_SCALE", "2");
    play_each_game(&launch(&desktop), "scale-2");
}

#[test]
fn with_large_text() {
    let desktop = Desktop::new();
    desktop.write(".Xdefaults", "Xft.dpi: 144\n");
    let app = launch(&desktop);
    play_each_game(&app, "large-text");
    app.keys("alt+2 ctrl+h");
    app.until("a whole label", || app.width_of("Solve For Me") > Some(130));
}

#[test]
fn in_high_contrast() {
    play_each_game(&with_variables(&[("ADW_DEBUG_HIGH_CONTRAST", "1")]), "high-contrast");
}

#[test]
fn from_right_to_left() {
    let app = with_variables(&[("GTK_DEBUG", "invert-text-dir")]);
    play_each_game(&app, "right-to-left");
}

#[test]
fn on_a_dark_phone() {
    let app = with_variables(&[("ADW_DEBUG_COLOR_SCHEME", "prefer-dark")]);
    app.resize(360, 640);
    play_each_game(&app, "phone");
    // The frame includes five pixels on each side to resize by.
    assert!(app.frame().is_some_and(|[_, _, width, height]| width <= 370 && height <= 650));
}
