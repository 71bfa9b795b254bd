//! Streams that bounce off the field's sides in a zigzag. Harder ones leave at more angles.

use super::*;

pub static ON_THE_REBOUND: Attack = Attack {
    id: "on-the-rebound",
    colours: [Red, Yellow],
    shapes: [Arrow, Orb],
    health: 2_600,
    drift: 0.0,
    fire,
    threat: threats::aimed_lines,
    counter: Some(Counter::Lit(Region::Sides)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(step) = emitter.every(7) else { return };
    if step % 16 >= 10 {
        return;
    }
    let streams = emitter.by_difficulty([1, 2, 3, 4]);
    for stream in 0..streams {
        let angle = 0.21 - 0.028 * stream as f32 - 0.012 * (step / 16 % 3) as f32;
        for side in [-1.0, 1.0] {
            let to_the_side = (240.0 + side * (240.0 - emitter.muzzle.x)) / (SPEED * sine(angle));
            let shot = emitter.coloured(stream + step / 16, SPEED);
            emitter.shoot(
                shot.redirected(to_the_side as u16, -1.7 * angle * side, 0.85),
                angle * side,
            );
        }
    }
}

const SPEED: f32 = 2.4;
