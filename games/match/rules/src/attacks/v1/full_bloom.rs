//! A boss attack: rings of large bullets that each burst into a ring, and curving white rings.

use super::*;

pub static FULL_BLOOM: Attack = Attack {
    id: "full-bloom",
    colours: [Red, Yellow],
    health: 4_600,
    drift: 30.0,
    curses: Curses { ice: 3, fuses: 2 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(84) {
        emitter.ring(emitter.coloured(volley, 1.9).splitting(70, 12, 1.3), 8, volley as f32 * 0.07);
    }
    if let Some(volley) = emitter.every_after(84, 42) {
        emitter.ring(Shot::white(1.6).curving(0.1 * alternate(volley), 140), 18, emitter.aim());
    }
}
