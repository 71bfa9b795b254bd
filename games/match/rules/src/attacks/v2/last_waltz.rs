//! Dancers circle the boss and leave loops of bullets, which hang and then spread. Harder dances
//! have more loops.

use super::*;

pub static LAST_WALTZ: Attack = Attack {
    id: "last-waltz",
    colours: [Blue, Yellow],
    shapes: [Note, Moth],
    health: 3_600,
    drift: 0.0,
    fire,
    threat: threats::aimed_fans,
    counter: Some(Counter::OnTheBeat),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(step) = emitter.every(2) else { return };
    let (dance, step) = (step / 80, step % 80);
    if step >= STEPS {
        return;
    }
    let loops = emitter.by_difficulty([3, 4, 5, 6]);
    let along = (step as f32 + 0.5) / STEPS as f32;
    let point =
        heading(along / loops as f32) + 0.42 * heading(along * (1.0 + 1.0 / loops as f32) + 0.5);
    let shot = emitter.coloured(dance, 1.25).waiting(70 - 2 * step as u16);
    for (_, angle) in arms(loops) {
        let figure =
            Figure::growing_from(emitter.muzzle).sized(110.0).turned(angle + dance as f32 * 0.09);
        emitter.dot(shot, figure, point);
    }
}

const STEPS: u32 = 20;
