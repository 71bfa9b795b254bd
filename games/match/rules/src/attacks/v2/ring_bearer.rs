//! Rings with a stone, thrown outward in a circle. The way through is between them, or through
//! those of the ship's colour.

use super::*;

pub static RING_BEARER: Attack = Attack {
    id: "ring-bearer",
    colours: [Red, Yellow],
    shapes: [Orb, Crystal],
    health: 2_800,
    drift: 50.0,
    fire,
    threat: threats::aimed_laser,
    counter: Some(Counter::LongChain),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(92) else { return };
    let rings = emitter.by_difficulty([5, 6, 7, 9]);
    for (_, angle) in arms(rings) {
        let angle = angle + 0.38 * volley as f32 / rings as f32;
        let figure =
            Figure::rigid(emitter.muzzle, 24.0, heading(angle)).growing(0.09).turned(angle);
        emitter.curve(emitter.coloured(volley, 1.55), figure, 13, heading);
        emitter.dot(emitter.coloured(volley + 1, 1.55).large(), figure, vec2(0.0, 1.3));
    }
}
