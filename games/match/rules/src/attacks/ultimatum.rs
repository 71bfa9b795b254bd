//! Rings that hang back and then rush, among rings that rush and then hang.

use super::*;

pub static ULTIMATUM: Attack = Attack {
    id: "ultimatum",
    name: "Ultimatum",
    colours: [Purple, Green],
    health: 5_100,
    drift: 60.0,
    hex: Hex { ice: 0, fuses: 3 },
    fire,
};

fn fire(guns: &mut Guns) {
    if let Some(volley) = guns.every(56) {
        guns.ring(guns.coloured(0, 0.7).surging(3.6, 170), 37, volley as f32 * 0.013);
    }
    if let Some(volley) = guns.every_after(56, 28) {
        guns.ring(guns.coloured(1, 3.4).surging(0.35, 80), 28, volley as f32 * -0.017);
    }
    if guns.every_after(112, 50).is_some() {
        guns.fan(Shot::white(2.1).large(), 3, guns.aim(), 0.08);
    }
}
