//! Threads from the top edge cross in a lattice of diamonds. Harder veils have a finer mesh.

use super::*;

pub static BRIDAL_VEIL: Attack = Attack {
    id: "bridal-veil",
    colours: [Green, Purple],
    shapes: [Crystal, Petal],
    health: 3_600,
    drift: 50.0,
    fire,
    threat: threats::aimed_lines,
    counter: Some(Counter::Lift(CurseKind::Leech)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(step) = emitter.every(11) else { return };
    let threads = emitter.by_difficulty([2, 3, 4, 5]);
    let pitch = 480.0 / threads as f32;
    let shift = (step as f32 * 11.0) % pitch;
    for family in 0..2 {
        // Each family of threads has holes, at different times.
        if (step + 5 * family) % 10 >= 7 {
            continue;
        }
        for thread in 0..=threads {
            let x = pitch * thread as f32 + alternate(family) * shift;
            emitter.place(emitter.coloured(family, 1.3), vec2(x, -10.0), Vec2::Y);
        }
    }
}
