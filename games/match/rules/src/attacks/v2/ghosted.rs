//! Ghosts appear along the top, wait, and swoop at the ship. Harder hauntings have more ghosts.

use super::*;

pub static GHOSTED: Attack = Attack {
    id: "ghosted",
    colours: [Purple, Green],
    shapes: [Flame, Orb],
    health: 5_200,
    drift: 60.0,
    fire,
    threat: threats::rings,
    counter: Some(Counter::Colour(Green)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(140) else { return };
    let ghosts = emitter.by_difficulty([2, 3, 4, 5]);
    for ghost in 0..ghosts {
        let across = (ghost as f32 + 0.5) / ghosts as f32;
        let centre = vec2(480.0 * across, 70.0 + 150.0 * ((ghost + volley) % 2) as f32);
        let swoop = (emitter.ship - centre).normalize_or(Vec2::Y).lerp(Vec2::Y, 0.45);
        let figure = Figure::rigid(centre, 36.0, swoop);
        let wait = 40 + 22 * ghost as u16;
        let sheet = emitter.coloured(0, 1.9).waiting(wait);
        emitter.curve(sheet, figure, 8, |along| heading(0.25 + along / 2.0));
        emitter.curve(sheet, figure, 7, |along| {
            vec2(2.0 * along - 1.0, 1.3 + 0.2 * sine(3.5 * along))
        });
        for side in [-1.0, 1.0] {
            emitter.segment(sheet, figure, 3, vec2(side, 0.0), vec2(side, 1.3));
            emitter.dot(emitter.coloured(1, 1.9).waiting(wait), figure, vec2(0.38 * side, -0.1));
        }
    }
}
