//! A boss attack: two swaying streams of fans, with aimed rings between them.

use super::*;

pub static CLINGING_VINE: Attack = Attack {
    id: "clinging-vine",
    colours: [Green, Purple],
    health: 3_900,
    drift: 50.0,
    curses: Curses { ice: 5, fuses: 1 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if emitter.every(7).is_some() {
        let sway = 0.045 * sine(emitter.clock.as_seconds() / 2.6);
        for arm in 0..2 {
            emitter.with_offset(vec2(80.0 * alternate(arm), 10.0), |emitter| {
                emitter.fan(emitter.coloured(0, 2.0), 3, sway - 0.02 * alternate(arm), 0.115);
            });
        }
    }
    if let Some(volley) = emitter.every_after(60, 30) {
        let thorn = if volley % 3 == 2 { Shot::white(1.6) } else { emitter.coloured(1, 1.6) };
        emitter.ring(thorn, 20, emitter.aim());
    }
}
