//! Pairs of wings that sweep down the field, with a gap between them. Harder wings have more rows
//! of feathers.

use super::*;

pub static DOUBLE_DATE: Attack = Attack {
    id: "double-date",
    colours: [Blue, Yellow],
    shapes: [Moth, Petal],
    health: 2_000,
    drift: 60.0,
    fire,
    threat: threats::aimed_lines,
    counter: Some(Counter::ManyGems),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(96) else { return };
    let shot = emitter.coloured(volley, 1.6);
    let figure = Figure::growing_from(emitter.muzzle).growing(0.75).drifting(Vec2::Y).sized(50.0);
    for row in 0..emitter.by_difficulty([1, 2, 3, 4]) {
        for side in [-1.0, 1.0] {
            let span = 1.0 - 0.17 * row as f32;
            emitter.curve(shot, figure, 9, |along| {
                let lift = 0.55 * sine(0.36 * along);
                vec2(side * (0.16 + span * along), 0.1 + 0.11 * row as f32 - lift)
            });
        }
    }
}
