//! Snow that drifts down the whole field, and icicles from both claws.

use super::*;

pub static FROSTY_RECEPTION: Attack = Attack {
    id: "frosty-reception",
    name: "Frosty Reception",
    colours: [Blue, Yellow],
    health: 3_300,
    drift: 90.0,
    hex: Hex { ice: 5, fuses: 0 },
    fire,
};

fn fire(guns: &mut Guns) {
    if let Some(volley) = guns.every(9) {
        for _ in 0..guns.count(3) {
            let (x, speed) = (guns.rng.within(0.0..480.0), guns.rng.within(1.1..1.6));
            let lean = 0.05 * side(volley);
            guns.from(vec2(x, -15.0), |guns| {
                guns.shoot(guns.coloured(0, speed).curving(-2.0 * lean, 300), lean)
            });
        }
    }
    if let Some(volley) = guns.every_after(70, 40) {
        guns.beside(vec2(85.0 * side(volley), 40.0), |guns| {
            let shot = if volley % 3 == 2 { Shot::white(2.0) } else { guns.coloured(1, 2.0) };
            guns.line(shot, 5, guns.aim());
        });
    }
}
