//! A dial hangs round the boss, and hands fly out through it one after another. Harder clocks tick
//! more often in a turn.

use super::*;

pub static SECOND_HAND: Attack = Attack {
    id: "second-hand",
    colours: [Yellow, Blue],
    shapes: [Arrow, Cog],
    health: 3_600,
    drift: 0.0,
    fire,
    threat: threats::sweeping_laser,
    counter: Some(Counter::Lift(CurseKind::Fuse)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if emitter.every(240).is_some() {
        let dial = Figure::growing_from(emitter.muzzle).sized(150.0);
        emitter.curve(emitter.coloured(1, 1.8).waiting(200), dial, 36, heading);
    }
    let hours = emitter.by_difficulty([6, 8, 12, 16]);
    let Some(tick) = emitter.every(96 / hours) else { return };
    let turn = -(tick as f32) / hours as f32 + (tick / hours) as f32 * 0.031;
    let figure = Figure::rigid(emitter.muzzle, 130.0, heading(turn)).turned(turn);
    emitter.segment(emitter.coloured(0, 1.5), figure, 6, vec2(0.0, 0.25), Vec2::Y);
    emitter.dot(emitter.coloured(1, 1.5).large(), figure, vec2(0.0, 1.1));
}
