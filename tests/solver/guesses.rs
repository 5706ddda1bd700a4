use std::collections::{HashMap, HashSet};

use flagstone::model::cancel::Cancel;
use flagstone::model::grid::Pos;
use flagstone::model::mines::guess::{Guess, Merit};
use flagstone::model::mines::simulate::{Score, Simulation};
use flagstone::model::mines::{Board, FirstClick, Game, Move, Outcome, Position, hint};

use crate::brute_force;
use crate::samples::{self, board, position};

fn guess(position: &Position) -> Option<Guess> {
    samples::analyze(position).best(&Cancel::default()).unwrap()?.guess()
}

/// Plays the best move to the end, showing each guess to `guessed` first.
fn play(mut game: Game, mut guessed: impl FnMut(&Position, Guess)) -> Outcome {
    loop {
        samples::play_by_logic(&mut game);
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        let guess = guess(&game.position()).unwrap();
        guessed(&game.position(), guess);
        game.apply(Move::Open(guess.pos));
    }
}

#[test]
fn endgames_are_played_as_well_as_brute_force_can() {
    let (mut checked, mut riskier) = (0, 0);
    for (seed, board) in (0..900).zip(["5x4/6", "4x4/5", "6x3/5"].map(board).into_iter().cycle()) {
        play(samples::begin(&samples::layout(board, seed)), |position, guess| {
            let (size, layouts) = (position.size(), brute_force::layouts(position));
            if layouts.len() <= 60 {
                let known = &mut HashMap::new();
                let wins = brute_force::wins(size, &layouts, known);
                assert_eq!(
                    guess.win_chance,
                    Some(wins as f64 / layouts.len() as f64),
                    "{position}"
                );
                assert_eq!(brute_force::wins_after(size, &layouts, guess.pos, known), wins);
                checked += 1;
                riskier += usize::from(guess.safety < guess.best_safety - 1e-6);
            }
        });
    }
    assert!(checked > 300 && riskier > 10, "{checked}, {riskier}");
}

#[test]
fn a_true_fifty_fifty_is_named_and_taken_before_safer_cells() {
    // One mine lies in the first column's top two cells, with a wall of mines below them.
    let corner = [".102", ".435"];
    let rows = (0..12).map(|y| format!("{:.<20}", corner.get(y).unwrap_or(&"")));
    let text = format!("20x12/30 {}", rows.collect::<Vec<_>>().join(" "));
    let guess = guess(&position(&text)).unwrap();
    assert_eq!((guess.pos.x, guess.merit), (0, Merit::FiftyFifty));
    assert!(guess.best_safety > 0.8);
}

#[test]
fn every_guess_gives_a_reason_that_fits_its_odds() {
    let mut merits = HashSet::new();
    for seed in 0..150 {
        let layout = samples::layout(Board::EXPERT, seed);
        play(samples::begin(&layout), |position, guess| {
            let analysis = samples::analyze(position);
            let safety = |pos: Pos| analysis.probability(pos).map(|chance| 1.0 - chance);
            let best = position.size().positions().filter_map(safety).fold(0.0, f64::max);
            assert!((safety(guess.pos).unwrap() - guess.safety).abs() < 1e-9);
            assert!((best - guess.best_safety).abs() < 1e-9);
            if guess.merit == Merit::FiftyFifty {
                assert!((guess.safety - 0.5).abs() < 1e-9);
            } else {
                assert_eq!(guess.merit == Merit::Safest, best - guess.safety < 1e-9);
            }
            merits.insert(hint::guess_reason(guess).replace(char::is_numeric, ""));
        });
    }
    assert!(merits.len() >= 8, "{merits:?}");
}

#[test]
fn a_simulation_plays_the_moves_that_the_analysis_gives() {
    for first_click in [FirstClick::Safe, FirstClick::Opening] {
        let simulation = Simulation { board: board("16x16/55"), first_click, seed: 5 };
        let is_won = |&number: &u64| {
            let layout = simulation.layout(number).starting_at(Some(simulation.start()));
            play(samples::begin(&layout), |_, _| ()) == Outcome::Won
        };
        let wins = (0..150).filter(is_won).count() as u64;
        let score = simulation.run(150, &Cancel::default(), || ());
        assert_eq!(score, Score { games: 150, wins, abandoned: 0 });
    }
}

#[test]
fn the_interval_is_wilsons() {
    let [low, high] = Score { games: 100, wins: 40, abandoned: 0 }.interval();
    assert!((low - 0.3094).abs() < 1e-4 && (high - 0.4980).abs() < 1e-4);
}
