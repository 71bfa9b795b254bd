//! Huge arrows, aimed from each side in turn. Harder bows loose several at once.

use super::*;

pub static CUPIDS_ARROWS: Attack = Attack {
    id: "cupids-arrows",
    colours: [Red, Yellow],
    shapes: [Heart, Arrow],
    health: 3_800,
    drift: 90.0,
    fire,
    threat: threats::rings,
    counter: Some(Counter::Lit(Region::Diagonals)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(74) else { return };
    let from = vec2(240.0 + 170.0 * alternate(volley), 70.0);
    let (arrows, spread) = emitter.by_difficulty([(1, 0.0), (2, 0.12), (3, 0.12), (5, 0.1)]);
    for arrow in 0u32..arrows {
        let off_aim = spread * arrow.div_ceil(2) as f32 * alternate(arrow + volley);
        let aim = angle_of(emitter.ship - from) + off_aim;
        let shaft = Figure::rigid(from + 30.0 * heading(aim), 70.0, heading(aim)).turned(aim);
        emitter.segment(emitter.coloured(1, 2.1), shaft, 9, -Vec2::Y, vec2(0.0, 0.9));
        for side in [-1.0, 1.0] {
            emitter.segment(
                emitter.coloured(0, 2.1),
                shaft,
                3,
                vec2(0.0, 1.1),
                vec2(0.42 * side, 0.5),
            );
            emitter.segment(
                emitter.coloured(1, 2.1),
                shaft,
                2,
                vec2(0.0, -0.8),
                vec2(0.34 * side, -1.15),
            );
        }
    }
}
