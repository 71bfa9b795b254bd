//! Arrowheads loosed from each wing, over slow rings.

use super::*;

pub static CUPIDS_ARROWS: Attack = Attack {
    id: "cupids-arrows",
    name: "Cupid's Arrows",
    colours: [Red, Yellow],
    health: 4_400,
    drift: 100.0,
    hex: Hex { ice: 4, fuses: 1 },
    fire,
};

fn fire(guns: &mut Guns) {
    if let Some(volley) = guns.every(48) {
        guns.beside(vec2(95.0 * side(volley), -10.0), |guns| {
            let (aim, arrow) = (
                guns.aim(),
                if volley % 3 == 2 { Shot::white(2.9) } else { guns.coloured(1, 2.9) },
            );
            guns.shoot(arrow, aim);
            for barb in [1.0, 2.0, 3.0] {
                for lean in [-0.007, 0.0, 0.007] {
                    guns.shoot(arrow.times(1.0 - 0.055 * barb), aim + lean * barb);
                }
            }
        });
    }
    if let Some(volley) = guns.every_after(48, 24) {
        guns.ring(guns.coloured(0, 1.4), 32, volley as f32 * 0.018);
    }
}
