//! A cage forms round the ship and closes. Its doors are the way out, and harder cages have fewer.

use super::*;

pub static GREEN_EYED: Attack = Attack {
    id: "green-eyed",
    colours: [Green, Purple],
    shapes: [Needle, Flame],
    health: 2_600,
    drift: 70.0,
    fire,
    threat: threats::aimed_lines,
    counter: Some(Counter::Lift(CurseKind::Thorn)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(170) else { return };
    let (doors, radii) = emitter.by_difficulty([(5, 1), (4, 2), (3, 2), (3, 3)]);
    let centre = emitter.ship.clamp(vec2(150.0, 300.0), vec2(330.0, 420.0));
    for layer in 0..radii {
        let radius = 185.0 + 20.0 * layer as f32;
        let turn = volley as f32 * 0.11;
        let figure = Figure::rigid(centre, radius, Vec2::ZERO).growing(-1.0).turned(turn);
        for (bar, angle) in arms(60) {
            let is_door = bar % (60 / doors) < 6;
            if !is_door {
                emitter.dot(
                    emitter.coloured(volley + layer, 1.35).waiting(40),
                    figure,
                    heading(angle),
                );
            }
        }
    }
}
