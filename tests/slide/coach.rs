use std::collections::HashMap;

use flagstone::model::cancel::Cancel;
use flagstone::model::slide::review::review;
use flagstone::model::slide::{Direction, Game, Move, Plan, Position, Step, solve};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::referee::{TABLES, distances, replay, shuffles};

fn quick(position: &Position) -> solve::Solution {
    solve::quick(position, &Cancel::default()).unwrap()
}

/// Wanders at random, then finishes as the solver would.
fn wandering_win(start: Position, wander: usize) -> Game {
    let mut random = flagstone::model::Random::seed_from_u64(3);
    let mut game = Game::new(start);
    for _ in 0..wander {
        game.play(Step { mv: Move::single(*Direction::ALL.choose(&mut random).unwrap()), ms: 0 });
    }
    for mv in quick(game.position()).route.moves() {
        game.play(Step { mv, ms: 0 });
    }
    game
}

#[test]
fn each_hint_leaves_fewer_moves_whatever_the_solver_offers() {
    let mut position: Position = "0 11 9 13/12 15 10 14/3 7 6 2/4 8 5 1".parse().unwrap();
    let mut plan = Plan::default();
    let mut left = usize::MAX;
    while !position.is_solved() {
        plan.offer(quick(&position));
        let length = replay(&position.to_string(), &plan.solution().unwrap().route.to_string());
        assert!(length < left);
        left = length;
        let mv = Move::single(plan.next_move().unwrap().direction);
        assert!(position.apply(mv));
        plan.follow(mv);
    }
    assert_eq!(plan.next_move(), None);
}

#[test]
fn leaving_the_route_withdraws_the_hint_and_its_proof() {
    let position: Position = "1 2 3/4 5 6/0 7 8".parse().unwrap();
    let mut plan = Plan::default();
    plan.offer(quick(&position));
    plan.follow(Move::single(Direction::Left));
    assert!(plan.solution().unwrap().optimal);
    plan.follow(Move::single(Direction::Down));
    assert_eq!(plan.next_move(), None);
    plan.offer(quick(&"1 2 3/4 0 6/7 5 8".parse().unwrap()));
    assert_eq!(plan.solution().unwrap().route.to_string(), "UL");
}

#[test]
fn a_review_marks_exactly_the_moves_that_lead_away() {
    let distance: HashMap<_, _> = distances(4, 2, usize::MAX).into_iter().collect();
    let game = wandering_win(shuffles(4, 2).next().unwrap(), 60);
    let left = |steps| distance[&game.position_after(steps).to_string()];
    let review = review(&game, None, &Cancel::default()).unwrap();
    assert_eq!((review.best.route.len(), review.best.optimal), (left(0), true));

    let away = (0..game.steps().len()).filter(|&step| left(step + 1) > left(step));
    let expected: Vec<_> = away.map(|step| (step..step + 1, 2)).collect();
    let marked: Vec<_> =
        review.losses.iter().map(|loss| (loss.steps.clone(), loss.moves)).collect();
    assert!(!marked.is_empty());
    assert_eq!(marked, expected);
}

#[test]
fn losses_add_up_to_the_difference_on_larger_boards() {
    for (width, height, proven) in [(4, 4, true), (2, 9, false)] {
        let start = shuffles(width, height).next().unwrap();
        let game = wandering_win(start.clone(), 10);
        let review = review(&game, Some(&TABLES), &Cancel::default()).unwrap();
        let best = replay(&start.to_string(), &review.best.route.to_string());
        let lost: usize = review.losses.iter().map(|loss| loss.moves).sum();
        assert_eq!((best + lost, review.best.optimal), (game.moves() as usize, proven));
        for loss in review.losses {
            assert!(game.position_after(loss.steps.start).apply(loss.better));
        }
    }
}
