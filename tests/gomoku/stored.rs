//! The files in `stored/` are version 1 of each stored format, which every release must read.

use std::path::PathBuf;

use flagstone::model::Game::Gomoku;
use flagstone::model::gomoku::formats::moves;
use flagstone::model::gomoku::rules::Stone;
use flagstone::model::gomoku::{Contest, Game, GameResult};
use flagstone::store::Store;

#[test]
fn version_1_is_read() {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/gomoku/stored");
    let store = Store::new(folder.clone(), folder);
    let contest: Contest = store.progress(Gomoku).1.unwrap();
    assert_eq!(moves::write(&contest.game), "h8i9j10c13d12");
    assert_eq!(contest.own_colour(), Some(Stone::White));
    assert!(contest.game.can_redo() && contest.awaits_person());

    let (ledger, context) = (store.ledger::<GameResult>(Gomoku), glib::MainContext::new());
    let entry = &context.block_on(ledger.entries())[0];
    let game: Game = context.block_on(ledger.replay(entry.replay.unwrap())).unwrap();
    assert!(entry.result.is_loss());
    assert_eq!(
        (moves::write(&game).as_str(), game.outcome()),
        ("f6g7", Some(entry.result.outcome))
    );
}
