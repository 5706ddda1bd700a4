use flagstone::model::Random;
use flagstone::model::cancel::Cancel;
use flagstone::model::gomoku::engine::{Analysis, Engine, Limits, Situation};
use flagstone::model::gomoku::rules::Rule;
use rand::SeedableRng;

use crate::{fives, game, random_game, samples};

fn analyze(engine: &mut Engine, game: &Situation, nodes: u64) -> Option<Analysis> {
    engine.analyze(game, Limits { nodes, ..Limits::NONE }, &Cancel::default())
}

/// Whether the engine's moves make five within `moves` against every legal defence.
fn wins_against_all(engine: &mut Engine, game: &mut Situation, moves: usize) -> bool {
    let own = game.to_move();
    if moves <= 1 || !fives(game.board(), own).is_empty() {
        return !fives(game.board(), own).is_empty();
    }
    game.play(analyze(engine, game, 5000).unwrap().best);
    let defences: Vec<_> = game.board().legal_points(!own).collect();
    let wins = defences.into_iter().all(|defence| {
        game.play(defence);
        let wins = game.winner().is_none() && wins_against_all(engine, game, moves - 1);
        game.undo();
        wins
    });
    game.undo();
    wins
}

#[test]
fn a_proven_win_beats_every_defence() {
    let mut random = Random::seed_from_u64(3);
    let mut engine = Engine::default();
    for rule in Rule::ALL {
        let mut checked = 0;
        while checked < 12 {
            let mut game = random_game(8, rule, 24, &mut random);
            let score = analyze(&mut engine, &game, 2000).unwrap().score;
            if let Some(moves @ 3..=5) = score.moves_to_five().filter(|_| score.is_win()) {
                assert!(wins_against_all(&mut engine, &mut game, moves), "{game:?}");
                checked += 1;
            }
        }
    }
}

#[test]
fn white_wins_in_renju_by_a_four_that_black_may_not_block() {
    let moves = "h9 d4 h10 e5 i8 f6 j8 a1 c3";
    let analysis = analyze(&mut Engine::default(), &game(Rule::Renju, moves), 1000).unwrap();
    assert_eq!(game(Rule::Renju, moves).board().name(analysis.best), "g7");
    assert!(analysis.score.is_win());
    assert_eq!(analysis.score.moves_to_five(), Some(2));
}

#[test]
fn a_cancelled_search_without_limits_ends_with_a_legal_move() {
    let (game, cancel) = (game(Rule::Freestyle, "c3 d4"), Cancel::default());
    let analysis = std::thread::scope(|scope| {
        let limits = Limits { threads: 3, ..Limits::NONE };
        let (game, cancel) = (&game, &cancel);
        let search = scope.spawn(move || Engine::default().analyze(game, limits, cancel));
        cancel.cancel();
        search.join().unwrap()
    });
    assert_eq!(game.board().check(analysis.unwrap().best, game.to_move()), Ok(()));
}

#[test]
#[ignore = "needs FLAGSTONE_SAMPLES"]
fn forced_wins_are_converted() {
    let rows = samples("forced-wins.tsv");
    assert!(!rows.is_empty());
    for row in rows {
        let mut game = game(Rule::Freestyle, &row[0]);
        let (attacker, mut engines) = (game.to_move(), [Engine::default(), Engine::default()]);
        while game.winner().is_none() {
            let nodes = if game.to_move() == attacker { 500_000 } else { 20_000 };
            game.play(analyze(&mut engines[game.to_move() as usize], &game, nodes).unwrap().best);
        }
        assert_eq!(game.winner(), Some(attacker), "{row:?}");
    }
}
