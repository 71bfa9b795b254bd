//! Slanting bars that fall from each side in turn, as the gates of a slalom. Harder bars are
//! longer, and then doubled.

use super::*;

pub static SLIPPERY_SLOPE: Attack = Attack {
    id: "slippery-slope",
    colours: [Blue, Yellow],
    shapes: [Crystal, Star],
    health: 2_200,
    drift: 90.0,
    fire,
    threat: threats::aimed_fans,
    counter: Some(Counter::Down),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(92) else { return };
    let side = alternate(volley);
    let (length, bars) = emitter.by_difficulty([(220.0, 1), (250.0, 2), (265.0, 2), (270.0, 3)]);
    for bar in 0..bars {
        let top = vec2(240.0 - 240.0 * side, -44.0 + 18.0 * bar as f32);
        let figure = Figure::rigid(top, length, Vec2::Y);
        emitter.segment(emitter.coloured(volley, 1.9), figure, 17, Vec2::ZERO, vec2(side, 0.3));
    }
}
