//! The synthesiser patches that all classes share.

use quarters_canvas::sound::Filter::{Band, Low};
use quarters_canvas::sound::Wave::{Noise, Saw, Sine, Square};
use quarters_canvas::sound::{Layer, Patch};

pub const fn chime(pitch: f32, delay: f32, decay: f32) -> Layer {
    Layer::new(Sine, 0.2, decay).pitch(pitch).delay(delay)
}

pub const fn horn(pitch: f32, delay: f32, decay: f32) -> Layer {
    Layer::new(Saw, 0.15, decay).pitch(pitch).delay(delay).attack(0.015).filter(Low(3000.0, 700.0))
}

pub static STEP: Patch = Patch::new(
    57,
    &[
        Layer::new(Sine, 0.07, 0.05).glide(-5.0),
        Layer::new(Noise, 0.05, 0.03).filter(Band(1500.0, 900.0)),
    ],
);
pub static CLIMB: Patch = Patch::new(
    64,
    &[
        Layer::new(Sine, 0.08, 0.09).glide(7.0),
        Layer::new(Noise, 0.07, 0.08).filter(Band(1200.0, 2600.0)),
    ],
);
pub static LAND: Patch = Patch::new(
    48,
    &[
        Layer::new(Sine, 0.2, 0.1).glide(-8.0),
        Layer::new(Noise, 0.1, 0.05).filter(Low(1400.0, 500.0)),
    ],
);
pub static LET_GO: Patch = Patch::new(72, &[Layer::new(Sine, 0.14, 0.08).glide(-9.0)]);
pub static WHOOSH: Patch =
    Patch::new(60, &[Layer::new(Noise, 0.2, 0.16).attack(0.03).filter(Band(500.0, 1800.0))]);
pub static CLACK: Patch = Patch::new(
    55,
    &[
        Layer::new(Sine, 0.32, 0.11).glide(-4.0),
        Layer::new(Sine, 0.16, 0.05).pitch(17.0),
        Layer::new(Noise, 0.16, 0.03).filter(Band(2400.0, 1500.0)),
    ],
);
pub static BUMP: Patch = Patch::new(
    45,
    &[
        Layer::new(Sine, 0.3, 0.13).glide(-5.0),
        Layer::new(Square, 0.09, 0.1).filter(Low(900.0, 300.0)),
    ],
);
pub static FLOURISH: Patch =
    Patch::new(72, &[chime(7.0, 0.07, 0.3), chime(12.0, 0.14, 0.35), chime(19.0, 0.21, 0.5)]);
pub static RISE: Patch =
    Patch::new(43, &[Layer::new(Saw, 0.1, 0.4).glide(9.0).attack(0.04).filter(Low(300.0, 900.0))]);
pub static MISS: Patch =
    Patch::new(58, &[horn(0.0, 0.0, 0.2).glide(-1.0), horn(-4.0, 0.14, 0.45).glide(-3.0)]);
pub static CANCEL: Patch = Patch::new(
    88,
    &[
        Layer::new(Sine, 0.1, 0.3),
        Layer::new(Sine, 0.07, 0.2).pitch(6.3),
        Layer::new(Noise, 0.08, 0.06).filter(Band(6000.0, 4000.0)),
    ],
);
pub static CRASH: Patch = Patch::new(
    45,
    &[
        Layer::new(Sine, 0.42, 0.45).glide(-14.0),
        Layer::new(Noise, 0.42, 0.6).filter(Low(4000.0, 250.0)),
        Layer::new(Noise, 0.2, 0.1).delay(0.13).filter(Band(1800.0, 900.0)),
        Layer::new(Noise, 0.14, 0.1).delay(0.24).filter(Band(2300.0, 1200.0)),
    ],
);
pub static CRUMBLE: Patch = Patch::new(
    38,
    &[
        Layer::new(Noise, 0.4, 0.5).attack(0.02).filter(Low(1300.0, 150.0)),
        Layer::new(Sine, 0.36, 0.35).glide(-7.0).delay(0.19),
    ],
);
pub static COLLAPSE: Patch = Patch::new(
    33,
    &[
        Layer::new(Noise, 0.55, 2.6).attack(0.35).filter(Low(1500.0, 90.0)),
        Layer::new(Sine, 0.2, 1.8).attack(0.3).glide(-7.0),
        Layer::new(Sine, 0.06, 1.4).pitch(55.0).glide(-20.0).delay(0.6).attack(0.1),
    ],
);
pub static FANFARE: Patch = Patch::new(
    67,
    &[
        horn(0.0, 1.0, 0.25),
        horn(5.0, 1.15, 0.25),
        horn(9.0, 1.3, 0.25),
        horn(12.0, 1.45, 0.4),
        horn(9.0, 1.75, 0.2),
        horn(12.0, 1.9, 1.4),
        horn(5.0, 1.9, 1.4),
        horn(-7.0, 1.9, 1.4),
    ],
);
pub static DEFEAT: Patch = Patch::new(
    64,
    &[
        horn(0.0, 1.1, 0.5),
        horn(-1.0, 1.45, 0.5),
        horn(-2.0, 1.8, 0.5),
        horn(-3.0, 2.15, 1.2).glide(-1.5),
    ],
);
pub static BEAT: Patch = Patch::new(
    67,
    &[Layer::new(Sine, 0.3, 0.35), Layer::new(Square, 0.06, 0.2).filter(Low(3000.0, 800.0))],
);
pub static GO: Patch = Patch::new(
    72,
    &[horn(0.0, 0.0, 0.8), horn(4.0, 0.0, 0.8), horn(7.0, 0.0, 0.8), chime(12.0, 0.0, 0.9)],
);
pub static HURRY: Patch =
    Patch::new(79, &[horn(0.0, 0.0, 0.15), horn(0.0, 0.13, 0.15), horn(5.0, 0.26, 0.4)]);
pub static SIREN: Patch = Patch::new(
    76,
    &[
        Layer::new(Square, 0.1, 0.18).filter(Low(4200.0, 2400.0)),
        Layer::new(Square, 0.1, 0.24).pitch(-3.0).delay(0.14).filter(Low(4200.0, 2000.0)),
    ],
);
pub static TICK: Patch = Patch::new(
    86,
    &[
        Layer::new(Sine, 0.14, 0.08),
        Layer::new(Sine, 0.14, 0.1).pitch(19.0),
        Layer::new(Noise, 0.06, 0.02).filter(Band(4000.0, 4000.0)),
    ],
);

pub static THROW: Patch = Patch::new(
    84,
    &[
        Layer::new(Sine, 0.12, 0.45).glide(-16.0).attack(0.02),
        Layer::new(Noise, 0.2, 0.08).delay(0.3).filter(Low(1500.0, 500.0)),
    ],
);
/// A short hiss, repeated while a fuse burns.
pub static FIZZ: Patch =
    Patch::new(60, &[Layer::new(Noise, 0.05, 0.45).attack(0.06).filter(Band(6500.0, 5200.0))]);
pub static BEEP: Patch = Patch::new(
    81,
    &[
        Layer::new(Square, 0.06, 0.12).filter(Low(3500.0, 2000.0)),
        Layer::new(Sine, 0.12, 0.14).pitch(19.0),
    ],
);
pub static DEFUSE: Patch = Patch::new(
    84,
    &[
        Layer::new(Noise, 0.2, 0.03).filter(Band(5000.0, 4000.0)),
        chime(0.0, 0.08, 0.2),
        chime(7.0, 0.16, 0.4),
    ],
);
pub static BANG: Patch = Patch::new(
    41,
    &[
        Layer::new(Sine, 0.42, 0.6).glide(-18.0),
        Layer::new(Noise, 0.42, 0.9).filter(Low(5000.0, 140.0)),
    ],
);
pub static LAUNCH: Patch = Patch::new(
    57,
    &[
        Layer::new(Noise, 0.34, 0.7).attack(0.03).filter(Band(600.0, 4000.0)),
        Layer::new(Saw, 0.08, 0.6).glide(26.0).filter(Low(900.0, 3000.0)),
    ],
);
pub static REWIND: Patch = Patch::new(
    84,
    &[
        Layer::new(Sine, 0.16, 0.2).glide(-14.0),
        Layer::new(Noise, 0.1, 0.16).attack(0.05).filter(Band(3200.0, 900.0)),
    ],
);
