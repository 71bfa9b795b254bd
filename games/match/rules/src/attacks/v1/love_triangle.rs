//! A boss attack: three guns circle the boss and fire triangles, one gun in each colour and one in
//! white.

use super::*;

pub static LOVE_TRIANGLE: Attack = Attack {
    id: "love-triangle",
    colours: [Green, Purple],
    health: 4_600,
    drift: 20.0,
    curses: Curses { ice: 3, fuses: 2 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(26) else { return };
    let corner = volley % 3;
    let turn = emitter.clock.as_seconds() / 9.0;
    let shot = if corner == 2 { Shot::white(2.3) } else { emitter.coloured(corner, 2.5) };
    let count = emitter.count(if corner == 2 { 6 } else { 13 });
    emitter.with_offset(90.0 * heading(turn + corner as f32 / 3.0), |emitter| {
        for edge in 0..3 {
            let [from, to] = [edge, edge + 1].map(|end| heading(3.0 * turn + end as f32 / 3.0));
            for n in 0..count {
                emitter.shoot_along(shot, from.lerp(to, n as f32 / count as f32));
            }
        }
    });
}
