//! Arches of flame span the field, and fall. The way through is where two meet, and harder bridges
//! have fewer arches.

use super::*;

pub static BURNING_BRIDGES: Attack = Attack {
    id: "burning-bridges",
    colours: [Orange, Blue],
    shapes: [Flame, Orb],
    health: 4_000,
    drift: 80.0,
    fire,
    threat: threats::laser_comb,
    counter: Some(Counter::ThawColumn),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(120) else { return };
    let (arches, gap) = emitter.by_difficulty([(4, 70.0), (3, 68.0), (3, 60.0), (2, 72.0)]);
    let span = 480.0 / arches as f32;
    for arch in 0..=arches {
        let x = span * (arch as f32 + 0.5 * (volley % 2) as f32);
        let figure = Figure::rigid(vec2(x, 46.0), (span - gap) / 2.0, Vec2::Y);
        let shot = emitter.coloured(volley, 1.5);
        emitter.curve(shot, figure, 42 / arches, |along| heading(0.25 + along / 2.0));
    }
}
