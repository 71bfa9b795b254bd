//! Fans aimed at the ship. A small sidestep, or the right colour, answers each.

use super::*;

pub static FIRST_GLANCE: Attack = Attack {
    id: "first-glance",
    name: "First Glance",
    colours: [Yellow, Blue],
    health: 2_800,
    drift: 110.0,
    hex: Hex::NONE,
    fire,
};

fn fire(guns: &mut Guns) {
    if let Some(volley) = guns.every(50) {
        guns.beside(vec2(70.0 * side(volley), 0.0), |guns| {
            for speed in [1.6, 1.9] {
                guns.fan(guns.coloured(volley, speed), 7, guns.aim(), 0.04);
            }
        });
    }
    if guns.every_after(150, 25).is_some() {
        guns.line(Shot::white(2.0), 3, guns.aim());
    }
}
