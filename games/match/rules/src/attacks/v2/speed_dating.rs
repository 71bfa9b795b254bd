//! Lanes of traffic cross the field from both sides, sinking as they go. Harder roads have more
//! lanes.

use super::*;

pub static SPEED_DATING: Attack = Attack {
    id: "speed-dating",
    colours: [Yellow, Purple],
    shapes: [Arrow, Cog],
    health: 2_200,
    drift: 110.0,
    fire,
    threat: threats::aimed_lines,
    counter: Some(Counter::Across),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(step) = emitter.every(9) else { return };
    let lanes = emitter.by_difficulty([4, 5, 6, 8]);
    for lane in 0..lanes {
        let is_between_cars = (step + 4 * lane) % 14 >= 5;
        if !is_between_cars {
            let way = alternate(lane);
            let from = vec2(240.0 - 260.0 * way, 40.0 + 480.0 * lane as f32 / lanes as f32);
            emitter.place(emitter.coloured(lane, 1.7), from, vec2(way, 0.16));
        }
    }
}
