//! Rays fall inward from the edges of the field, through the boss. Harder eclipses have more rays.

use super::*;

pub static TOTAL_ECLIPSE: Attack = Attack {
    id: "total-eclipse",
    colours: [Blue, Yellow],
    shapes: [Crescent, Flame],
    health: 4_200,
    drift: 0.0,
    fire,
    threat: threats::aimed_lines,
    counter: Some(Counter::Detonate),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(step) = emitter.every(8) else { return };
    if step % 16 >= 10 {
        return;
    }
    let rays = emitter.by_difficulty([11, 14, 17, 21]);
    for (_, angle) in arms(rays) {
        let outward = heading(angle + (step / 16) as f32 * 0.4 / rays as f32);
        // Each ray starts just outside the field's edge.
        let to_corner =
            Vec2::select(outward.cmpgt(Vec2::ZERO), FIELD_SIZE - emitter.muzzle, emitter.muzzle);
        let distance = ((to_corner + 20.0) / outward.abs()).min_element();
        let shot =
            emitter.coloured(step / 16, SPEED).redirected((distance / SPEED) as u16, 0.0, 1.6);
        emitter.place(shot, emitter.muzzle + distance * outward, -outward);
    }
}

const SPEED: f32 = 1.5;
