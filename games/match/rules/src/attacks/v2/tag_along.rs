//! Large spoked wheels roll down from each corner in turn. Harder wheels are larger, with more
//! spokes.

use super::*;

pub static TAG_ALONG: Attack = Attack {
    id: "tag-along",
    colours: [Orange, Blue],
    shapes: [Cog, Needle],
    health: 2_200,
    drift: 90.0,
    fire,
    threat: threats::aimed_fans,
    counter: Some(Counter::Lit(Region::Corners)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(110) else { return };
    let (spokes, radius) = emitter.by_difficulty([(3, 62.0), (4, 74.0), (6, 84.0), (8, 94.0)]);
    let hub = vec2(240.0 + 140.0 * alternate(volley), 60.0);
    let figure = Figure::rigid(hub, radius, (emitter.ship - hub).normalize_or(Vec2::Y));
    emitter.curve(emitter.coloured(volley, 1.6), figure, 28, heading);
    for (_, angle) in arms(spokes) {
        let shot = emitter.coloured(volley + 1, 1.6);
        emitter.segment(shot, figure.turned(angle), 4, vec2(0.0, 0.1), vec2(0.0, 0.9));
    }
}
