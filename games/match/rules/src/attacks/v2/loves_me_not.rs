//! A daisy opens round the boss, and its petals are plucked one after another. Harder daisies have
//! more petals.

use super::*;

pub static LOVES_ME_NOT: Attack = Attack {
    id: "loves-me-not",
    colours: [Yellow, Purple],
    shapes: [Petal, Orb],
    health: 3_400,
    drift: 30.0,
    fire,
    threat: threats::aimed_lines,
    counter: Some(Counter::OnTheBeat),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(128) else { return };
    let petals = emitter.by_difficulty([6, 8, 10, 12]);
    for (number, angle) in arms(petals) {
        let turn = angle + (volley as f32 * 0.42) / petals as f32;
        let figure = Figure::rigid(emitter.muzzle + 105.0 * heading(turn), 56.0, heading(turn))
            .growing(0.08)
            .turned(turn);
        let shot = emitter.coloured(number, 1.9).waiting(20 + 30 * (number % 2) as u16);
        emitter.curve(shot, figure, 16, |along| vec2(0.36, 1.0) * heading(along));
    }
}
