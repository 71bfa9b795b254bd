//! Measures the longest seeks in each game's replay of up to ten minutes.

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use quarters_cabinet::Cabinet;
use quarters_rules::{Game, Occupant, Ticks};
use quarters_session::{Playback, RunRequest, simulate};

const MAX_LENGTH: Ticks = Ticks::seconds(600);
/// The stride is prime, so that seeks fall at every distance from a snapshot.
const STRIDE: u32 = 7919;

fn seeks<C: Cabinet>(criterion: &mut Criterion) {
    let seats = C::Game::seats(&Default::default());
    let request = RunRequest { bots: vec!["5".into(); seats], ..RunRequest::default() };
    let run = request.resolve::<C::Game>(Occupant::Idle).expect("a bot of level 5");
    let replay = simulate(run, MAX_LENGTH).1;
    let length = replay.length();
    let mut group = criterion.benchmark_group(format!("{} of {length}", C::Game::ID));

    group.sample_size(10).bench_function("to the end, as it opens", |bencher| {
        let open = || Playback::new(replay.clone());
        let seek = |playback: &mut Playback<C::Game>| playback.seek(length).expect("a true replay");
        bencher.iter_batched_ref(open, seek, BatchSize::PerIteration);
    });

    let mut playback = Playback::new(replay);
    let mut target = 0;
    playback.look_ahead(length);
    group.bench_function("anywhere, once cached", |bencher| {
        bencher.iter(|| {
            target = (target + STRIDE) % length.0;
            playback.seek(Ticks(target)).expect("a true replay");
        });
    });
}

criterion_group!(
    benches,
    seeks::<tower_cabinet::TowerTopplers>,
    seeks::<match_cabinet::MatchMadeInBulletHell>,
    seeks::<shape_cabinet::UberShape>,
    seeks::<snowball_cabinet::SnowballEffect>,
);
criterion_main!(benches);
