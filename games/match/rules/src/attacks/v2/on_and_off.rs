//! A row of pendulums, whose streams swing across the field together. Harder clocks have more.

use super::*;

pub static ON_AND_OFF: Attack = Attack {
    id: "on-and-off",
    colours: [Red, Yellow],
    shapes: [Orb, Crescent],
    health: 3_600,
    drift: 30.0,
    fire,
    threat: threats::aimed_fans,
    counter: Some(Counter::OnTheBeat),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(step) = emitter.every(6) else { return };
    let pendulums = emitter.by_difficulty([3, 5, 7, 9]);
    let swing = 0.034 * sine(step as f32 / 26.0) + 0.03 * sine(step as f32 / 110.0);
    for pendulum in 0..pendulums {
        let angle = swing + 0.46 * ((pendulum as f32 + 0.5) / pendulums as f32 - 0.5);
        // A stream breaks at each end of its swing, which is where to cross it.
        if !(4..9).contains(&(step % 13)) {
            emitter.with_offset(vec2(0.0, -110.0), |emitter| {
                emitter.shoot(emitter.coloured(step / 13, 2.0), angle)
            });
        }
    }
}
