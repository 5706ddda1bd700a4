//! What the engine keeps up to date move by move, against the rules and against a fresh start.

use flagstone::model::Random;
use flagstone::model::gomoku::engine::Situation;
use flagstone::model::gomoku::engine::network::{Evaluator, Network};
use flagstone::model::gomoku::engine::position::Position;
use flagstone::model::gomoku::engine::shape::Threat;
use flagstone::model::gomoku::rules::{Rule, Stone};
use flagstone::model::grid::Pos;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::{fives, points, random_game};

#[test]
fn threats_and_scores_follow_moves_and_undos() {
    let mut random = Random::seed_from_u64(1);
    for (rule, size) in Rule::ALL.into_iter().flat_map(|rule| [5, 9, 22].map(|size| (rule, size))) {
        let mut game = Situation::new(size, rule, &[]).unwrap();
        let mut position = Position::new(&game);
        let mut evaluator = Evaluator::new(Network::built_in());
        for step in 0..3 * usize::from(size).pow(2) {
            let legal: Vec<_> = game.board().legal_points(game.to_move()).collect();
            match legal.choose(&mut random) {
                Some(&pos) if game.winner().is_none() && (step < 9 || random.random_bool(0.7)) => {
                    game.play(pos);
                    position.play(position.lines().cell(pos));
                }
                _ if game.undo().is_some() => {
                    position.undo();
                    evaluator.retreat(&position);
                }
                _ => {}
            }
            let score = evaluator.score(&position);
            if step % usize::from(size) != 0 {
                continue;
            }
            let fresh = Position::new(&game);
            assert_eq!(position.key(), fresh.key());
            assert_eq!(score, Evaluator::new(Network::built_in()).score(&fresh));
            for stone in [Stone::Black, Stone::White] {
                let pos = |cell| position.lines().pos(cell);
                let made = position.cells(stone, Threat::Five).into_iter().map(pos);
                assert_eq!(made.collect::<Vec<_>>(), fives(game.board(), stone));
                let allowed = position.empty().into_iter().filter(|&c| position.allows(stone, c));
                assert!(allowed.map(pos).eq(game.board().legal_points(stone)));
            }
        }
    }
}

#[test]
fn a_four_is_unstoppable_when_it_leaves_two_ways_to_five() {
    let mut random = Random::seed_from_u64(2);
    let mut seen = 0;
    for rule in Rule::ALL.into_iter().cycle().take(60) {
        let game = random_game(8, rule, 30, &mut random);
        let (position, stone) = (Position::new(&game), game.to_move());
        for pos in game.board().legal_points(stone) {
            let mut board = game.board().clone();
            board.place(pos, stone);
            let ways = match position.shapes(position.lines().cell(pos)).threat(stone) {
                Threat::Unstoppable => 2,
                Threat::Four | Threat::FourAndMore | Threat::FourThree => 1,
                _ => 0,
            };
            assert_eq!(fives(&board, stone).len().min(2), ways);
            seen += ways / 2;
        }
    }
    assert!(seen > 10);
}

#[test]
fn the_network_scores_reflections_alike() {
    let moves = points("c3 d4 e3 d2 d3 f3 b5");
    let score = |reflect: fn(Pos) -> Pos| {
        let moves: Vec<_> = moves.iter().copied().map(reflect).collect();
        let position = Position::new(&Situation::new(15, Rule::Freestyle, &moves).unwrap());
        Evaluator::new(Network::built_in()).score(&position)
    };
    assert_eq!(score(|pos| Pos::new(14 - pos.x, pos.y)), score(|pos| pos));
    assert_eq!(score(|pos| Pos::new(pos.y, pos.x)), score(|pos| pos));
}
