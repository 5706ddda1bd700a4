use flagstone::model::Random;
use flagstone::model::grid::Pos;
use flagstone::model::mines::metrics::{bbbv, zini};
use flagstone::model::mines::{Action, Board, Game, Gesture, Input, Metrics, Move, Play};
use rand::SeedableRng;

use crate::layout;
use crate::players::random_layout;

fn measured(rows: &str, clicks: &[(u32, u8)]) -> Metrics {
    let mut play = Play::new(Game::with_layout(layout(rows)));
    for &(ms, x) in clicks {
        play.feed(Input { ms, action: Action::Gesture(Gesture::Open(Pos::new(x, 0))) });
    }
    Metrics::of(&play)
}

#[test]
fn bbbv_is_the_clicks_of_a_player_who_takes_the_zeros_first() {
    for seed in 0..200 {
        let layout = random_layout(&mut Random::seed_from_u64(seed), 20);
        let mut safe: Vec<_> = layout.size().positions().filter(|&p| !layout.is_mine(p)).collect();
        safe.sort_by_key(|&pos| layout.number(pos));
        let mut game = Game::with_layout(layout.clone());
        let clicks = safe.into_iter().filter(|&pos| !game.apply(Move::Open(pos)).is_empty());
        assert_eq!(bbbv(&layout), clicks.count() as u32);
        assert!((1..=bbbv(&layout)).contains(&zini(&layout)));
    }
}

#[test]
fn zini_chords_where_that_saves_clicks() {
    // One click, one flag and three chords.
    let ring = layout("... .*. ...");
    assert_eq!((bbbv(&ring), zini(&ring)), (8, 5));
    assert_eq!(zini(&layout(".*.*.")), 3);
}

#[test]
fn a_loss_has_a_pace_and_an_estimate() {
    let metrics = measured(".*.*.*..", &[(500, 0), (1500, 2), (2000, 2), (4500, 1)]);
    assert_eq!(metrics, Metrics { time_ms: 4000, bbbv: 4, solved_bbbv: 2, clicks: 4, zini: 4 });
    assert_eq!(metrics.bbbv_per_second(), Some(0.5));
    assert_eq!(metrics.efficiency(), Some(0.5));
    assert_eq!(metrics.estimated_ms(), Some(8000));
}

#[test]
fn nothing_divides_by_zero() {
    let won_at_once = measured("..*", &[(700, 0)]);
    assert_eq!((won_at_once.time_ms, won_at_once.bbbv_per_second()), (0, None));
    assert_eq!(measured("..*", &[(700, 2)]).estimated_ms(), None);
    assert_eq!(Metrics::of(&Play::new(Game::new(Board::EXPERT))).efficiency(), None);
}
