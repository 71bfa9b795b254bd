//! The synthesiser patch for each sound effect. Those that play many times a second are quiet and
//! short.

use quarters_canvas::sound::Filter::{Band, High, Low};
use quarters_canvas::sound::Wave::{Noise, Saw, Sine, Square};
use quarters_canvas::sound::{Layer, Patch};

const fn chime(pitch: f32, delay: f32, decay: f32) -> Layer {
    Layer::new(Sine, 0.11, decay).pitch(pitch).delay(delay)
}

const fn boom(gain: f32, decay: f32) -> Layer {
    Layer::new(Sine, gain, decay).glide(-16.0)
}

const fn hiss(gain: f32, decay: f32, from: f32, to: f32) -> Layer {
    Layer::new(Noise, gain, decay).filter(Band(from, to))
}

const fn buzz(gain: f32, decay: f32, glide: f32) -> Layer {
    Layer::new(Saw, gain, decay).glide(glide).filter(Low(3800.0, 700.0))
}

pub static SWAP: Patch = Patch::new(72, &[hiss(0.14, 0.12, 1200.0, 3400.0).attack(0.03)]);
pub static MATCH: Patch = Patch::new(
    81,
    &[
        chime(0.0, 0.0, 0.3),
        chime(7.0, 0.035, 0.3),
        chime(12.0, 0.07, 0.4),
        hiss(0.08, 0.06, 6000.0, 4000.0),
    ],
);
pub static SPECIAL_GEM: Patch =
    Patch::new(93, &[chime(0.0, 0.08, 0.2), chime(3.0, 0.13, 0.2), chime(7.0, 0.18, 0.5)]);
pub static FLAME_GEM: Patch = Patch::new(
    69,
    &[hiss(0.2, 0.45, 500.0, 2600.0).attack(0.12), chime(12.0, 0.2, 0.4).glide(7.0)],
);
pub static BLAST: Patch =
    Patch::new(46, &[boom(0.26, 0.4), Layer::new(Noise, 0.22, 0.5).filter(Low(2600.0, 200.0))]);
pub static LINE_BLAST: Patch =
    Patch::new(84, &[buzz(0.09, 0.45, -22.0), hiss(0.14, 0.4, 6500.0, 1500.0)]);
pub static LAND: Patch =
    Patch::new(96, &[Layer::new(Sine, 0.035, 0.05), Layer::new(Sine, 0.05, 0.04).pitch(-29.0)]);
pub static SHUFFLE: Patch =
    Patch::new(72, &[hiss(0.2, 0.5, 900.0, 5000.0).attack(0.2), chime(0.0, 0.0, 0.7).glide(12.0)]);
pub static FREEZE: Patch = Patch::new(
    96,
    &[
        Layer::new(Noise, 0.12, 0.45).attack(0.1).filter(High(2500.0, 8000.0)),
        chime(0.0, 0.1, 0.5).glide(-3.0),
    ],
);
pub static THAW: Patch = Patch::new(98, &[hiss(0.18, 0.1, 5500.0, 3000.0), chime(0.0, 0.02, 0.15)]);
pub static CURSE: Patch = Patch::new(
    45,
    &[buzz(0.08, 0.4, -5.0).attack(0.05), hiss(0.08, 0.35, 1800.0, 500.0).attack(0.08)],
);
pub static KEEP: Patch = Patch::new(
    64,
    &[chime(0.0, 0.0, 0.08), chime(-5.0, 0.06, 0.15), hiss(0.06, 0.04, 3000.0, 2000.0).delay(0.06)],
);
pub static COUNTER: Patch = Patch::new(
    74,
    &[
        boom(0.2, 0.25).pitch(-24.0),
        chime(0.0, 0.0, 0.3),
        chime(7.0, 0.05, 0.3),
        chime(14.0, 0.1, 0.6),
    ],
);
pub static ALERT: Patch = Patch::new(
    76,
    &[
        Layer::new(Square, 0.07, 0.14).filter(Low(3000.0, 1200.0)),
        Layer::new(Square, 0.07, 0.25).pitch(-6.0).delay(0.13).filter(Low(3000.0, 900.0)),
    ],
);
pub static TICK: Patch = Patch::new(
    88,
    &[
        Layer::new(Square, 0.07, 0.1).filter(Low(4000.0, 1500.0)),
        Layer::new(Sine, 0.14, 0.12).pitch(12.0),
    ],
);
pub static SLOW: Patch = Patch::new(60, &[Layer::new(Sine, 0.1, 0.35).glide(-14.0).attack(0.03)]);

pub static RECOLOUR: Patch =
    Patch::new(57, &[Layer::new(Sine, 0.1, 0.25).glide(12.0).attack(0.02)]);
/// One patch for each weapon, in the order of the colours.
pub static WEAPONS: [Patch; 6] = [
    Patch::new(50, &[hiss(0.24, 0.5, 500.0, 2800.0).attack(0.04), buzz(0.08, 0.4, 14.0)]),
    Patch::new(
        52,
        &[
            boom(0.2, 0.16),
            hiss(0.26, 0.16, 2400.0, 700.0),
            hiss(0.16, 0.14, 2000.0, 600.0).delay(0.06),
        ],
    ),
    Patch::new(
        69,
        &[
            buzz(0.08, 0.75, -2.0).attack(0.02),
            buzz(0.06, 0.75, 1.0).pitch(12.2),
            chime(24.0, 0.0, 0.2).glide(-12.0),
        ],
    ),
    Patch::new(
        76,
        &[
            chime(0.0, 0.0, 0.08),
            chime(7.0, 0.06, 0.08),
            chime(3.0, 0.12, 0.08),
            chime(12.0, 0.18, 0.25).glide(5.0),
        ],
    ),
    Patch::new(
        40,
        &[
            hiss(0.26, 0.08, 5200.0, 3000.0),
            hiss(0.2, 0.3, 3800.0, 900.0).delay(0.05),
            buzz(0.13, 0.3, -3.0),
        ],
    ),
    Patch::new(
        45,
        &[
            Layer::new(Sine, 0.22, 0.7).glide(19.0).attack(0.03),
            hiss(0.14, 0.7, 300.0, 3000.0).attack(0.1),
        ],
    ),
];
pub static WEAPON_HIT: Patch = Patch::new(55, &[boom(0.09, 0.08), hiss(0.07, 0.06, 1800.0, 900.0)]);
pub static SHOT_HIT: Patch = Patch::new(70, &[hiss(0.03, 0.03, 2600.0, 2000.0)]);
pub static SMALL_EXPLOSION: Patch =
    Patch::new(60, &[boom(0.14, 0.14), hiss(0.15, 0.18, 2200.0, 500.0)]);
pub static GRAZE: Patch =
    Patch::new(100, &[hiss(0.1, 0.05, 7500.0, 6000.0), Layer::new(Sine, 0.025, 0.05)]);
pub static ABSORB: Patch = Patch::new(76, &[Layer::new(Sine, 0.06, 0.08).glide(9.0)]);
pub static VOLLEY: Patch =
    Patch::new(64, &[Layer::new(Sine, 0.035, 0.09).glide(-9.0), hiss(0.025, 0.05, 1300.0, 700.0)]);
/// The sound swells for as long as a laser warns.
pub static LASER_WARNING: Patch = Patch::new(
    57,
    &[Layer::new(Saw, 0.07, 0.25).attack(0.8).glide(19.0).filter(Low(600.0, 4000.0))],
);
pub static LASER_FIRE: Patch =
    Patch::new(40, &[buzz(0.14, 0.7, -2.0), hiss(0.14, 0.6, 3000.0, 900.0)]);
pub static SHIELD_BREAK: Patch = Patch::new(
    93,
    &[
        hiss(0.26, 0.35, 6000.0, 2500.0),
        chime(0.0, 0.0, 0.4),
        chime(-5.4, 0.05, 0.5),
        boom(0.22, 0.2).pitch(-40.0),
    ],
);
pub static HIT: Patch = Patch::new(
    48,
    &[
        boom(0.34, 0.55),
        Layer::new(Noise, 0.26, 0.7).filter(Low(4200.0, 200.0)),
        buzz(0.1, 0.6, -26.0).pitch(24.0),
    ],
);

pub static SIREN: Patch = Patch::new(
    57,
    &[
        buzz(0.1, 0.6, 7.0).attack(0.12),
        buzz(0.1, 0.6, 7.0).attack(0.12).delay(0.7),
        buzz(0.1, 0.8, 7.0).attack(0.12).delay(1.4),
    ],
);
pub static BOSS_EXPLOSION: Patch =
    Patch::new(43, &[boom(0.4, 1.3), Layer::new(Noise, 0.34, 1.9).filter(Low(3600.0, 90.0))]);
pub static FANFARE: Patch = Patch::new(
    69,
    &[
        chime(0.0, 0.0, 0.3),
        chime(7.0, 0.08, 0.3),
        chime(12.0, 0.16, 0.35),
        chime(16.0, 0.24, 0.4),
        chime(19.0, 0.32, 0.9),
    ],
);
pub static DEFEAT: Patch = Patch::new(
    69,
    &[chime(7.0, 0.0, 0.4), chime(3.0, 0.22, 0.4), chime(2.0, 0.44, 0.5), chime(-5.0, 0.7, 1.3)],
);
