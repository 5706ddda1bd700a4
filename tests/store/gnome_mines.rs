use flagstone::store::gnome_mines::new_scores;

use crate::put;

#[test]
fn scores_of_every_age_are_found_and_only_once() {
    let data = tempfile::tempdir().unwrap();
    let file = |path, content| put(&data.path().join(path), content);
    file("gnome-mines/history", "2015-03-01T10:00:00Z 16 16 40 95\n");
    file(
        "gnome-mines/scores/8-8-10",
        "21 1500000000 A <b>Player</b>\r\n\r\n30 1500000100\nnonsense\n",
    );
    file("org.gnome.Mines/scores/8-8-10", "21 1500000000 A <b>Player</b>\n");
    file("org.gnome.Mines/scores/30-16-99", "200#x 1700000000 玩家");
    file("org.gnome.Mines/scores/notes", "1 2 3");

    let folders = [data.path().to_owned(), data.path().to_owned(), data.path().join("absent")];
    let scores = new_scores(&folders, &[]);
    let found: Vec<_> = scores
        .iter()
        .map(|s| {
            format!(
                "{} {} {} {}",
                s.date, s.result.board, s.result.metrics.time_ms, s.result.player
            )
        })
        .collect();
    assert_eq!(
        found,
        [
            "1425204000 16x16/40 95000 ",
            "1500000000 8x8/10 21000 A <b>Player</b>",
            "1500000100 8x8/10 30000 ",
            "1700000000 30x16/99 200000 玩家",
        ]
    );
    assert_eq!(new_scores(&folders, &scores), []);
}
