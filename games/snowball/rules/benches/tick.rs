//! The cost of the rules alone: over a run whose inputs a bot gave beforehand, and over a minute of
//! rolling that begins at three times into a run.

use criterion::{Criterion, criterion_group, criterion_main};
use quarters_rules::looping::LoopingRun;
use quarters_rules::{Game, Seed, Ticks};
use snowball_rules::{Input, Setup, Snowball};

fn roll_unharmed(game: &mut Snowball, events: &mut Vec<snowball_rules::Event>) {
    game.ball.size = 1.9;
    events.clear();
    game.tick(&[Input::default()], events);
}

fn tick(criterion: &mut Criterion) {
    let setup = Setup { jump: true, ..Setup::default() };
    for rules in Snowball::rules_versions() {
        let mut run = LoopingRun::<Snowball>::record(rules, &setup, Seed(1), "5");
        let name = format!("snowball/tick under rules {rules}");
        criterion.bench_function(&name, |bencher| bencher.iter(|| run.tick()));
    }

    for (name, seconds) in [("one minute", 60), ("one hour", 3600), ("ten hours", 36_000)] {
        let mut start = Snowball::start(&setup, Seed(1));
        let mut events = Vec::new();
        while start.age < Ticks::seconds(seconds) {
            roll_unharmed(&mut start, &mut events);
        }
        let mut game = start.clone();
        criterion.bench_function(&format!("snowball/tick after {name}"), |bencher| {
            bencher.iter(|| {
                if game.age > start.age + Ticks::seconds(60) {
                    game = start.clone();
                }
                roll_unharmed(&mut game, &mut events);
            });
        });
    }
}

criterion_group!(benches, tick);
criterion_main!(benches);
