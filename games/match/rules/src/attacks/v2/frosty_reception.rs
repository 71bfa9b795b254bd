//! A snowflake forms on the boss, and its arms fly apart. Harder flakes have more branches.

use super::*;

pub static FROSTY_RECEPTION: Attack = Attack {
    id: "frosty-reception",
    colours: [Blue, Yellow],
    shapes: [Crystal, Star],
    health: 3_000,
    drift: 40.0,
    fire,
    threat: threats::crossfire,
    counter: Some(Counter::ThawColumn),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(112) else { return };
    for (_, angle) in arms(6) {
        let turn = angle + volley as f32 * 0.07;
        let figure = Figure::rigid(emitter.muzzle, 150.0, heading(turn)).growing(0.15).turned(turn);
        let shot = emitter.coloured(volley, 1.6).waiting(30);
        emitter.segment(shot, figure, 8, vec2(0.0, 0.2), Vec2::Y);
        for branch in 0..emitter.by_difficulty([1, 2, 3, 4]) {
            let root = vec2(0.0, [0.6, 0.85, 0.36, 1.1][branch]);
            for side in [-1.0, 1.0] {
                emitter.segment(shot, figure, 3, root, root + vec2(side * 0.3, 0.2));
            }
        }
        emitter.dot(emitter.coloured(volley + 1, 1.6).waiting(30).large(), figure, vec2(0.0, 1.1));
    }
}
