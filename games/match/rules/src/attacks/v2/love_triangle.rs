//! Triangles inside triangles, each turned a little from the last. Harder ones have a smaller twin
//! upside down.

use super::*;

pub static LOVE_TRIANGLE: Attack = Attack {
    id: "love-triangle",
    colours: [Green, Purple],
    shapes: [Orb, Crystal],
    health: 4_000,
    drift: 10.0,
    fire,
    threat: threats::crossfire,
    counter: Some(Counter::ManyColours),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(84) else { return };
    let figure = Figure::growing_from(emitter.muzzle).sized(30.0).turned(volley as f32 * 0.035);
    let (count, twin) = emitter.by_difficulty([(45, 0), (51, 6), (51, 15), (57, 27)]);
    emitter.curve(emitter.coloured(volley, 2.5), figure, count, |along| polygon(3, along));
    for (_, along) in arms(twin) {
        emitter.dot(emitter.coloured(volley + 1, 2.5), figure, -0.72 * polygon(3, along));
    }
}
