//! A boss attack: dense rings of one colour, each followed by a sparse ring of the other, with
//! aimed white fans and a laser.

use super::*;

pub static RING_BEARER: Attack = Attack {
    id: "ring-bearer",
    colours: [Red, Yellow],
    health: 3_000,
    drift: 60.0,
    curses: Curses { ice: 3, fuses: 0 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(80) {
        emitter.ring(emitter.coloured(0, 1.5), 46, volley as f32 * 0.011);
    }
    if emitter.every_after(80, 40).is_some() {
        emitter.ring(emitter.coloured(1, 1.5).large(), 16, emitter.aim());
    }
    if emitter.every(480).is_some() {
        emitter.laser(emitter.aim(), 0.0, Ticks(30));
    }
    if emitter.every_after(160, 100).is_some() {
        emitter.fan(Shot::white(2.2), 3, emitter.aim(), 0.07);
    }
}
