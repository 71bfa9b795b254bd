//! The cost of the rules alone, over a whole run whose inputs a bot gave beforehand.

use criterion::{Criterion, criterion_group, criterion_main};
use quarters_rules::looping::LoopingRun;
use quarters_rules::{Game, Seed};
use shape_rules::{Magnet, Runner, Setup};

fn tick(criterion: &mut Criterion) {
    let setup = Setup { magnet: Magnet::STRONGEST, ..Setup::default() };
    for rules in Runner::rules_versions() {
        let mut run = LoopingRun::<Runner>::record(rules, &setup, Seed(1), "5");
        let name = format!("shape/tick under rules {rules}");
        criterion.bench_function(&name, |bencher| bencher.iter(|| run.tick()));
    }
}

criterion_group!(benches, tick);
criterion_main!(benches);
