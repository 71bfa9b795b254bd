//! A boss attack: two spirals that turn against each other, and aimed lasers.

use super::*;

pub static HEAD_SPIN: Attack = Attack {
    id: "head-spin",
    colours: [Orange, Blue],
    health: 3_800,
    drift: 30.0,
    curses: Curses { ice: 0, fuses: 1 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(12) {
        emitter.ring(emitter.coloured(0, 1.7), 6, volley as f32 * 0.019);
        emitter.ring(emitter.coloured(1, 1.35), 3, volley as f32 * -0.031);
    }
    if emitter.every(160).is_some() {
        emitter.laser(emitter.aim(), 0.0, Ticks(30));
    }
}
