//! The speed of looking back: reviewing a game of Mines, and reading 100,000 results.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use flagstone::model::cancel::Cancel;
use flagstone::model::grid::Pos;
use flagstone::model::mines::review::{self, Playback};
use flagstone::model::mines::{
    Action, Attempt, Board, GameResult, Gesture, Input, Point, Setup, Statistics, generator, solver,
};
use flagstone::model::{Game, Random};
use flagstone::store::{Entry, Store};
use rand::SeedableRng;

/// A whole game, opened a cell at a time, with the pointer on the move for 300 ms before each.
fn played(board: Board) -> Attempt {
    let (start, cancel) = (Pos::new(3, 3), Cancel::default());
    let layout = generator::no_guess(board, start, &mut Random::seed_from_u64(2027), &cancel);
    let mut attempt = Attempt::new(Setup::prepared(layout.expect("the board is supported")));
    let (mut next, mut ms) = (Some(start), 0);
    while let Some(pos) = next {
        let path = [Action::Motion(Point::centre_of(pos)); 11];
        for action in path.into_iter().chain([Action::Gesture(Gesture::Open(pos))]) {
            attempt.feed(Input { ms, action });
            ms += 25;
        }
        let analysis = solver::analyze(&attempt.game().position(), &cancel)
            .expect("a real game can be solved");
        next = analysis.safe().min_by_key(|safe| safe.distance(pos));
    }
    attempt
}

fn reviews(criterion: &mut Criterion) {
    for board in ["30x16/99", "100x100/2000"] {
        let attempt = played(board.parse().expect("the board is well formed"));
        let replay = attempt.replay().expect("the mines are laid");
        criterion.bench_function(&format!("analyse {board}"), |bench| {
            bench.iter(|| review::findings(&replay, &Cancel::default()));
        });
        let mut playback = Playback::new(replay);
        criterion.bench_function(&format!("seek from start to end {board}"), |bench| {
            bench.iter(|| [0, usize::MAX].map(|step| playback.seek(step, 0)));
        });
        criterion
            .bench_function(&format!("measure {board}"), |bench| bench.iter(|| attempt.result()));
    }
}

fn ledger(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let store = Store::new(folder.path().into(), folder.path().into());
    let result = played(Board::EXPERT).result();
    let entries = (0..100_000).map(|date| Entry { date, replay: None, result: result.clone() });
    store.ledger(Game::Mines).append(entries.collect());
    criterion.bench_function("read and sum 100,000 results", |bench| {
        bench.iter(|| {
            let games = glib::MainContext::new()
                .block_on(store.ledger::<GameResult>(Game::Mines).entries());
            black_box(Statistics::of(games.iter().map(|game| &game.result)))
        });
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10);
    targets = reviews, ledger
}
criterion_main!(benches);
