//! Hourglasses fall in rows, each with its sand running. Harder rows have more of them.

use super::*;

pub static ULTIMATUM: Attack = Attack {
    id: "ultimatum",
    colours: [Purple, Green],
    shapes: [Crystal, Orb],
    health: 4_200,
    drift: 50.0,
    fire,
    threat: threats::wall,
    counter: Some(Counter::Colour(Purple)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(140) else { return };
    let glasses = emitter.by_difficulty([2, 3, 4, 5]);
    for glass in 0..=glasses {
        let x = 480.0 * (glass as f32 + 0.5 * (volley % 2) as f32) / glasses as f32;
        let figure = Figure::rigid(vec2(x, 24.0), 64.0, Vec2::Y);
        let half_width = 1.7 / glasses as f32;
        for side in [-1.0, 1.0] {
            let corner = vec2(side * half_width, 1.0);
            emitter.segment(emitter.coloured(0, 1.6), figure, 10, corner, -corner);
            emitter.segment(
                emitter.coloured(1, 1.6),
                figure,
                5,
                side * corner,
                corner * vec2(-side, side),
            );
        }
    }
}
