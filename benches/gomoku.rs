//! Gomoku's rules and engine, on games that the casual level plays against itself.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use flagstone::model::cancel::Cancel;
use flagstone::model::gomoku::engine::{Computer, Engine, Level, Limits, Situation};
use flagstone::model::gomoku::rules::Rule;

const NODES: u64 = 100_000;

/// Seeded games that are still undecided after `stones` moves.
fn games(size: u8, rule: Rule, stones: usize) -> impl Iterator<Item = Situation> {
    (0..).filter_map(move |seed| {
        let mut game = Situation::new(size, rule, &[]).ok()?;
        while game.moves().len() < stones && game.winner().is_none() {
            game.play(Computer::new(Level::Casual, seed).choose_move(&game, &Cancel::default())?);
        }
        game.winner().is_none().then_some(game)
    })
}

fn rules(criterion: &mut Criterion) {
    let game = games(22, Rule::Renju, 100).next().unwrap();
    criterion.bench_function("gomoku/forbidden points among 100 stones on 22x22", |bencher| {
        bencher.iter(|| black_box(game.board()).forbidden_points().count());
    });
}

fn search(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("gomoku");
    group.sample_size(10);
    for (size, rule) in [(15, Rule::Freestyle), (15, Rule::Renju), (22, Rule::Standard)] {
        let games: Vec<_> = games(size, rule, 10).take(4).collect();
        let search = || -> u64 {
            let (mut engine, limits) = (Engine::default(), Limits { nodes: NODES, ..Limits::NONE });
            let analyses =
                games.iter().map(|game| engine.analyze(game, limits, &Cancel::default()));
            analyses.flatten().map(|analysis| analysis.nodes).sum()
        };
        group.throughput(Throughput::Elements(search()));
        group.bench_function(format!("nodes, {rule:?} {size}x{size}"), |b| b.iter(search));
    }
}

criterion_group!(benches, rules, search);
criterion_main!(benches);
