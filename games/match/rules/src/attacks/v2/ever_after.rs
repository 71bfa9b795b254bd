//! Signs of infinity sink over the field, and widen. Harder ones have a second sign inside, and
//! then upright ones.

use super::*;

pub static EVER_AFTER: Attack = Attack {
    id: "ever-after",
    colours: [Red, Yellow],
    shapes: [Heart, Star],
    health: 5_600,
    drift: 30.0,
    fire,
    threat: threats::wall,
    counter: Some(Counter::Colour(Purple)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(112) else { return };
    let infinity = |along: f32| vec2(sine(along), 0.4 * sine(2.0 * along));
    let centre = emitter.muzzle + vec2(80.0 * alternate(volley), -60.0);
    let figure =
        Figure::rigid(centre, 110.0, Vec2::Y).growing(0.16).turned(0.03 * alternate(volley));
    emitter.curve(emitter.coloured(volley, 1.5), figure, 42, infinity);
    let (inner, upright) = emitter.by_difficulty([(0, 0), (20, 0), (0, 22), (20, 22)]);
    let shot = emitter.coloured(volley + 1, 1.5);
    for (_, along) in arms(inner) {
        emitter.dot(shot, figure, 0.6 * infinity(along));
    }
    let beside =
        Figure::rigid(vec2(240.0 - 190.0 * alternate(volley), 20.0), 56.0, Vec2::Y).turned(0.25);
    for (_, along) in arms(upright) {
        emitter.dot(shot, beside, infinity(along));
    }
}
