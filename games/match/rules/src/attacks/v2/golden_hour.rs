//! The seeds of a sunflower, each a golden angle from the last. Harder flowers have more seeds, in
//! other spirals.

use super::*;

pub static GOLDEN_HOUR: Attack = Attack {
    id: "golden-hour",
    colours: [Orange, Blue],
    shapes: [Flame, Petal],
    health: 3_400,
    drift: 0.0,
    fire,
    threat: threats::bursts,
    counter: Some(Counter::SameColour),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(3) else { return };
    let seeds = emitter.by_difficulty([2, 3, 4, 5]);
    for seed in volley * seeds..(volley + 1) * seeds {
        let angle = (seed as f32 * GOLDEN_ANGLE).fract();
        emitter.shoot(emitter.coloured(seed, 2.6).accelerating(0.44, 70), angle);
    }
}

/// In turns.
const GOLDEN_ANGLE: f32 = 0.381_966;
