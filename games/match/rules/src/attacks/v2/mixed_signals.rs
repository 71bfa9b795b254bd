//! Traces of a pulse come down the field, spiking up in one colour and down in the other. Each has
//! breaks to fly through, and harder ones have more spikes.

use super::*;

pub static MIXED_SIGNALS: Attack = Attack {
    id: "mixed-signals",
    colours: [Orange, Blue],
    shapes: [Cog, Star],
    health: 3_800,
    drift: 20.0,
    fire,
    threat: threats::aimed_laser,
    counter: Some(Counter::ManyColours),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(volley) = emitter.every(118) else { return };
    let beats = emitter.by_difficulty([1, 2, 3, 4]);
    let width = 480.0 / beats.max(2) as f32;
    let trace = [(0.0, 0.0), (0.12, 0.0), (0.24, -1.0), (0.4, 0.7), (0.5, 0.0), (0.62, 0.0)];
    for beat in 0..beats {
        let left = (width * (beat as f32 + 0.31 * volley as f32)) % 480.0;
        let figure = Figure::rigid(vec2(left - 30.0, 40.0), 1.0, Vec2::Y);
        let points =
            trace.map(|(across, down)| vec2(width * across, 80.0 * down * alternate(volley)));
        for ends in points.windows(2) {
            let count = (ends[0].distance(ends[1]) / 15.0).ceil() as u32;
            emitter.segment(emitter.coloured(volley, 1.7), figure, count, ends[0], ends[1]);
        }
    }
}
