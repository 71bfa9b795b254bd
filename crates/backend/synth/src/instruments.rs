//! The instruments that a score can name, each defined as layers of waves, envelopes and filters.

use quarters_canvas::sound::Filter::{Band, High, Low};
use quarters_canvas::sound::Wave::{Noise, Saw, Sine, Square};
use quarters_canvas::sound::{Layer, Note, Patch};

pub fn instrument(name: &str) -> Option<&'static Patch> {
    INSTRUMENTS.iter().find(|(known, _)| *known == name).map(|(_, patch)| patch)
}

const fn pitched(layers: &'static [Layer]) -> Patch {
    Patch { note: Note(60), layers }
}

static INSTRUMENTS: [(&str, Patch); 14] = [
    (
        "neon",
        pitched(&[
            Layer::new(Saw, 0.06, 0.22)
                .pitch(-0.1)
                .attack(0.006)
                .sustained()
                .filter(Low(5200.0, 1900.0)),
            Layer::new(Saw, 0.06, 0.22)
                .pitch(0.1)
                .attack(0.006)
                .sustained()
                .filter(Low(4200.0, 1700.0)),
            Layer::new(Sine, 0.07, 0.2).attack(0.006).sustained(),
        ]),
    ),
    (
        "blip",
        pitched(&[
            Layer::new(Square, 0.08, 0.16).filter(Low(4600.0, 600.0)),
            Layer::new(Sine, 0.05, 0.12).pitch(12.0),
        ]),
    ),
    (
        "marimba",
        pitched(&[
            Layer::new(Sine, 0.3, 0.55),
            Layer::new(Sine, 0.11, 0.16).pitch(24.0),
            Layer::new(Sine, 0.03, 0.05).pitch(39.9),
        ]),
    ),
    (
        "bell",
        pitched(&[
            Layer::new(Sine, 0.2, 1.5),
            Layer::new(Sine, 0.07, 0.9).pitch(12.05),
            Layer::new(Sine, 0.035, 0.35).pitch(27.9),
        ]),
    ),
    (
        "keys",
        pitched(&[
            Layer::new(Sine, 0.11, 1.7).attack(0.006),
            Layer::new(Sine, 0.05, 1.3).pitch(0.08).attack(0.02),
            Layer::new(Saw, 0.05, 1.0).filter(Low(1700.0, 300.0)),
        ]),
    ),
    (
        "reed",
        pitched(&[
            Layer::new(Square, 0.07, 0.16).attack(0.014).sustained().filter(Low(3200.0, 1500.0)),
            Layer::new(Saw, 0.04, 0.16)
                .pitch(0.09)
                .attack(0.03)
                .sustained()
                .filter(Low(2400.0, 1400.0)),
            Layer::new(Sine, 0.09, 0.2).attack(0.008).sustained(),
        ]),
    ),
    (
        "pluck",
        pitched(&[
            Layer::new(Saw, 0.1, 0.26).filter(Low(3600.0, 350.0)),
            Layer::new(Sine, 0.05, 0.22),
        ]),
    ),
    (
        "pad",
        pitched(&[
            Layer::new(Saw, 0.03, 0.9)
                .pitch(-0.08)
                .attack(0.35)
                .sustained()
                .filter(Low(700.0, 1200.0)),
            Layer::new(Saw, 0.03, 0.9)
                .pitch(0.08)
                .attack(0.45)
                .sustained()
                .filter(Low(1200.0, 600.0)),
        ]),
    ),
    (
        "bass",
        pitched(&[
            Layer::new(Sine, 0.2, 0.1).attack(0.006).sustained(),
            Layer::new(Saw, 0.2, 0.3).attack(0.005).filter(Low(1300.0, 160.0)),
        ]),
    ),
    (
        "hum",
        pitched(&[
            Layer::new(Sine, 0.06, 2.0).attack(1.0).sustained(),
            Layer::new(Saw, 0.025, 2.0)
                .pitch(12.03)
                .attack(1.0)
                .sustained()
                .filter(Low(260.0, 260.0)),
        ]),
    ),
    (
        "kick",
        pitched(&[
            Layer::new(Sine, 0.5, 0.24).pitch(-10.0).glide(-26.0).attack(0.002),
            Layer::new(Noise, 0.1, 0.025).filter(Low(3000.0, 800.0)),
        ]),
    ),
    (
        "snare",
        pitched(&[
            Layer::new(Noise, 0.36, 0.19).filter(Band(3200.0, 1700.0)),
            Layer::new(Sine, 0.16, 0.09).pitch(-2.0).glide(-6.0),
        ]),
    ),
    ("hat", pitched(&[Layer::new(Noise, 0.09, 0.06).filter(High(7000.0, 9000.0))])),
    (
        "wood",
        pitched(&[
            Layer::new(Sine, 0.16, 0.06).pitch(22.0),
            Layer::new(Sine, 0.06, 0.03).pitch(38.0),
        ]),
    ),
];
