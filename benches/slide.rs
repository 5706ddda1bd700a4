//! Slide's solvers, on seeded random positions.

use criterion::{Criterion, criterion_group, criterion_main};
use flagstone::model::Random;
use flagstone::model::cancel::Cancel;
use flagstone::model::grid::Size;
use flagstone::model::slide::Position;
use flagstone::model::slide::solve::{self, Tables};
use rand::SeedableRng;

fn shuffles(size: Size) -> impl Iterator<Item = Position> {
    let mut random = Random::seed_from_u64(1);
    std::iter::repeat_with(move || Position::shuffled(size, &mut random))
}

fn solvers(criterion: &mut Criterion) {
    let cancel = Cancel::default();
    let mut group = criterion.benchmark_group("slide");
    group.sample_size(10);
    for side in [3, 4, 5, 7, 10] {
        let size = Size::new(side, side);
        let mut positions = shuffles(size);
        group.bench_function(format!("first hint on {size}"), |bencher| {
            bencher.iter(|| solve::quick(&positions.next()?, &cancel));
        });
    }
    group.bench_function("building the tables", |bencher| bencher.iter(|| Tables::build(&cancel)));

    let tables = Tables::build(&cancel);
    let positions: Vec<_> = shuffles(Tables::SIZE).take(100).collect();
    let prove = |position| solve::optimal(position, tables.as_ref(), &cancel, |_| ());
    group.bench_function("100 optimal solutions on 4x4", |bencher| {
        bencher.iter(|| positions.iter().map(prove).collect::<Vec<_>>());
    });
}

criterion_group!(benches, solvers);
criterion_main!(benches);
