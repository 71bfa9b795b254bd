//! Three guns circle the boss: one of each colour, and one white.

use super::*;

pub static LOVE_TRIANGLE: Attack = Attack {
    id: "love-triangle",
    name: "Love Triangle",
    colours: [Green, Purple],
    health: 4_600,
    drift: 20.0,
    hex: Hex { ice: 3, fuses: 2 },
    fire,
};

fn fire(guns: &mut Guns) {
    let Some(volley) = guns.every(26) else { return };
    let (corner, turn) = (volley % 3, guns.clock.as_seconds() / 9.0);
    let shot = if corner == 2 { Shot::white(2.3) } else { guns.coloured(corner, 2.5) };
    let count = guns.count(if corner == 2 { 6 } else { 13 });
    guns.beside(90.0 * heading(turn + corner as f32 / 3.0), |guns| {
        for edge in 0..3 {
            let [from, to] = [edge, edge + 1].map(|end| heading(3.0 * turn + end as f32 / 3.0));
            (0..count).for_each(|n| guns.throw(shot, from.lerp(to, n as f32 / count as f32)));
        }
    });
}
