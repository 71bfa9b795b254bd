//! The cost of the rules alone, over a whole round whose inputs two bots gave beforehand.

use criterion::{Criterion, criterion_group, criterion_main};
use quarters_rules::looping::LoopingRun;
use quarters_rules::{Game, Seed};
use tower_rules::{Setup, Topplers};

fn tick(criterion: &mut Criterion) {
    for rules in Topplers::rules_versions() {
        let mut run = LoopingRun::<Topplers>::record(rules, &Setup::default(), Seed(1), "5");
        let name = format!("tower/tick under rules {rules}");
        criterion.bench_function(&name, |bencher| bencher.iter(|| run.tick()));
    }
}

criterion_group!(benches, tick);
criterion_main!(benches);
