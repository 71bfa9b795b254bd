//! Instruments that are struck or plucked, and die away by themselves.

use quarters_canvas::sound::Filter::{Low, Resonant};
use quarters_canvas::sound::Wave::{Fm, Noise, Plucked, Saw, Sine, Square};
use quarters_canvas::sound::{Layer, Patch};

use super::patch;

/// An electric piano: a warm body, and the tine's brief ring.
pub static KEYS: Patch = patch(&[
    Layer::new(Fm { ratio: 1.0, depth: 2.2 }, 0.12, 1.6).attack(0.004),
    Layer::new(Sine, 0.035, 1.2).pitch(0.07).attack(0.02),
    Layer::new(Fm { ratio: 7.0, depth: 0.9 }, 0.025, 0.22).pitch(12.0),
]);
pub static BELL: Patch = patch(&[
    Layer::new(Fm { ratio: 3.5, depth: 1.3 }, 0.1, 1.1),
    Layer::new(Sine, 0.11, 1.7).pitch(0.03),
    Layer::new(Sine, 0.04, 0.9).pitch(12.05),
]);
pub static CELESTA: Patch = patch(&[
    Layer::new(Fm { ratio: 4.0, depth: 0.9 }, 0.17, 0.8),
    Layer::new(Sine, 0.04, 0.3).pitch(12.0),
]);
pub static MARIMBA: Patch = patch(&[
    Layer::new(Sine, 0.22, 0.55),
    Layer::new(Fm { ratio: 4.0, depth: 1.8 }, 0.09, 0.22),
    Layer::new(Noise, 0.05, 0.015).filter(Low(2400.0, 900.0)),
]);
pub static HARP: Patch = patch(&[
    Layer::new(Plucked { damping: 0.5 }, 0.3, 1.3).filter(Low(3200.0, 1300.0)),
    Layer::new(Sine, 0.08, 1.0),
]);
pub static GUITAR: Patch = patch(&[
    Layer::new(Plucked { damping: 0.35 }, 0.26, 0.5).filter(Low(5200.0, 2200.0)),
    Layer::new(Sine, 0.04, 0.4),
]);
pub static PLUCK: Patch = patch(&[
    Layer::new(Saw, 0.055, 0.3).pitch(-0.07).filter(Resonant(5600.0, 700.0)),
    Layer::new(Saw, 0.055, 0.3).pitch(0.07).filter(Low(3600.0, 400.0)),
    Layer::new(Sine, 0.05, 0.24),
]);
pub static BLIP: Patch = patch(&[
    Layer::new(Square, 0.075, 0.18).filter(Resonant(4600.0, 800.0)),
    Layer::new(Sine, 0.04, 0.12).pitch(12.0),
]);
/// A plucked double bass. Its overtones carry the note on a small speaker.
pub static UPRIGHT: Patch = patch(&[
    Layer::new(Fm { ratio: 1.0, depth: 2.2 }, 0.24, 0.9).attack(0.006),
    Layer::new(Plucked { damping: 0.6 }, 0.4, 0.5).filter(Low(1100.0, 400.0)),
]);
/// A short bass note through a ringing filter.
pub static ACID: Patch = patch(&[
    Layer::new(Saw, 0.17, 0.3).attack(0.004).filter(Resonant(2200.0, 200.0)),
    Layer::new(Sine, 0.17, 0.34).attack(0.005),
]);
