//! Atoms drift toward the ship, each a nucleus inside crossed orbits. Harder atoms have more
//! orbits.

use super::*;

pub static MUTUAL_ATTRACTION: Attack = Attack {
    id: "mutual-attraction",
    colours: [Green, Purple],
    shapes: [Orb, Moth],
    health: 4_000,
    drift: 30.0,
    fire,
    threat: threats::bursts,
    counter: Some(Counter::Lift(CurseKind::Stone)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(124) else { return };
    let centre = vec2(240.0 + 140.0 * alternate(volley), 70.0);
    let figure =
        Figure::rigid(centre, 96.0, (emitter.ship - centre).normalize_or(Vec2::Y)).growing(0.08);
    emitter.dot(emitter.coloured(volley + 1, 1.6).large(), figure, Vec2::ZERO);
    for (_, angle) in arms(emitter.by_difficulty([1, 2, 3, 4])) {
        let orbit = figure.turned(angle / 2.0 + 0.125);
        emitter.curve(emitter.coloured(volley, 1.6), orbit, 28, |along| {
            vec2(0.36, 1.0) * heading(along)
        });
    }
}
