//! A spiral whose arms are of two colours in turn. Harder spirals have more arms.

use super::*;

pub static HEAD_SPIN: Attack = Attack {
    id: "head-spin",
    colours: [Orange, Blue],
    shapes: [Flame, Moth],
    health: 3_400,
    drift: 20.0,
    fire,
    threat: threats::aimed_fans,
    counter: Some(Counter::OnTheBeat),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(4) else { return };
    for (arm, angle) in arms(emitter.by_difficulty([2, 3, 4, 5])) {
        emitter.shoot(emitter.coloured(arm, 1.6), angle + volley as f32 * 0.0235);
    }
}
