//! Comets with spreading tails cross the field on a slant. Harder showers have more at once.

use super::*;

pub static SHOOTING_STAR: Attack = Attack {
    id: "shooting-star",
    colours: [Yellow, Blue],
    shapes: [Star, Needle],
    health: 2_600,
    drift: 100.0,
    fire,
    threat: threats::aimed_fans,
    counter: Some(Counter::Down),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(52) else { return };
    let comets = emitter.by_difficulty([1, 2, 3, 4]);
    let slant = 0.07 * alternate(volley / 5);
    for (_, place) in arms(comets) {
        let x = 480.0 * (place + 0.37 * volley as f32).fract() - 900.0 * slant;
        let figure = Figure::rigid(vec2(x, 30.0), 60.0, heading(slant)).growing(0.12).turned(slant);
        emitter.dot(emitter.coloured(0, 2.4).large(), figure, Vec2::ZERO);
        for streak in [-0.26, 0.0, 0.26] {
            emitter.segment(
                emitter.coloured(1, 2.4),
                figure,
                5,
                vec2(0.0, -0.1),
                vec2(streak, -1.2),
            );
        }
    }
}
