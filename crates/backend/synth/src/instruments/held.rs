//! Instruments that sound for as long as their note is held.

use quarters_canvas::sound::Filter::{Band, Low, Resonant};
use quarters_canvas::sound::Wave::{Fm, Noise, Saw, Sine, Square};
use quarters_canvas::sound::{Layer, Patch, Wave};

use super::patch;

const fn held(wave: Wave, gain: f32, attack: f32, release: f32) -> Layer {
    Layer::new(wave, gain, release).attack(attack).sustained()
}

pub static NEON: Patch = patch(&[
    held(Saw, 0.06, 0.006, 0.22).pitch(-0.1).vibrato(0.14).filter(Low(6000.0, 3000.0)),
    held(Saw, 0.06, 0.006, 0.22).pitch(0.1).vibrato(0.14).filter(Low(5000.0, 2600.0)),
    held(Sine, 0.03, 0.006, 0.2).vibrato(0.14),
]);
pub static REED: Patch = patch(&[
    held(Square, 0.055, 0.014, 0.16).vibrato(0.12).filter(Low(4000.0, 2400.0)),
    held(Saw, 0.04, 0.03, 0.16).pitch(0.09).filter(Low(3400.0, 2200.0)),
    held(Sine, 0.025, 0.008, 0.2).vibrato(0.12),
]);
pub static FLUTE: Patch = patch(&[
    held(Sine, 0.08, 0.035, 0.2).vibrato(0.16),
    held(Square, 0.018, 0.06, 0.16).vibrato(0.16).filter(Low(3200.0, 2400.0)),
    held(Fm { ratio: 1.0, depth: 0.9 }, 0.02, 0.05, 0.2).pitch(12.0).vibrato(0.16),
    Layer::new(Noise, 0.04, 0.12).attack(0.015).filter(Band(2600.0, 1800.0)),
]);
pub static BRASS: Patch = patch(&[
    held(Saw, 0.07, 0.03, 0.16).vibrato(0.08).filter(Low(3600.0, 1900.0)),
    held(Saw, 0.06, 0.045, 0.16).pitch(0.11).filter(Low(1500.0, 1900.0)),
]);
pub static ORGAN: Patch = patch(&[
    held(Sine, 0.04, 0.01, 0.14),
    held(Sine, 0.028, 0.01, 0.12).pitch(12.0).vibrato(0.05),
    held(Sine, 0.016, 0.01, 0.1).pitch(19.0),
    held(Sine, 0.009, 0.01, 0.1).pitch(24.0),
]);
pub static PAD: Patch = patch(&[
    held(Saw, 0.028, 0.3, 0.8).pitch(-0.11).filter(Low(1300.0, 2600.0)),
    held(Saw, 0.028, 0.4, 0.8).pitch(0.09).filter(Low(2400.0, 1300.0)),
    held(Saw, 0.012, 0.5, 0.8).pitch(12.02).filter(Low(2000.0, 3000.0)),
]);
pub static BASS: Patch = patch(&[
    held(Sine, 0.13, 0.006, 0.1),
    held(Saw, 0.13, 0.005, 0.12).filter(Resonant(1300.0, 260.0)),
]);
pub static HUM: Patch = patch(&[
    held(Sine, 0.06, 1.0, 2.0),
    held(Saw, 0.025, 1.0, 2.0).pitch(12.03).filter(Low(260.0, 260.0)),
]);
