use flagstone::model::cancel::Cancel;
use flagstone::model::slide::Position;
use flagstone::model::slide::solve::{self, Solution, Tables};

use crate::referee::{TABLES, distances, goal, replay, shuffles, written};

fn replayed(position: &Position, solution: &Solution) -> usize {
    let length = replay(&position.to_string(), &solution.route.to_string());
    assert_eq!(length, solution.route.len());
    length
}

fn optimal(position: &Position, tables: Option<&Tables>) -> usize {
    replayed(position, &solve::optimal(position, tables, &Cancel::default(), |_| ()).unwrap())
}

fn quick(position: &Position) -> Solution {
    solve::quick(position, &Cancel::default()).unwrap()
}

#[test]
fn optimal_lengths_match_breadth_first_search() {
    for (width, height) in [(2, 2), (3, 2), (2, 4), (3, 3), (4, 4), (7, 5)] {
        let all = distances(width, height, if width == 3 { usize::MAX } else { 25_000 });
        for (text, distance) in all.iter().rev().step_by(all.len().div_ceil(100)) {
            let position = text.parse().unwrap();
            assert_eq!(optimal(&position, Some(&TABLES)), *distance, "{text}");
            let first = quick(&position);
            assert_eq!((replayed(&position, &first), first.optimal), (*distance, true), "{text}");
        }
    }
}

#[test]
fn the_two_exhaustive_searches_agree() {
    for mut position in shuffles(4, 4).take(12) {
        let route = quick(&position).route;
        for mv in route.moves().take(route.moves().count() / 3) {
            position.apply(mv);
        }
        assert_eq!(optimal(&position, Some(&TABLES)), optimal(&position, None), "{position}");
    }
}

#[test]
fn improving_a_first_answer_proves_it_on_4x4() {
    for position in shuffles(4, 4).take(3) {
        let (first, shortest) = (quick(&position), optimal(&position, Some(&TABLES)));
        assert!(!first.optimal || replayed(&position, &first) == shortest);
        let best = solve::improve(&position, first, Some(&TABLES), &Cancel::default()).unwrap();
        assert_eq!((replayed(&position, &best), best.optimal), (shortest, true));
    }
}

#[test]
fn every_shape_of_board_is_solved() {
    for (width, height) in [(2, 10), (10, 2), (3, 9), (8, 3), (5, 5), (6, 5), (6, 7), (10, 10)] {
        let position = shuffles(width, height).next().unwrap();
        let length = replayed(&position, &quick(&position));
        assert!(length < position.size().area() * usize::from(width + height), "{position}");
    }
}

#[test]
fn a_board_that_is_nearly_solved_but_far_from_the_goal_is_solved() {
    for (width, height) in [(4, 4), (2, 10), (7, 6)] {
        let mut numbers = goal(width * height);
        numbers.swap(0, 1);
        numbers.swap(width * height - 2, width * height - 3);
        let position = written(&numbers, width).parse().unwrap();
        replayed(&position, &quick(&position));
    }
}

#[test]
fn a_cancelled_search_gives_no_answer() {
    let cancel = Cancel::default();
    let position = shuffles(5, 5).next().unwrap();
    assert_eq!(solve::optimal(&position, None, &cancel, |_| cancel.cancel()), None);
    assert_eq!(solve::quick(&position, &cancel), None);
    assert!(Tables::build(&cancel).is_none());
}
