//! Petals that curl one way in one colour, and back in the other.

use super::*;

pub static LOVES_ME_NOT: Attack = Attack {
    id: "loves-me-not",
    name: "Loves Me, Loves Me Not",
    colours: [Yellow, Purple],
    health: 3_800,
    drift: 40.0,
    hex: Hex { ice: 3, fuses: 1 },
    fire,
};

fn fire(guns: &mut Guns) {
    if let Some(volley) = guns.every(46) {
        for speed in [1.5, 1.68, 1.86] {
            let petal = guns.coloured(volley, speed).curving(0.2 * side(volley), 130);
            guns.ring(petal, 15, volley as f32 * 0.017);
        }
    }
    if guns.every_after(138, 70).is_some() {
        guns.line(Shot::white(2.2), 3, guns.aim());
    }
}
