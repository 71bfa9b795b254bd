//! The instruments that a score can name.

mod drums;
mod held;
mod struck;

use quarters_canvas::sound::{Layer, Patch};

pub use struck::BELL;

pub fn instrument(name: &str) -> Option<&'static Patch> {
    INSTRUMENTS.iter().find(|(known, _)| *known == name).map(|&(_, patch)| patch)
}

const fn patch(layers: &'static [Layer]) -> Patch {
    Patch::new(60, layers)
}

static INSTRUMENTS: &[(&str, &Patch)] = &[
    ("acid", &struck::ACID),
    ("bass", &held::BASS),
    ("bell", &struck::BELL),
    ("blip", &struck::BLIP),
    ("brass", &held::BRASS),
    ("celesta", &struck::CELESTA),
    ("clap", &drums::CLAP),
    ("crash", &drums::CRASH),
    ("flute", &held::FLUTE),
    ("guitar", &struck::GUITAR),
    ("harp", &struck::HARP),
    ("hat", &drums::HAT),
    ("hum", &held::HUM),
    ("keys", &struck::KEYS),
    ("kick", &drums::KICK),
    ("marimba", &struck::MARIMBA),
    ("neon", &held::NEON),
    ("open-hat", &drums::OPEN_HAT),
    ("organ", &held::ORGAN),
    ("pad", &held::PAD),
    ("pluck", &struck::PLUCK),
    ("reed", &held::REED),
    ("shaker", &drums::SHAKER),
    ("sleigh", &drums::SLEIGH),
    ("snare", &drums::SNARE),
    ("tom", &drums::TOM),
    ("upright", &struck::UPRIGHT),
    ("wood", &drums::WOOD),
];
