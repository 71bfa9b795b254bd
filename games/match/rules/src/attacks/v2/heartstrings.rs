//! Strings are drawn across each top corner, and their curve comes down at the ship. Harder harps
//! have more strings.

use super::*;

pub static HEARTSTRINGS: Attack = Attack {
    id: "heartstrings",
    colours: [Blue, Yellow],
    shapes: [Needle, Note],
    health: 4_000,
    drift: 60.0,
    fire,
    threat: threats::aimed_laser,
    counter: Some(Counter::Lit(Region::Sides)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(128) else { return };
    let side = alternate(volley);
    let strings = emitter.by_difficulty([3, 4, 5, 6]);
    let corner = vec2(240.0 - 240.0 * side, 0.0);
    let figure = Figure::rigid(corner, 230.0, vec2(0.12 * side, 1.0)).growing(0.06);
    for string in 0..strings {
        let along = (string as f32 + 0.5) / strings as f32;
        let shot = emitter.coloured(string, 1.6).waiting(40);
        emitter.segment(shot, figure, 13, vec2(side * along, 0.0), vec2(0.0, 1.0 - along));
    }
}
