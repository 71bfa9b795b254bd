//! The cost of the rules alone, over a whole run whose inputs a bot gave beforehand.

use criterion::{Criterion, criterion_group, criterion_main};
use quarters_rules::Seed;
use quarters_rules::looping::LoopingRun;
use shape_rules::{Magnet, Runner, Setup};

fn tick(criterion: &mut Criterion) {
    let setup = Setup { magnet: Magnet::STRONGEST, ..Setup::default() };
    let mut run = LoopingRun::<Runner>::record(&setup, Seed(1), "5");
    criterion.bench_function("shape/tick", |bencher| bencher.iter(|| run.tick()));
}

criterion_group!(benches, tick);
criterion_main!(benches);
