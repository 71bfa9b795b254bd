//! A portcullis of square bars comes down, with some of its cross bars missing. Harder gates have
//! narrower cells.

use super::*;

pub static CURFEW: Attack = Attack {
    id: "curfew",
    colours: [Purple, Green],
    shapes: [Needle, Cog],
    health: 2_400,
    drift: 40.0,
    fire,
    threat: threats::aimed_lines,
    counter: Some(Counter::ManyGems),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(row) = emitter.every(12) else { return };
    let pitch = emitter.by_difficulty([8, 7, 6, 5]);
    let course = row / 10;
    for place in 0..=24 {
        let position = vec2(20.0 * place as f32, -10.0);
        let is_open = (place / pitch + course).is_multiple_of(2);
        if place % pitch == 0 && row % 10 < 7 {
            emitter.place(emitter.coloured(0, 1.4), position, Vec2::Y);
        } else if row % 10 == 0 && !is_open {
            emitter.place(emitter.coloured(1, 1.4), position, Vec2::Y);
        }
    }
}
