//! Drums and other percussion.

use quarters_canvas::sound::Filter::{Band, High, Low};
use quarters_canvas::sound::Wave::{Fm, Noise, Sine, Square};
use quarters_canvas::sound::{Layer, Patch};

use super::patch;

const fn hiss(gain: f32, decay: f32, hertz: f32) -> Layer {
    Layer::new(Noise, gain, decay).filter(Band(hertz, hertz))
}

/// A ring with no clear pitch.
const fn metal(gain: f32, decay: f32, pitch: f32) -> Layer {
    Layer::new(Square, gain, decay).pitch(pitch).filter(High(7000.0, 8000.0))
}

pub static KICK: Patch = patch(&[
    Layer::new(Sine, 0.32, 0.28).pitch(-21.0).glide(-10.0).attack(0.003),
    Layer::new(Sine, 0.2, 0.06).pitch(-2.0).glide(-20.0).attack(0.001),
    Layer::new(Noise, 0.12, 0.015).attack(0.001).filter(Low(4500.0, 1200.0)),
]);
pub static SNARE: Patch = patch(&[
    Layer::new(Noise, 0.36, 0.2).attack(0.001).filter(Band(3200.0, 1700.0)),
    hiss(0.16, 0.15, 7000.0),
    Layer::new(Fm { ratio: 1.6, depth: 1.0 }, 0.2, 0.11).pitch(-3.0).glide(-4.0).attack(0.001),
]);
pub static CLAP: Patch = patch(&[
    hiss(0.4, 0.02, 1300.0).attack(0.001),
    hiss(0.4, 0.02, 1700.0).attack(0.001).delay(0.009),
    hiss(0.42, 0.17, 1500.0).attack(0.001).delay(0.019),
]);
pub static TOM: Patch = patch(&[
    Layer::new(Fm { ratio: 1.5, depth: 0.8 }, 0.34, 0.3).glide(-6.0).attack(0.002),
    hiss(0.12, 0.03, 1800.0),
]);
pub static HAT: Patch = patch(&[
    hiss(0.22, 0.07, 9000.0).attack(0.001),
    metal(0.05, 0.05, 19.3),
    metal(0.05, 0.04, 25.6),
]);
pub static OPEN_HAT: Patch =
    patch(&[hiss(0.16, 0.3, 8500.0), metal(0.04, 0.26, 19.3), metal(0.04, 0.22, 25.6)]);
pub static CRASH: Patch = patch(&[
    Layer::new(Noise, 0.13, 2.0).filter(Band(7500.0, 4500.0)),
    hiss(0.08, 0.4, 3000.0),
    metal(0.04, 1.3, 14.7),
    metal(0.04, 1.1, 21.2),
]);
pub static SHAKER: Patch = patch(&[hiss(0.18, 0.08, 6500.0).attack(0.014)]);
pub static SLEIGH: Patch = patch(&[
    hiss(0.13, 0.15, 8000.0).attack(0.006),
    Layer::new(Sine, 0.012, 0.16).pitch(52.3),
    Layer::new(Sine, 0.012, 0.14).pitch(55.6).delay(0.008),
    Layer::new(Sine, 0.01, 0.14).pitch(58.9).delay(0.017),
]);
pub static WOOD: Patch =
    patch(&[Layer::new(Sine, 0.16, 0.06).pitch(22.0), Layer::new(Sine, 0.06, 0.03).pitch(38.0)]);
