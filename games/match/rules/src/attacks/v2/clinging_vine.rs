//! Twining stems grow down the field and drift sideways. Harder gardens have more stems.

use super::*;

pub static CLINGING_VINE: Attack = Attack {
    id: "clinging-vine",
    colours: [Green, Purple],
    shapes: [Petal, Moth],
    health: 3_400,
    drift: 50.0,
    fire,
    threat: threats::rings,
    counter: Some(Counter::Lift(CurseKind::Vine)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(link) = emitter.every(9) else { return };
    let stems = emitter.by_difficulty([2, 3, 4, 5]);
    let time = link as f32;
    for stem in 0..stems {
        let middle = 480.0 * (stem as f32 + 0.5) / stems as f32 + 44.0 * sine(time / 70.0);
        for strand in 0..2 {
            let x = middle + alternate(strand) * 72.0 / stems as f32 * sine(time / 14.0);
            emitter.place(emitter.coloured(strand, 1.7), vec2(x, -10.0), Vec2::Y);
        }
    }
}
