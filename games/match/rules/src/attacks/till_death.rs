//! Heartbeats in the shape of hearts, inside a spiral.

use super::*;

pub static TILL_DEATH: Attack = Attack {
    id: "till-death",
    name: "Till Death",
    colours: [Red, Yellow],
    health: 7_000,
    drift: 24.0,
    hex: Hex { ice: 4, fuses: 2 },
    fire,
};

fn fire(guns: &mut Guns) {
    for beat in [0, 16] {
        if let Some(volley) = guns.every_after(100, beat) {
            heart(guns, 0.04 * sine(volley as f32 * 0.3));
        }
    }
    if let Some(volley) = guns.every(13) {
        guns.ring(guns.coloured(1, 1.5).curving(0.12, 120), 7, volley as f32 * -0.023);
    }
    if guns.every_after(100, 60).is_some() {
        guns.fan(Shot::white(2.2).large(), 3, guns.aim(), 0.085);
    }
}

fn heart(guns: &mut Guns, tilt: f32) {
    let count = guns.count(44);
    for turns in (0..count).map(|n| (n as f32 + 0.5) / count as f32) {
        let (across, wave) = (sine(turns), |times: f32| heading(times * turns).y);
        let down = -13.0 * wave(1.0) + 5.0 * wave(2.0) + 2.0 * wave(3.0) + wave(4.0);
        let outline = vec2(across * across * across, down / 16.0);
        guns.throw(guns.coloured(0, 2.1), heading(0.25 + tilt).rotate(outline));
    }
}
