//! Jagged cracks run out from the boss, hang there, and then slide outward. Harder ice has more
//! cracks.

use super::*;

pub static ICEBREAKER: Attack = Attack {
    id: "icebreaker",
    colours: [Purple, Green],
    shapes: [Needle, Crystal],
    health: 3_200,
    drift: 70.0,
    fire,
    threat: threats::aimed_fans,
    counter: Some(Counter::Detonate),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(step) = emitter.every(2) else { return };
    let (volley, link) = (step / 55, step % 55);
    if link >= LINKS {
        return;
    }
    for (arm, angle) in arms(emitter.by_difficulty([5, 6, 7, 9])) {
        let zigzag = (link % 8).abs_diff(4) as f32 - 2.0;
        let point = vec2(9.0 * zigzag, 40.0 + 11.0 * link as f32);
        let turn = angle + volley as f32 * 0.087;
        let shot = emitter.coloured(arm + volley, 2.0).waiting(70 - 2 * link as u16);
        emitter.dot(shot, Figure::rigid(emitter.muzzle, 1.0, heading(turn)).turned(turn), point);
    }
}

const LINKS: u32 = 19;
