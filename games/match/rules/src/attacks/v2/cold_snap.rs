//! Icicles form along the top of the field and drop, every other one first. Harder icicles are
//! longer and closer.

use super::*;

pub static COLD_SNAP: Attack = Attack {
    id: "cold-snap",
    colours: [Yellow, Blue],
    shapes: [Star, Needle],
    health: 3_200,
    drift: 90.0,
    fire,
    threat: threats::aimed_lines,
    counter: Some(Counter::Lit(Region::Top)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(150) else { return };
    let (icicles, length) = emitter.by_difficulty([(4, 4.0), (5, 5.0), (6, 5.5), (7, 6.5)]);
    for icicle in 0..=icicles {
        let x = 480.0 * (icicle as f32 + 0.5 * (volley % 2) as f32) / icicles as f32;
        let shot = emitter.coloured(icicle, 2.3).waiting(50 + 60 * (icicle % 2) as u16);
        let figure = Figure::rigid(vec2(x, 0.0), 28.0, Vec2::Y);
        for side in [-1.0, 1.0] {
            emitter.segment(shot, figure, 9, vec2(side, 0.0), vec2(0.0, length));
        }
    }
}
