//! Hearts inside hearts, in each colour in turn. Harder hearts throw off small ones.

use super::*;

pub static TILL_DEATH: Attack = Attack {
    id: "till-death",
    colours: [Red, Yellow],
    shapes: [Heart, Star],
    health: 5_200,
    drift: 20.0,
    fire,
    threat: threats::aimed_fans,
    counter: Some(Counter::Colour(Red)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(76) else { return };
    let tilt = 0.02 * sine(volley as f32 * 0.3);
    let figure = Figure::growing_from(emitter.muzzle).sized(50.0).turned(tilt);
    // The points of the curve crowd at the heart's two tips, so these spread them out.
    let outline = |along: f32| heart(along + 0.055 * sine(2.0 * along)) - vec2(0.0, 0.1);
    emitter.curve(emitter.coloured(volley, 1.5), figure, 58, outline);
    if volley % 2 == 1 {
        return;
    }
    for (_, angle) in arms(emitter.by_difficulty([0, 2, 3, 5])) {
        let small =
            Figure::rigid(emitter.muzzle, 30.0, heading(angle + 0.25 + 0.09 * volley as f32));
        emitter.curve(emitter.coloured(0, 1.9), small, 14, outline);
    }
}
