//! A star is drawn in one stroke, hangs, and falls. Harder stars have more points.

use super::*;

pub static STAR_STRUCK: Attack = Attack {
    id: "star-struck",
    colours: [Orange, Blue],
    shapes: [Star, Crystal],
    health: 4_000,
    drift: 10.0,
    fire,
    threat: threats::laser_comb,
    counter: Some(Counter::ThawColumn),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(step) = emitter.every(2) else { return };
    let (volley, step) = (step / 46, step % 46);
    let (points, radius) = emitter.by_difficulty([(4, 90.0), (5, 110.0), (6, 120.0), (7, 130.0)]);
    if step >= 2 * points {
        return;
    }
    let centre = vec2(240.0 + 130.0 * alternate(volley), 120.0);
    let figure = Figure::rigid(
        centre,
        radius,
        vec2(-0.3 * sine(0.31 * volley as f32).abs() * alternate(volley), 1.0),
    )
    .turned(0.5);
    let corner = |number: u32| {
        let reach = if number.is_multiple_of(2) { 1.0 } else { 0.42 };
        reach * heading(number as f32 / (2 * points) as f32)
    };
    let shot = emitter.coloured(volley, 1.9).waiting(44 - 2 * step as u16);
    emitter.segment(shot, figure, 5, corner(step), corner(step + 1));
}
