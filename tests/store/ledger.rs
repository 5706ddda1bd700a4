use std::fs;

use flagstone::model::Game;
use flagstone::store::{Ledger, Trouble};

use crate::{Note, put, store_in, told, wait};

fn numbers(ledger: &Ledger<Note>) -> Vec<u32> {
    wait(ledger.entries()).iter().map(|entry| entry.result.0).collect()
}

#[test]
fn two_running_copies_lose_none_of_each_others_games() {
    let home = tempfile::tempdir().unwrap();
    let stores = [store_in(home.path()), store_in(home.path())];
    let ledgers = stores.each_ref().map(|store| store.ledger(Game::Mines));
    for number in 0..60 {
        ledgers[number as usize % 2].add(Note(number), Note(1000 + number));
        if number == 30 {
            assert!(numbers(&ledgers[0]).contains(&30));
        }
    }
    assert!(stores.iter().all(|store| told(store).is_empty()));
    for ledger in &ledgers {
        let mut found = numbers(ledger);
        found.sort_unstable();
        assert_eq!(found, Vec::from_iter(0..60));
        for entry in wait(ledger.entries()).iter() {
            assert_eq!(wait(ledger.replay(entry.replay.unwrap())), Ok(Note(1000 + entry.result.0)));
        }
    }
}

#[test]
fn lines_that_are_cut_off_or_newer_are_kept_and_hide_no_other() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("data/mines/results.jsonl");
    let before = "{\"version\":1,\"content\":{\"date\":1,\"replay\":null,\"result\":1}}\r\n\n\
        {\"version\":2,\"content\":[]}\n{\"version\":1,\"cont";
    put(&path, before);
    let store = store_in(home.path());
    let ledger = store.ledger(Game::Mines);
    assert_eq!(numbers(&ledger), [1]);
    ledger.add(Note(2), Note(0));
    assert_eq!(numbers(&ledger), [1, 2]);
    assert_eq!(told(&store), [Trouble::Newer(path.clone())]);
    assert!(fs::read_to_string(&path).unwrap().starts_with(before));
    ledger.clear();
    assert!(numbers(&ledger).is_empty());
    assert_eq!(
        fs::read_to_string(path).unwrap(),
        "\n{\"version\":2,\"content\":[]}\n{\"version\":1,\"cont\n"
    );
}

#[test]
fn a_history_that_another_copy_cleared_and_refilled_is_read_afresh() {
    let home = tempfile::tempdir().unwrap();
    let [ours, theirs] = [(); 2].map(|()| store_in(home.path()).ledger(Game::Mines));
    ours.add(Note(1), Note(0));
    let replay = wait(ours.entries())[0].replay.unwrap();
    theirs.clear();
    (2..5).for_each(|number| theirs.add(Note(number), Note(0)));
    assert_eq!(numbers(&theirs), [2, 3, 4]);
    assert_eq!(numbers(&ours), [2, 3, 4]);
    assert!(wait(ours.replay::<Note>(replay)).is_err());
}
