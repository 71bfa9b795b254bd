//! Close rings of one colour, each followed by an open ring of the other, and the first laser.

use super::*;

pub static RING_BEARER: Attack = Attack {
    id: "ring-bearer",
    name: "Ring Bearer",
    colours: [Red, Yellow],
    health: 3_000,
    drift: 60.0,
    hex: Hex { ice: 3, fuses: 0 },
    fire,
};

fn fire(guns: &mut Guns) {
    if let Some(volley) = guns.every(80) {
        guns.ring(guns.coloured(0, 1.5), 46, volley as f32 * 0.011);
    }
    if guns.every_after(80, 40).is_some() {
        guns.ring(guns.coloured(1, 1.5).large(), 16, guns.aim());
    }
    if guns.every(480).is_some() {
        guns.laser(guns.aim(), 0.0, Ticks(30));
    }
    if guns.every_after(160, 100).is_some() {
        guns.fan(Shot::white(2.2), 3, guns.aim(), 0.07);
    }
}
