//! Staves of music ripple down the field, with notes on them and a rest to fly through. Harder
//! staves have more lines.

use super::*;

pub static OUR_SONG: Attack = Attack {
    id: "our-song",
    colours: [Red, Yellow],
    shapes: [Orb, Note],
    health: 3_600,
    drift: 80.0,
    fire,
    threat: threats::crossfire,
    counter: Some(Counter::Across),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(150) else { return };
    let rest = 240.0 + 110.0 * sine(0.23 * volley as f32 + 0.1);
    let lines = emitter.by_difficulty([2, 3, 4, 5]);
    let height = |x: f32| 26.0 * sine(x / 300.0 + 0.3 * volley as f32);
    for place in 0..=32 {
        let x = 15.0 * place as f32;
        if (x - rest).abs() < 62.0 {
            continue;
        }
        for line in 0..lines {
            let position = vec2(x, height(x) - 18.0 + 24.0 * line as f32);
            let is_note = place % 4 == 0 && (place / 4 * 3 + volley) % lines == line;
            let shot =
                if is_note { emitter.coloured(1, 1.45).large() } else { emitter.coloured(0, 1.45) };
            emitter.place(shot, position, Vec2::Y);
        }
    }
}
