//! Cells of a honeycomb fall in rows, with some missing. Harder combs miss fewer.

use super::*;

pub static SWEET_NOTHINGS: Attack = Attack {
    id: "sweet-nothings",
    colours: [Yellow, Purple],
    shapes: [Orb, Moth],
    health: 2_400,
    drift: 80.0,
    fire,
    threat: threats::aimed_lines,
    counter: Some(Counter::Lit(Region::Middle)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(row) = emitter.every(76) else { return };
    let period = emitter.by_difficulty([2, 3, 4, 5]);
    for column in 0..6 {
        if (column + row / 2) % period == 0 {
            continue;
        }
        let x = 96.0 * (column as f32 + 0.5 * (row % 2) as f32);
        let figure = Figure::rigid(vec2(x, -10.0), 34.0, Vec2::Y);
        for (_, along) in arms(12) {
            emitter.dot(emitter.coloured(row / 2, 1.5), figure, polygon(6, along));
        }
    }
}
