use std::fs;

use super::*;

#[test]
fn a_seed_repeats_a_board_and_an_unaided_win_is_a_record_to_review() {
    let arguments = ["--board", "6x5/5", "--seed", "8"];
    let app = Desktop::new().launch(&arguments);
    app.keys("space");
    app.expect_cell((0, 0), "empty");
    app.keys("ctrl+c");
    let layout = app.wait("the layout", || app.desktop.clipboard());
    app.expect_text("Assisted");

    app.desktop.launch_again(&arguments);
    app.expect_cell((0, 0), "covered");
    let row = |row: &str| row.replace('.', "space Right ").replace('*', "Right ") + "Down Home ";
    app.keys(&layout.lines().skip(1).map(row).collect::<String>());
    app.expect_text("your first record here");
    let won = app.board();
    let time = app.expect_text("Won in")["Won in ".len()..][.."00:00.00".len()].to_owned();

    let app = app.quit().launch(&[]);
    app.keys("ctrl+t");
    app.expect_window("Records");
    app.expect_text("Best Times");
    app.click_on(&time);
    app.expect_text("Review · ");
    app.expect_window("Flagstone");
    app.keys("End");
    app.expect_board(&won);
}

#[test]
fn the_scores_of_gnome_mines_are_imported_once() {
    let (desktop, scores) = (Desktop::new(), "31 1700000000 Ada\n27 1700000100 <i>Bo\n");
    let original = desktop.write(".local/share/gnome-mines/scores/8-8-10", scores);
    let app = desktop.launch(&[]);
    app.keys("ctrl+t");
    app.expect_text("No Games Yet");
    app.press("Import 2 Scores From GNOME Mines");
    app.expect_text("Small · From GNOME Mines");
    app.expect_text("00:27.00");
    app.keys("Escape");
    app.expect_window("Flagstone");

    let scores = format!("{scores}45 1700000200 Ada\n");
    fs::write(&original, &scores).unwrap();
    app.keys("ctrl+t");
    app.press("Import 1 Score From GNOME Mines");
    assert!(results(&app, 3).iter().all(|game| game["origin"] == "gnome-mines"));
    assert_eq!(fs::read_to_string(original).unwrap(), scores);
}
