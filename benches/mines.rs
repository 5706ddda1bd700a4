//! The speed of the Mines solver, its hints, its guesses and its no-guess boards.

use std::hint::black_box;
use std::time::{Duration, Instant};

use flagstone::model::Random;
use flagstone::model::cancel::Cancel;
use flagstone::model::grid::Pos;
use flagstone::model::mines::simulate::Simulation;
use flagstone::model::mines::{
    Board, FirstClick, Game, Move, Position, Seen, generator, hint, solver,
};
use rand::SeedableRng;

const SEED: u64 = 2027;

fn main() {
    let cancel = &Cancel::default();
    for (board, games, step) in [("30x16/99", 1000, 1), ("100x100/2000", 12, 2)] {
        let positions = positions(parse(board), games, step);
        report(&format!("odds {board}"), &positions, |position| solver::analyze(position, cancel));
        let (guesses, certain): (Vec<_>, Vec<_>) =
            positions.into_iter().map(flag_mines).partition(needs_guess);
        for (kind, positions) in [("certain", certain), ("guess", guesses)] {
            let name = format!("hint {board}, {kind}");
            report(&name, &positions, |position| hint::hint(position, None, cancel));
        }
    }

    for (board, count) in [("30x16/99", 1000), ("30x16/170", 1000), ("100x100/2000", 100)] {
        let mut random = Random::seed_from_u64(SEED);
        report(&format!("no-guess {board}"), &vec![parse(board); count], |&board| {
            let start = Pos::new(board.size().width / 2, board.size().height / 2);
            generator::no_guess(board, start, &mut random, cancel).expect("the board is supported")
        });
    }

    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread");
    for first_click in [FirstClick::Safe, FirstClick::Opening] {
        let (simulation, began) = (simulation(Board::EXPERT, first_click), Instant::now());
        let score = one_thread.install(|| simulation.run(4000, cancel, || ()));
        let rate = score.games as f64 / began.elapsed().as_secs_f64();
        println!("Expert games, {first_click:?}: {rate:.0} a second");
    }
}

fn parse(board: &str) -> Board {
    board.parse().expect("the board is well formed")
}

fn simulation(board: Board, first_click: FirstClick) -> Simulation {
    Simulation { board, first_click, seed: SEED }
}

/// Without the flags, nearly every hint would be an easy one to set a flag.
fn flag_mines(mut position: Position) -> Position {
    let analysis = solver::analyze(&position, &Cancel::default()).expect("it was solved before");
    analysis.mines().for_each(|mine| position.cells[mine] = Seen::Flagged);
    position
}

fn needs_guess(position: &Position) -> bool {
    solver::analyze(position, &Cancel::default()).is_ok_and(|odds| odds.safe().next().is_none())
}

/// Every `step`th position of games in which each turn opens all the safe cells, or else guesses.
fn positions(board: Board, games: u64, step: usize) -> Vec<Position> {
    let (simulation, cancel) = (simulation(board, FirstClick::Opening), Cancel::default());
    let mut positions = Vec::new();
    for number in 0..games {
        let mut game = Game::with_layout(simulation.layout(number));
        game.apply(Move::Open(simulation.start()));
        while game.outcome().is_none() {
            let position = game.position();
            let analysis = solver::analyze(&position, &cancel).expect("a real game can be solved");
            let best = analysis.best(&cancel).ok().flatten().map(solver::Best::pos);
            for pos in analysis.safe().chain(best) {
                game.apply(Move::Open(pos));
            }
            positions.push(position);
        }
    }
    positions.into_iter().step_by(step).collect()
}

/// Times each case by itself, since a player feels the slowest and not the mean.
fn report<T, R>(name: &str, cases: &[T], mut run: impl FnMut(&T) -> R) {
    let time = |case| {
        let began = Instant::now();
        black_box(run(black_box(case)));
        began.elapsed()
    };
    let mut times: Vec<_> = cases.iter().map(time).collect();
    times.sort();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let [median, high, worst] = [50, 99, 100].map(|rank| times[(times.len() - 1) * rank / 100]);
    println!(
        "{name}: mean {mean:.1?}, median {median:.1?}, 99th percentile {high:.1?}, worst {worst:.1?} \
         ({} cases)",
        times.len()
    );
}
