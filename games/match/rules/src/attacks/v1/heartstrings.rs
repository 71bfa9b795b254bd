//! A boss attack: vertical lasers divide the field into lanes, and curving fans cross them.

use super::*;

pub static HEARTSTRINGS: Attack = Attack {
    id: "heartstrings",
    colours: [Blue, Yellow],
    health: 4_600,
    drift: 80.0,
    curses: Curses { ice: 5, fuses: 1 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(170) {
        for string in 0..4 {
            let x = 60.0 + 120.0 * string as f32 + 30.0 * alternate(volley);
            emitter.with_muzzle(vec2(x, -10.0), |emitter| {
                emitter.laser(0.0, -0.012 * alternate(volley), Ticks(70))
            });
        }
    }
    if let Some(volley) = emitter.every(30) {
        let shot = emitter.coloured(volley / 2, 1.8).curving(-0.09 * alternate(volley), 150);
        emitter.fan(shot, 13, 0.06 * alternate(volley) + 0.011 * (volley % 3) as f32, 0.036);
    }
}
