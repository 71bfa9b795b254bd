//! Two dials spray a lattice, one colour from each, and trade colours as they go.

use super::*;

pub static MIXED_SIGNALS: Attack = Attack {
    id: "mixed-signals",
    name: "Mixed Signals",
    colours: [Orange, Blue],
    health: 4_400,
    drift: 30.0,
    hex: Hex { ice: 3, fuses: 2 },
    fire,
};

fn fire(guns: &mut Guns) {
    if let Some(volley) = guns.every(19) {
        for dial in 0..2 {
            guns.beside(vec2(120.0 * side(dial), -10.0), |guns| {
                guns.ring(
                    guns.coloured(dial + volley / 18, 1.75),
                    12,
                    side(dial) * volley as f32 * 0.014,
                );
            });
        }
    }
    if guns.every_after(170, 80).is_some() {
        guns.laser(guns.aim(), 0.0, Ticks(36));
    }
}
