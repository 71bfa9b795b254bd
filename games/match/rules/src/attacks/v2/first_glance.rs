//! An eye that opens over the field: lids of one colour round an iris of the other. Harder eyes
//! have lashes and a pupil.

use super::*;

pub static FIRST_GLANCE: Attack = Attack {
    id: "first-glance",
    colours: [Yellow, Blue],
    shapes: [Petal, Orb],
    health: 2_600,
    drift: 70.0,
    fire,
    threat: threats::aimed_fans,
    counter: Some(Counter::Colour(Blue)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if emitter.every(110).is_none() {
        return;
    }
    let figure = Figure::growing_from(emitter.muzzle).sized(20.0);
    let lid = |across: f32, side: f32| vec2(1.5 * across, side * 0.85 * (1.0 - across * across));
    for side in [-1.0, 1.0] {
        emitter.curve(emitter.coloured(0, 1.7), figure, 24, |along| lid(2.0 * along - 1.0, side));
    }
    emitter.curve(emitter.coloured(1, 1.7), figure, 22, |along| 0.62 * heading(along));
    let lashes = emitter.by_difficulty([0, 3, 5, 7]);
    for (_, place) in arms(lashes) {
        for side in [-1.0, 1.0] {
            let root = lid(1.4 * (place + 0.5 / lashes as f32 - 0.5), side);
            emitter.segment(emitter.coloured(0, 1.7), figure, 2, 1.05 * root, 1.3 * root);
        }
    }
}
