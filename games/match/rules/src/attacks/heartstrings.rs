//! Lasers string the field into lanes, and plucked fans cross them.

use super::*;

pub static HEARTSTRINGS: Attack = Attack {
    id: "heartstrings",
    name: "Heartstrings",
    colours: [Blue, Yellow],
    health: 4_600,
    drift: 80.0,
    hex: Hex { ice: 5, fuses: 1 },
    fire,
};

fn fire(guns: &mut Guns) {
    if let Some(volley) = guns.every(170) {
        for string in 0..4 {
            let x = 60.0 + 120.0 * string as f32 + 30.0 * side(volley);
            guns.from(vec2(x, -10.0), |guns| guns.laser(0.0, -0.012 * side(volley), Ticks(70)));
        }
    }
    if let Some(volley) = guns.every(30) {
        let shot = guns.coloured(volley / 2, 1.8).curving(-0.09 * side(volley), 150);
        guns.fan(shot, 13, 0.06 * side(volley) + 0.011 * (volley % 3) as f32, 0.036);
    }
}
