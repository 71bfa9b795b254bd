//! Courses of bricks with a doorway that moves. Each half has one colour, and harder walls are
//! thicker.

use super::*;

pub static STONEWALL: Attack = Attack {
    id: "stonewall",
    colours: [Orange, Blue],
    shapes: [Cog, Orb],
    health: 3_600,
    drift: 60.0,
    fire,
    threat: threats::aimed_fans,
    counter: Some(Counter::Colour(Purple)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(135) else { return };
    let door = 240.0 + 130.0 * sine(volley as f32 * 0.19);
    let (courses, width) = emitter.by_difficulty([(2, 130.0), (3, 104.0), (4, 92.0), (5, 80.0)]);
    for course in 0..courses {
        for brick in 0..=20 {
            let x = 24.0 * (brick as f32 + 0.5 * (course % 2) as f32);
            if (x - door).abs() > width / 2.0 {
                let shot = emitter.coloured(volley + u32::from(x > door), 1.4);
                emitter.place(shot, vec2(x, -44.0 + 19.0 * course as f32), Vec2::Y);
            }
        }
    }
}
