//! A boss attack: two guns fire rings that turn against each other and trade colours, and the boss
//! aims a laser.

use super::*;

pub static MIXED_SIGNALS: Attack = Attack {
    id: "mixed-signals",
    colours: [Orange, Blue],
    health: 4_400,
    drift: 30.0,
    curses: Curses { ice: 3, fuses: 2 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(19) {
        for dial in 0..2 {
            emitter.with_offset(vec2(120.0 * alternate(dial), -10.0), |emitter| {
                emitter.ring(
                    emitter.coloured(dial + volley / 18, 1.75),
                    12,
                    alternate(dial) * volley as f32 * 0.014,
                );
            });
        }
    }
    if emitter.every_after(170, 80).is_some() {
        emitter.laser(emitter.aim(), 0.0, Ticks(36));
    }
}
