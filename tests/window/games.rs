//! What works alike in all three games.

use crate::harness::{App, Desktop};

/// Shows each game with a move made in it.
fn each_game(check: impl Fn(&App)) {
    let desktop = Desktop::new();
    desktop.set_settings("gomoku", r#""size": 5, "level": null"#);
    let app = desktop.launch(&["--seed", "5"]);
    for (keys, sign) in [
        ("alt+1 space", "Each number counts"),
        ("alt+2 space Left Right", "Peek"),
        ("alt+3 space", "Move 2"),
    ] {
        app.keys(keys);
        app.expect_text(sign);
        app.settle();
        check(&app);
    }
}

#[test]
fn a_game_given_up_by_mistake_can_be_resumed() {
    each_game(|app| {
        let board = app.board();
        app.keys("ctrl+n ctrl+n");
        app.until("a new game", || app.board() != board);
        app.keys("ctrl+shift+n");
        app.expect_board(&board);
    });
}

#[test]
fn closing_a_menu_gives_the_keyboard_back_to_the_board() {
    each_game(|app| {
        for (button, item) in [("Main Menu", "About"), ("Choose a Game to Start", "Custom…")] {
            app.click_on(button);
            app.expect_text(item);
            app.keys("Escape");
            app.expect_no_text(item);
            app.until("the board to have the keyboard", || {
                app.focus().is_some_and(|name| name.starts_with("Row "))
            });
        }
    });
}

#[test]
fn enter_confirms_a_size_that_was_typed() {
    each_game(|app| {
        app.click_on("Choose a Game to Start");
        app.choose("Down", "Custom…");
        app.expect_dialog("Custom Board");
        app.keys("ctrl+a 7 Return");
        app.until("seven columns", || app.board().lines().next().is_some_and(|row| row.len() == 7));
    });
}

#[test]
fn what_cannot_be_opened_leaves_the_game_in_sight() {
    let app = Desktop::new().launch(&[]);
    let picture = app.desktop.write("cut.png", b"\x89PNG\r\n\x1a\n");
    for (path, name) in [(picture.as_str(), "cut.png"), ("absent/h8", "h8")] {
        app.desktop.launch_again(&[path]);
        app.expect_text(&format!("“{name}” cannot be opened"));
        app.expect_cell((8, 8), "covered");
    }
}
