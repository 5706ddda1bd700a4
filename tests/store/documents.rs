use std::fs;

use flagstone::model::Game;
use flagstone::store::Trouble;

use crate::{Note, put, store_in, told};

#[test]
fn what_is_saved_last_is_found_at_the_next_start() {
    let home = tempfile::tempdir().unwrap();
    let store = store_in(home.path());
    let (document, found) = store.progress::<Note>(Game::Mines);
    assert_eq!(found, None);
    (0..20).for_each(|number| document.save(Some(Note(number))));
    store.settings::<Note>("mines").update(|note| note.0 = 5);
    assert_eq!(told(&store), []);

    let next = store_in(home.path());
    assert_eq!(next.progress(Game::Mines).1, Some(Note(19)));
    assert_eq!(next.settings::<Note>("mines").get(), Note(5));
    document.save(None);
    store.flush();
    assert_eq!(next.progress::<Note>(Game::Mines).1, None);
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_alone_and_saving_goes_on() {
    for (content, trouble) in [
        ("", Trouble::Damaged as fn(_) -> _),
        (r#"{"version":1,"cont"#, Trouble::Damaged),
        (r#"{"version":1,"content":"text"}"#, Trouble::Damaged),
        (r#"{"version":2,"content":7}"#, Trouble::Newer),
        (r#"{"version":9,"other":{}}"#, Trouble::Newer),
    ] {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("data/mines/current.json");
        put(&path, content);
        let store = store_in(home.path());
        let (document, found) = store.progress::<Note>(Game::Mines);
        document.save(None);
        document.save(Some(Note(3)));
        assert_eq!((found, told(&store)), (None, vec![trouble(path.clone())]), "{content}");
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
        assert_eq!(store_in(home.path()).progress(Game::Mines).1, Some(Note(3)));
    }
}

#[test]
fn a_disk_that_takes_no_writes_is_reported_once() {
    let home = tempfile::tempdir().unwrap();
    put(&home.path().join("data"), "a file where the folder should be");
    let store = store_in(home.path());
    let (document, _) = store.progress(Game::Mines);
    (0..5).for_each(|number| document.save(Some(Note(number))));
    store.ledger(Game::Mines).add(Note(1), Note(2));
    assert!(matches!(told(&store)[..], [Trouble::Unwritable(_)]));
}

#[test]
fn a_full_disk_leaves_the_last_save_whole() {
    let home = tempfile::tempdir().unwrap();
    let store = store_in(home.path());
    let (document, _) = store.progress(Game::Mines);
    document.save(Some(Note(1)));
    store.flush();
    std::os::unix::fs::symlink("/dev/full", home.path().join("data/mines/.draft")).unwrap();
    document.save(Some(Note(2)));
    assert!(matches!(told(&store)[..], [Trouble::Unwritable(_)]));
    assert_eq!(store.progress(Game::Mines).1, Some(Note(1)));
}
