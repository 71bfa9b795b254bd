//! A boss attack: bullets that drift down the whole field, and aimed lines from each side in turn.

use super::*;

pub static FROSTY_RECEPTION: Attack = Attack {
    id: "frosty-reception",
    colours: [Blue, Yellow],
    health: 3_300,
    drift: 90.0,
    curses: Curses { ice: 5, fuses: 0 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(9) {
        for _ in 0..emitter.count(3) {
            let x = emitter.rng.within(0.0..480.0);
            let speed = emitter.rng.within(1.1..1.6);
            let lean = 0.05 * alternate(volley);
            emitter.with_muzzle(vec2(x, -15.0), |emitter| {
                emitter.shoot(emitter.coloured(0, speed).curving(-2.0 * lean, 300), lean)
            });
        }
    }
    if let Some(volley) = emitter.every_after(70, 40) {
        emitter.with_offset(vec2(85.0 * alternate(volley), 40.0), |emitter| {
            let shot = if volley % 3 == 2 { Shot::white(2.0) } else { emitter.coloured(1, 2.0) };
            emitter.line(shot, 5, emitter.aim());
        });
    }
}
