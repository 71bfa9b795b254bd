//! A boss attack: fans of large bullets that burst into rings halfway down, and aimed white fans.

use super::*;

pub static ICEBREAKER: Attack = Attack {
    id: "icebreaker",
    colours: [Purple, Green],
    health: 3_600,
    drift: 100.0,
    curses: Curses { ice: 6, fuses: 0 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(60) {
        let shot = emitter.coloured(volley, 2.2).splitting(66, 13, 1.35);
        emitter.fan(shot, 3, 0.03 * alternate(volley), 0.125);
    }
    if emitter.every_after(120, 90).is_some() {
        emitter.fan(Shot::white(2.2), 3, emitter.aim(), 0.06);
    }
}
