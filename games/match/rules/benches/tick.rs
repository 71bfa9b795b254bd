//! The cost of the rules alone: a whole game, ticks by number of bullets, and finding chains by
//! size of board.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use glam::vec2;
use match_rules::board::chains::ChainFinder;
use match_rules::dimensions::FIELD_SIZE;
use match_rules::field::geometry::heading;
use match_rules::field::{Bullet, Path};
use match_rules::{BulletColour, BulletHell, Colour, Input, Setup};
use quarters_rules::looping::LoopingRun;
use quarters_rules::{Game, Seed};

fn whole_game(criterion: &mut Criterion) {
    for rules in BulletHell::rules_versions() {
        let mut run = LoopingRun::<BulletHell>::record(rules, &Setup::default(), Seed(1), "5");
        let name = format!("match/tick under rules {rules}");
        criterion.bench_function(&name, |bencher| bencher.iter(|| run.tick()));
    }
}

/// Bullets all over the field, half of them curving. None leaves it within the tick.
fn crowded(bullets: u64) -> BulletHell {
    let mut game = BulletHell::start(&Setup::default(), Seed(1));
    let mut rng = Seed(1).stream("crowd");
    game.field.ship.invulnerability = game.rules.invulnerability_time;
    for _ in 0..bullets {
        let position = vec2(rng.within(0.0..FIELD_SIZE.x), rng.within(0.0..FIELD_SIZE.y));
        let path = rng.pick(&[Path::STRAIGHT, Path::bending(0.2, 1.0, 100)]);
        let colour = rng.pick(&[BulletColour::White, BulletColour::Of(Colour::Red)]);
        let velocity = 2.0 * heading(rng.within(0.0..1.0));
        game.field.bullets.push(Bullet { path, ..Bullet::new(position, velocity, colour) });
    }
    game
}

fn bullets(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("match/bullets");
    for count in [500, 2_000, 10_000, 100_000] {
        let game = crowded(count);
        let mut events = Vec::new();
        group.throughput(Throughput::Elements(count)).bench_function(
            count.to_string(),
            |bencher| {
                let tick = |game: &mut BulletHell| {
                    events.clear();
                    game.tick(&[Input::default()], &mut events);
                };
                bencher.iter_batched_ref(|| game.clone(), tick, BatchSize::PerIteration);
            },
        );
    }
}

fn chains(criterion: &mut Criterion) {
    /// The benchmark cycles through many boards, so that the branch predictor cannot learn a small
    /// one.
    const TOTAL_GEMS: usize = 1 << 18;
    let mut rng = Seed(1).stream("gems");
    for colours in [6, 1] {
        let mut group = criterion.benchmark_group(format!("match/chains in {colours} colours"));
        let gems: Vec<_> =
            (0..TOTAL_GEMS).map(|_| Some(rng.pick(&Colour::ALL[..colours]))).collect();
        for side in [8, 16, 32, 64, 128, 256] {
            let mut finder = ChainFinder::for_cells(side * side);
            let mut boards = gems.chunks(side * side).cycle();
            group.throughput(Throughput::Elements((side * side) as u64));
            group.bench_function(side.to_string(), |bencher| {
                bencher.iter(|| finder.find(boards.next().unwrap(), side).map(black_box).count());
            });
        }
    }
}

criterion_group!(benches, whole_game, bullets, chains);
criterion_main!(benches);
