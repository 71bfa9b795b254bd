//! The cost of the rules alone, over a whole round whose inputs two bots gave beforehand.

use criterion::{Criterion, criterion_group, criterion_main};
use quarters_rules::Seed;
use quarters_rules::looping::LoopingRun;
use tower_rules::{Setup, Topplers};

fn tick(criterion: &mut Criterion) {
    let mut run = LoopingRun::<Topplers>::record(&Setup::default(), Seed(1), "5");
    criterion.bench_function("tower/tick", |bencher| bencher.iter(|| run.tick()));
}

criterion_group!(benches, tick);
criterion_main!(benches);
