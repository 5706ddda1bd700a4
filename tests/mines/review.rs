use flagstone::model::cancel::Cancel;
use flagstone::model::grid::Pos;
use flagstone::model::mines::hint::Advice;
use flagstone::model::mines::review::{self, Finding, Playback, Verdict};
use flagstone::model::mines::{Action, Attempt, Gesture, Input, Mode, Origin, Replay};

use crate::{drawn, layout};

/// Opens cells at the given times.
fn replay(rows: &str, clicks: &[(u32, u8, u8)]) -> Replay {
    let open = |&(ms, x, y)| Input { ms, action: Action::Gesture(Gesture::Open(Pos::new(x, y))) };
    Replay {
        layout: layout(rows),
        mode: Mode::Classic,
        inputs: clicks.iter().map(open).collect(),
        player: String::new(),
    }
}

fn last_move(replay: &Replay) -> (Finding, Advice) {
    let (finding, lesson) =
        review::post_mortem(replay.end().game().clone(), &Cancel::default()).unwrap();
    assert_eq!(review::findings(replay, &Cancel::default()).last().unwrap().1, finding);
    (finding, lesson.unwrap().advice)
}

#[test]
fn a_coin_toss_is_a_forced_guess() {
    let (finding, advice) = last_move(&replay("..* ...", &[(0, 0, 0), (9, 2, 0)]));
    assert_eq!(finding.verdict, Verdict::Forced { risk: 0.5, least_risk: 0.5 });
    assert_eq!(finding.summary(None), "That cell was 50% safe. The best odds on offer were 50%.");
    assert!(matches!(advice, Advice::Guess(_)));
}

#[test]
fn a_guess_beside_a_cell_that_the_count_clears_is_needless() {
    let (finding, advice) = last_move(&replay("..*. ....", &[(0, 0, 0), (9, 2, 0)]));
    assert_eq!(
        (finding.verdict, advice),
        (Verdict::Needless { risk: 0.5, safe: Pos::new(3, 0) }, Advice::Open)
    );
}

#[test]
fn a_mine_that_a_number_gave_away_was_provable() {
    let (finding, advice) = last_move(&replay("..*.", &[(0, 0, 0), (9, 2, 0)]));
    assert_eq!((finding.verdict, finding.fatal, advice), (Verdict::ProvenMine, true, Advice::Flag));
}

#[test]
fn sound_moves_earn_no_mark_but_a_long_wait_does() {
    let game = replay("..*.. .....", &[(0, 0, 0), (4000, 4, 0), (4100, 2, 1)]);
    let findings = review::findings(&game, &Cancel::default());
    let marks: Vec<_> =
        findings.iter().map(|(step, found)| (*step, found.verdict, found.fatal)).collect();
    let toss = Verdict::Forced { risk: 0.5, least_risk: 0.5 };
    assert_eq!(marks, [(1, Verdict::Hesitation { ms: 4000 }, false), (2, toss, false)]);
}

#[test]
fn seeking_either_way_shows_the_board_of_that_moment_and_play_goes_on_assisted() {
    let mut playback =
        Playback::new(replay("..*.. .....", &[(500, 0, 0), (600, 0, 0), (800, 4, 0), (900, 2, 0)]));
    assert_eq!(playback.times(), [0, 300, 400]);
    for (step, board) in
        [(3, "01!10 01.10"), (0, "..... ....."), (2, "01.10 01.10"), (1, "01... 01...")]
    {
        playback.seek(step, 0);
        assert_eq!(drawn(playback.play().game()), board);
    }
    playback.seek(2, 300);
    let setup = playback.continuation(Origin::Classic);
    assert_eq!(setup.clock_ms, 300);
    let attempt = Attempt::new(setup);
    assert_eq!((drawn(attempt.game()).as_str(), attempt.is_assisted()), ("01.10 01.10", true));
}
