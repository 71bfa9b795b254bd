//! A boss attack: rings that curve one way in one colour and the other way in the other, and aimed
//! white lines.

use super::*;

pub static LOVES_ME_NOT: Attack = Attack {
    id: "loves-me-not",
    colours: [Yellow, Purple],
    health: 3_800,
    drift: 40.0,
    curses: Curses { ice: 3, fuses: 1 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(46) {
        for speed in [1.5, 1.68, 1.86] {
            let petal = emitter.coloured(volley, speed).curving(0.2 * alternate(volley), 130);
            emitter.ring(petal, 15, volley as f32 * 0.017);
        }
    }
    if emitter.every_after(138, 70).is_some() {
        emitter.line(Shot::white(2.2), 3, emitter.aim());
    }
}
