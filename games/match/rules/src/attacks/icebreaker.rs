//! Blocks of ice that shatter halfway down.

use super::*;

pub static ICEBREAKER: Attack = Attack {
    id: "icebreaker",
    name: "Icebreaker",
    colours: [Purple, Green],
    health: 3_600,
    drift: 100.0,
    hex: Hex { ice: 6, fuses: 0 },
    fire,
};

fn fire(guns: &mut Guns) {
    if let Some(volley) = guns.every(60) {
        let shot = guns.coloured(volley, 2.2).splitting(66, 13, 1.35);
        guns.fan(shot, 3, 0.03 * side(volley), 0.125);
    }
    if guns.every_after(120, 90).is_some() {
        guns.fan(Shot::white(2.2), 3, guns.aim(), 0.06);
    }
}
