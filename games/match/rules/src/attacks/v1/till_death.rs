//! A boss attack: pairs of heart-shaped volleys inside a spiral, and aimed white fans.

use super::*;

pub static TILL_DEATH: Attack = Attack {
    id: "till-death",
    colours: [Red, Yellow],
    health: 7_000,
    drift: 24.0,
    curses: Curses { ice: 4, fuses: 2 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    for beat in [0, 16] {
        if let Some(volley) = emitter.every_after(100, beat) {
            heart(emitter, 0.04 * sine(volley as f32 * 0.3));
        }
    }
    if let Some(volley) = emitter.every(13) {
        emitter.ring(emitter.coloured(1, 1.5).curving(0.12, 120), 7, volley as f32 * -0.023);
    }
    if emitter.every_after(100, 60).is_some() {
        emitter.fan(Shot::white(2.2).large(), 3, emitter.aim(), 0.085);
    }
}

fn heart(emitter: &mut Emitter, tilt: f32) {
    let count = emitter.count(44);
    for turns in (0..count).map(|n| (n as f32 + 0.5) / count as f32) {
        let across = sine(turns);
        let wave = |times: f32| heading(times * turns).y;
        let down = -13.0 * wave(1.0) + 5.0 * wave(2.0) + 2.0 * wave(3.0) + wave(4.0);
        let outline = vec2(across * across * across, down / 16.0);
        emitter.shoot_along(emitter.coloured(0, 2.1), heading(0.25 + tilt).rotate(outline));
    }
}
