//! A boss attack: rings that speed up among rings that slow down, and aimed white fans.

use super::*;

pub static ULTIMATUM: Attack = Attack {
    id: "ultimatum",
    colours: [Purple, Green],
    health: 5_100,
    drift: 60.0,
    curses: Curses { ice: 0, fuses: 3 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(56) {
        emitter.ring(emitter.coloured(0, 0.7).accelerating(3.6, 170), 37, volley as f32 * 0.013);
    }
    if let Some(volley) = emitter.every_after(56, 28) {
        emitter.ring(emitter.coloured(1, 3.4).accelerating(0.35, 80), 28, volley as f32 * -0.017);
    }
    if emitter.every_after(112, 50).is_some() {
        emitter.fan(Shot::white(2.1).large(), 3, emitter.aim(), 0.08);
    }
}
