//! The cost of the rules alone, over a whole round whose inputs two bots gave beforehand.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use quarters_rules::{Game, Seat, Seed};
use tower_rules::{Input, Setup, Topplers};

fn recorded_round(mut game: Topplers) -> Vec<[Input; 2]> {
    let level_5 = &Topplers::BOTS[4];
    let mut bots = ["first", "second"].map(|name| (level_5.create)(Seed(1).stream(name)));
    let mut script = Vec::new();
    while !game.status().is_over() {
        let inputs = Seat::BOTH.map(|seat| bots[seat.index()].input(&game, seat));
        game.tick(&inputs, &mut Vec::new());
        script.push(inputs);
    }
    script
}

fn tick(criterion: &mut Criterion) {
    let start = Topplers::start(&Setup::default(), Seed(1));
    let script = recorded_round(start.clone());
    let (mut game, mut events, mut next) = (start.clone(), Vec::new(), 0);
    criterion.bench_function("tower/tick", |bencher| {
        bencher.iter(|| {
            if next == script.len() {
                (game, next) = (start.clone(), 0);
            }
            events.clear();
            game.tick(black_box(&script[next]), &mut events);
            next += 1;
        });
    });
}

criterion_group!(benches, tick);
criterion_main!(benches);
