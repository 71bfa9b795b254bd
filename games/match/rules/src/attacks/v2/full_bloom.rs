//! A wreath of buds that each open into a flower. Harder wreaths have more flowers.

use super::*;

pub static FULL_BLOOM: Attack = Attack {
    id: "full-bloom",
    colours: [Red, Yellow],
    shapes: [Petal, Star],
    health: 4_000,
    drift: 20.0,
    fire,
    threat: threats::aimed_fans,
    counter: Some(Counter::Cascade),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(104) else { return };
    let flowers = emitter.by_difficulty([5, 6, 8, 10]);
    for (_, angle) in arms(flowers) {
        let outward = heading(angle + volley as f32 * 0.43 / flowers as f32);
        let figure = Figure::rigid(emitter.muzzle + 90.0 * outward, 10.0, outward).growing(0.2);
        emitter.dot(emitter.coloured(1, 1.4).large(), figure, Vec2::ZERO);
        for (_, turn) in arms(5) {
            for (across, out) in [(0.0, 0.7), (-0.24, 1.1), (0.24, 1.1), (0.0, 1.45)] {
                emitter.dot(emitter.coloured(0, 1.4), figure.turned(turn), vec2(across, out));
            }
        }
    }
}
