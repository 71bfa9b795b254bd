//! A boss attack: arrowhead formations aimed from each side in turn, over slow rings.

use super::*;

pub static CUPIDS_ARROWS: Attack = Attack {
    id: "cupids-arrows",
    colours: [Red, Yellow],
    health: 4_400,
    drift: 100.0,
    curses: Curses { ice: 4, fuses: 1 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(48) {
        emitter.with_offset(vec2(95.0 * alternate(volley), -10.0), |emitter| {
            let aim = emitter.aim();
            let arrow = if volley % 3 == 2 { Shot::white(2.9) } else { emitter.coloured(1, 2.9) };
            emitter.shoot(arrow, aim);
            for barb in [1.0, 2.0, 3.0] {
                for lean in [-0.007, 0.0, 0.007] {
                    emitter.shoot(arrow.speed_times(1.0 - 0.055 * barb), aim + lean * barb);
                }
            }
        });
    }
    if let Some(volley) = emitter.every_after(48, 24) {
        emitter.ring(emitter.coloured(0, 1.4), 32, volley as f32 * 0.018);
    }
}
