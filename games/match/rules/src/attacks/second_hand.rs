//! A laser sweeps in from one side and stops short of the other, while the clock ticks rings.

use super::*;

pub static SECOND_HAND: Attack = Attack {
    id: "second-hand",
    name: "Second Hand",
    colours: [Yellow, Blue],
    health: 4_100,
    drift: 0.0,
    hex: Hex { ice: 0, fuses: 2 },
    fire,
};

fn fire(guns: &mut Guns) {
    if let Some(volley) = guns.every(260) {
        guns.laser(0.2 * side(volley), -0.205 * side(volley), Ticks(130));
    }
    if let Some(volley) = guns.every(30) {
        guns.ring(guns.coloured(volley / 4, 1.7), 28, volley as f32 / 60.0);
    }
}
