//! Measures a rollback at the busiest moment of Tower Topplers and of Match Made in Bullet Hell:
//! undoing eight ticks, playing them again, and sorting out their effects.

use criterion::{Criterion, criterion_group, criterion_main};
use match_rules::{BulletHell, Difficulty, Mode, Players, Rules};
use quarters_netplay::simulated::rollback_of;
use quarters_rules::looping::watch_bots;
use quarters_rules::{Game, RulesTable, Seed};
use tower_rules::Topplers;

const ROLLBACK_TICKS: usize = 8;

type Stretch<G> = (usize, G, Vec<[<G as Game>::Input; 2]>);

/// The heaviest moment of a game between bots, with its weight and the inputs that follow it.
fn heaviest<G: Game>(
    setup: &G::Setup,
    bot: &str,
    weight: impl Fn(&G, &[G::Event]) -> usize,
) -> Stretch<G> {
    let mut ticks = Vec::new();
    watch_bots::<G>(setup, Seed(1), bot, |inputs, game, events| {
        ticks.push(([inputs[0], inputs[1]], game.clone(), weight(game, events)));
    });
    let weigh = |stretch: &[(_, _, usize)]| stretch[1..].iter().map(|it| it.2).sum::<usize>();
    let stretch =
        ticks.windows(ROLLBACK_TICKS + 1).max_by_key(|it| weigh(it)).expect("a long enough game");
    (weigh(stretch), stretch[0].1.clone(), stretch[1..].iter().map(|it| it.0).collect())
}

fn rollback(criterion: &mut Criterion) {
    let (events, game, inputs) =
        heaviest::<Topplers>(&Default::default(), "5", |_, events| events.len());
    let mut roll_back = rollback_of(game, inputs);
    criterion.bench_function(&format!("tower/rollback with {events} events"), |it| {
        it.iter(&mut roll_back)
    });

    let stages = Rules::newest().stages.iter();
    let phases = stages.flat_map(|stage| stage.phases().map(|phase| (stage.stage, Some(phase))));
    // With no matches, no bullet is erased and no phase ends early.
    let densest = phases.map(|(stage, phase)| {
        let setup = match_rules::Setup {
            mode: Mode::Practice,
            difficulty: Difficulty::Hard,
            stage,
            phase,
            players: Players::Two,
            ..Default::default()
        };
        heaviest::<BulletHell>(&setup, "no-swap", |game, _| game.field.bullets.len())
    });
    let (bullets, game, inputs) = densest.max_by_key(|it| it.0).expect("a boss");
    let mut roll_back = rollback_of(game, inputs);
    let name = format!("match/rollback with {} bullets", bullets / ROLLBACK_TICKS);
    criterion.bench_function(&name, |it| it.iter(&mut roll_back));
}

criterion_group!(benches, rollback);
criterion_main!(benches);
