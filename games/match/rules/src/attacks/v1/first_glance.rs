//! A boss attack: fans and white lines aimed at the ship. A small sidestep avoids each.

use super::*;

pub static FIRST_GLANCE: Attack = Attack {
    id: "first-glance",
    colours: [Yellow, Blue],
    health: 2_800,
    drift: 110.0,
    curses: Curses::NONE,
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(50) {
        emitter.with_offset(vec2(70.0 * alternate(volley), 0.0), |emitter| {
            for speed in [1.6, 1.9] {
                emitter.fan(emitter.coloured(volley, speed), 7, emitter.aim(), 0.04);
            }
        });
    }
    if emitter.every_after(150, 25).is_some() {
        emitter.line(Shot::white(2.0), 3, emitter.aim());
    }
}
