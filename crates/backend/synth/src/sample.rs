//! Synthesises a patch at one pitch into a sample, and caches the samples.

use std::collections::HashMap;
use std::rc::Rc;

use fundsp::prelude32::{self as dsp, AudioUnit};
use quarters_canvas::sound::{Filter, Layer, Note, Patch, Wave};

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;
/// A filter's cut-off moves in steps of this many samples, since each move is costly.
const FILTER_STEP: usize = 32;
const RESONANCE: f32 = 0.9;
/// A frequency above this would alias, and be heard as a lower tone.
const MAX_FREQUENCY: f32 = 18_000.0;

/// Mono sound that starts and ends in silence.
pub struct Sample {
    pub id: SampleId,
    pub levels: Vec<f32>,
}

/// Lets a platform keep its own copy of each sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SampleId(usize);

#[derive(Default)]
pub(crate) struct SampleCache {
    /// By patch, note, and how long it is held in twentieths of a second.
    samples: HashMap<(*const Patch, Note, u16), Rc<Sample>>,
}

impl SampleCache {
    pub fn get(&mut self, patch: &'static Patch, note: Note, held: f32) -> Rc<Sample> {
        let sustains = patch.layers.iter().any(|layer| layer.sustains);
        let held = if sustains { (held * 20.0) as u16 } else { 0 };
        let id = SampleId(self.samples.len());
        let render = || Rc::new(Sample { id, levels: render(patch, note, f32::from(held) / 20.0) });
        Rc::clone(self.samples.entry((patch, note, held)).or_insert_with(render))
    }
}

fn render(patch: &Patch, note: Note, held: f32) -> Vec<f32> {
    let mut levels = Vec::new();
    for layer in patch.layers {
        let start = (layer.delay * RATE) as usize;
        let sound = render_layer(layer, note, if layer.sustains { held } else { 0.0 });
        levels.resize(levels.len().max(start + sound.len()), 0.0);
        for (level, added) in levels[start..].iter_mut().zip(sound) {
            *level += added;
        }
    }
    levels
}

fn render_layer(layer: &Layer, note: Note, held: f32) -> Vec<f32> {
    let fades_from = layer.attack.max(held);
    let length = ((fades_from + layer.decay) * RATE) as usize;
    let mut oscillator = oscillator(layer.wave);
    let mut filter = filter(layer.filter);
    let pitch = 440.0 * ((f32::from(note.0) + layer.pitch - 69.0) / 12.0).exp2();
    let mut levels = Vec::with_capacity(length);
    for index in 0..length {
        let seconds = index as f32 / RATE;
        let faded = ((seconds - fades_from) / layer.decay).max(0.0);
        // Most of a glide comes early, while the layer is still loud.
        let glide = layer.glide * (1.0 - (1.0 - faded).powi(3));
        let mut level = [0.0];
        let input = [(pitch * (glide / 12.0).exp2()).min(MAX_FREQUENCY)];
        oscillator.tick(&input[..oscillator.inputs()], &mut level);
        if let Some((unit, from, to)) = &mut filter {
            let along = (index - index % FILTER_STEP) as f32 / length as f32;
            unit.tick(&[level[0], *from * (*to / *from).powf(along), RESONANCE], &mut level);
        }
        let attack = (seconds / layer.attack).min(1.0);
        levels.push(level[0] * layer.gain * attack * (1.0 - faded).powi(3));
    }
    levels
}

fn oscillator(wave: Wave) -> Box<dyn AudioUnit> {
    match wave {
        Wave::Sine => Box::new(dsp::sine().phase(0.0)),
        Wave::Square => Box::new(dsp::poly_square()),
        Wave::Saw => Box::new(dsp::poly_saw()),
        Wave::Noise => Box::new(dsp::noise()),
    }
}

/// The filter, with its cut-offs at the start of the layer and at its end.
fn filter(filter: Filter) -> Option<(Box<dyn AudioUnit>, f32, f32)> {
    match filter {
        Filter::Open => None,
        Filter::Low(from, to) => Some((Box::new(dsp::lowpass()), from, to)),
        Filter::Band(from, to) => Some((Box::new(dsp::bandpass()), from, to)),
        Filter::High(from, to) => Some((Box::new(dsp::highpass()), from, to)),
    }
}
