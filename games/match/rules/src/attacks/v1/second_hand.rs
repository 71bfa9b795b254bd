//! A boss attack: a laser sweeps in from one side and stops short of the other, over steady rings.

use super::*;

pub static SECOND_HAND: Attack = Attack {
    id: "second-hand",
    colours: [Yellow, Blue],
    health: 4_100,
    drift: 0.0,
    curses: Curses { ice: 0, fuses: 2 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(260) {
        emitter.laser(0.2 * alternate(volley), -0.205 * alternate(volley), Ticks(130));
    }
    if let Some(volley) = emitter.every(30) {
        emitter.ring(emitter.coloured(volley / 4, 1.7), 28, volley as f32 / 60.0);
    }
}
