//! Two spirals that turn against each other, cut by aimed lasers.

use super::*;

pub static HEAD_SPIN: Attack = Attack {
    id: "head-spin",
    name: "Head Spin",
    colours: [Orange, Blue],
    health: 3_800,
    drift: 30.0,
    hex: Hex { ice: 0, fuses: 1 },
    fire,
};

fn fire(guns: &mut Guns) {
    if let Some(volley) = guns.every(12) {
        guns.ring(guns.coloured(0, 1.7), 6, volley as f32 * 0.019);
        guns.ring(guns.coloured(1, 1.35), 3, volley as f32 * -0.031);
    }
    if guns.every(160).is_some() {
        guns.laser(guns.aim(), 0.0, Ticks(30));
    }
}
