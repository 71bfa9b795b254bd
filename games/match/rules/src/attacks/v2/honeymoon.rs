//! Crescent moons sail outward, horns first. Harder skies have more moons.

use super::*;

pub static HONEYMOON: Attack = Attack {
    id: "honeymoon",
    colours: [Yellow, Purple],
    shapes: [Crescent, Star],
    health: 3_800,
    drift: 40.0,
    fire,
    threat: threats::crossfire,
    counter: Some(Counter::SameColour),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(100) else { return };
    let moons = emitter.by_difficulty([3, 4, 5, 6]);
    for (_, angle) in arms(moons) {
        let angle = angle + 0.4 * volley as f32 / moons as f32;
        let centre = emitter.muzzle + 70.0 * heading(angle);
        let figure = Figure::rigid(centre, 46.0, heading(angle)).growing(0.07).turned(angle + 0.25);
        let shot = emitter.coloured(0, 1.55);
        emitter.curve(shot, figure, 14, |along| heading(0.14 + 0.72 * along));
        emitter
            .curve(shot, figure, 8, |along| vec2(0.0, 0.4) + 0.76 * heading(0.24 + 0.52 * along));
        emitter.dot(emitter.coloured(1, 1.55).large(), figure, vec2(0.0, 0.55));
    }
}
