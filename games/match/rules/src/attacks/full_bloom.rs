//! A ring of buds, each of which opens into a flower.

use super::*;

pub static FULL_BLOOM: Attack = Attack {
    id: "full-bloom",
    name: "Full Bloom",
    colours: [Red, Yellow],
    health: 4_600,
    drift: 30.0,
    hex: Hex { ice: 3, fuses: 2 },
    fire,
};

fn fire(guns: &mut Guns) {
    if let Some(volley) = guns.every(84) {
        guns.ring(guns.coloured(volley, 1.9).splitting(70, 12, 1.3), 8, volley as f32 * 0.07);
    }
    if let Some(volley) = guns.every_after(84, 42) {
        guns.ring(Shot::white(1.6).curving(0.1 * side(volley), 140), 18, guns.aim());
    }
}
