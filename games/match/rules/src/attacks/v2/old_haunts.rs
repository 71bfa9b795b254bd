//! A chandelier of hanging chains and drops grows downward from the ceiling. Harder ones have more
//! tiers.

use super::*;

pub static OLD_HAUNTS: Attack = Attack {
    id: "old-haunts",
    colours: [Yellow, Blue],
    shapes: [Crystal, Flame],
    health: 3_800,
    drift: 30.0,
    fire,
    threat: threats::sweeping_laser,
    counter: Some(Counter::LongChain),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(140) else { return };
    let hook = vec2(240.0 + 90.0 * sine(0.37 * volley as f32), 20.0);
    let figure = Figure::growing_from(hook).sized(70.0).drifting(vec2(0.0, 0.45));
    for tier in 0..emitter.by_difficulty([2, 3, 4, 5]) {
        let width = 0.85 - 0.16 * tier as f32;
        let top = 0.1 + 0.16 * tier as f32;
        let chain = |across: f32| vec2(width * across, top + 0.3 * (1.0 - across * across));
        emitter.curve(emitter.coloured(0, 1.5), figure, 17 - 3 * tier, |along| {
            chain(2.0 * along - 1.0)
        });
        for side in [-1.0, 1.0] {
            emitter.dot(emitter.coloured(1, 1.5).large(), figure, chain(side) - vec2(0.0, 0.05));
        }
    }
}
