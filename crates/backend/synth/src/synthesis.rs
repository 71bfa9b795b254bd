//! Synthesises a patch at one pitch.

use std::f32::consts::TAU;

use fundsp::prelude32::{self as dsp, AudioUnit};
use quarters_canvas::sound::{Filter, Layer, Note, Patch, Wave};

use crate::SAMPLE_RATE;

const RATE: f32 = SAMPLE_RATE as f32;
/// Pitch, brightness and cut-off move in steps of this many samples, since each move is costly.
const CONTROL_STEP: usize = 16;
/// A frequency above this would alias, and be heard as a lower tone.
const MAX_FREQUENCY: f32 = 18_000.0;
/// A plucked string takes memory in proportion to its length, so a note cannot be lower than this.
const MIN_FREQUENCY: f32 = 8.0;
const VIBRATO_HERTZ: f32 = 5.4;
const VIBRATO_ONSET_SECONDS: f32 = 0.45;

/// `held` is how long its sustained layers stay at full level, in seconds.
pub fn render(patch: &Patch, note: Note, held: f32) -> Vec<f32> {
    let mut levels = Vec::new();
    for layer in patch.layers {
        let fades_from = if layer.sustains { layer.attack.max(held) } else { layer.attack };
        let start = (layer.delay * RATE) as usize;
        let end = start + ((fades_from + layer.decay) * RATE) as usize;
        levels.resize(levels.len().max(end), 0.0);
        add_layer(layer, note, fades_from, &mut levels[start..end]);
    }
    levels
}

fn add_layer(layer: &Layer, note: Note, fades_from: f32, levels: &mut [f32]) {
    let pitch = 440.0 * ((f32::from(note.0) + layer.pitch - 69.0) / 12.0).exp2();
    let mut oscillator = Oscillator::new(layer.wave, pitch.clamp(MIN_FREQUENCY, MAX_FREQUENCY));
    let mut filter = SweptFilter::new(layer.filter);
    let length = levels.len() as f32;
    let left_at = |seconds: f32| (1.0 - ((seconds - fades_from) / layer.decay).max(0.0)).powi(3);
    for (step, block) in levels.chunks_mut(CONTROL_STEP).enumerate() {
        let first = (step * CONTROL_STEP) as f32;
        let along = first / length;
        // Most of a glide comes early, while the layer is still loud.
        let glide = layer.glide * (1.0 - left_at(first / RATE));
        let bend = glide + layer.vibrato * vibrato_at(first / RATE);
        let frequency = (pitch * (bend / 12.0).exp2()).min(MAX_FREQUENCY);
        let brightness = (1.0 - along).powi(5);
        if let Some(filter) = &mut filter {
            filter.sweep_to(along);
        }
        for (index, level) in block.iter_mut().enumerate() {
            let seconds = (first + index as f32) / RATE;
            let mut wave = oscillator.next(frequency, brightness);
            if let Some(filter) = &mut filter {
                wave = filter.apply(wave);
            }
            *level += wave * layer.gain * (seconds / layer.attack).min(1.0) * left_at(seconds);
        }
    }
}

fn vibrato_at(seconds: f32) -> f32 {
    (seconds / VIBRATO_ONSET_SECONDS).min(1.0).powi(2) * (TAU * VIBRATO_HERTZ * seconds).sin()
}

enum Oscillator {
    /// Its input is the frequency.
    Tuned(Box<dyn AudioUnit>),
    /// Its pitch is fixed, or it has none.
    Free(Box<dyn AudioUnit>),
    Fm {
        ratio: f32,
        depth: f32,
        carrier: f32,
        modulator: f32,
    },
}

impl Oscillator {
    fn new(wave: Wave, frequency: f32) -> Self {
        match wave {
            Wave::Sine => Self::Tuned(Box::new(dsp::sine().phase(0.0))),
            Wave::Square => Self::Tuned(Box::new(dsp::poly_square())),
            Wave::Saw => Self::Tuned(Box::new(dsp::poly_saw())),
            Wave::Noise => Self::Free(Box::new(dsp::noise())),
            Wave::Fm { ratio, depth } => Self::Fm { ratio, depth, carrier: 0.0, modulator: 0.0 },
            Wave::Plucked { damping } => Self::Free(Box::new(dsp::pluck(frequency, 0.6, damping))),
        }
    }

    fn next(&mut self, frequency: f32, brightness: f32) -> f32 {
        let mut level = [0.0];
        match self {
            Self::Tuned(unit) => unit.tick(&[frequency], &mut level),
            Self::Free(unit) => unit.tick(&[0.0][..unit.inputs()], &mut level),
            Self::Fm { ratio, depth, carrier, modulator } => {
                // Sidebands near the sample rate would alias, so high notes get fewer of them.
                let room = (1.0 - frequency * *ratio / MAX_FREQUENCY * 2.0).max(0.0);
                let shift = *depth * brightness * room * (TAU * *modulator).sin();
                level[0] = (TAU * *carrier + shift).sin();
                *carrier = (*carrier + frequency / RATE).fract();
                *modulator = (*modulator + frequency * *ratio / RATE).fract();
            }
        }
        level[0]
    }
}

struct SweptFilter {
    unit: Box<dyn AudioUnit>,
    from: f32,
    to: f32,
    resonance: f32,
    /// Above 1, the sweep is fastest at its start.
    haste: i32,
    cutoff: f32,
}

impl SweptFilter {
    fn new(filter: Filter) -> Option<Self> {
        let plain =
            |unit, from, to| Self { unit, from, to, resonance: 0.9, haste: 1, cutoff: from };
        Some(match filter {
            Filter::Open => return None,
            Filter::Low(from, to) => plain(Box::new(dsp::lowpass()), from, to),
            Filter::Resonant(from, to) => {
                Self { resonance: 2.6, haste: 4, ..plain(Box::new(dsp::lowpass()), from, to) }
            }
            Filter::Band(from, to) => plain(Box::new(dsp::bandpass()), from, to),
            Filter::High(from, to) => plain(Box::new(dsp::highpass()), from, to),
        })
    }

    /// `along` runs from 0 to 1 over the layer.
    fn sweep_to(&mut self, along: f32) {
        let swept = 1.0 - (1.0 - along).powi(self.haste);
        self.cutoff = self.from * (self.to / self.from).powf(swept);
    }

    fn apply(&mut self, level: f32) -> f32 {
        let mut filtered = [0.0];
        self.unit.tick(&[level, self.cutoff, self.resonance], &mut filtered);
        filtered[0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lag, in samples, at which the sound best matches itself.
    fn period(levels: &[f32]) -> usize {
        let likeness = |lag: usize| -> f32 { (0..4000).map(|n| levels[n] * levels[n + lag]).sum() };
        (60..140).max_by(|&a, &b| likeness(a).total_cmp(&likeness(b))).unwrap()
    }

    #[test]
    fn a_note_far_outside_hearing_is_harmless() {
        let harp = crate::instruments::instrument("harp").unwrap();
        for note in [i16::MIN, i16::MAX] {
            assert!(render(harp, Note(note), 0.0).iter().all(|level| level.is_finite()));
        }
    }

    #[test]
    fn every_pitched_wave_plays_in_tune() {
        let fm = Wave::Fm { ratio: 1.0, depth: 2.0 };
        for wave in [Wave::Sine, Wave::Saw, Wave::Square, fm, Wave::Plucked { damping: 0.4 }] {
            let patch = Patch::new(60, Vec::leak(vec![Layer::new(wave, 0.5, 1.0)]));
            // The A above middle C is 440 Hz, or 100.2 samples.
            assert_eq!(period(&render(&patch, Note(69), 0.0)), 100, "{wave:?}");
        }
    }
}
