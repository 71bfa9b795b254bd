//! Vines that snake down on both sides of the ship, and thorns between them.

use super::*;

pub static CLINGING_VINE: Attack = Attack {
    id: "clinging-vine",
    name: "Clinging Vine",
    colours: [Green, Purple],
    health: 3_900,
    drift: 50.0,
    hex: Hex { ice: 5, fuses: 1 },
    fire,
};

fn fire(guns: &mut Guns) {
    if guns.every(7).is_some() {
        let sway = 0.045 * sine(guns.clock.as_seconds() / 2.6);
        for hand in 0..2 {
            guns.beside(vec2(80.0 * side(hand), 10.0), |guns| {
                guns.fan(guns.coloured(0, 2.0), 3, sway - 0.02 * side(hand), 0.115);
            });
        }
    }
    if let Some(volley) = guns.every_after(60, 30) {
        let thorn = if volley % 3 == 2 { Shot::white(1.6) } else { guns.coloured(1, 1.6) };
        guns.ring(thorn, 20, guns.aim());
    }
}
