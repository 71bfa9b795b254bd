//! The sounds of every menu.

use quarters_canvas::sound::Filter::{Band, Low};
use quarters_canvas::sound::Wave::{Noise, Sine, Square};
use quarters_canvas::sound::{Layer, Note, Patch};

pub static MOVE: Patch = Patch {
    note: Note(81),
    layers: &[Layer::new(Sine, 0.2, 0.07), Layer::new(Sine, 0.05, 0.03).pitch(19.0)],
};

pub static ACCEPT: Patch = Patch {
    note: Note(76),
    layers: &[
        Layer::new(Sine, 0.22, 0.12),
        Layer::new(Sine, 0.24, 0.28).pitch(7.0).delay(0.06),
        Layer::new(Square, 0.04, 0.2).pitch(7.0).delay(0.06).filter(Low(4000.0, 900.0)),
    ],
};

pub static BACK: Patch = Patch {
    note: Note(72),
    layers: &[Layer::new(Sine, 0.22, 0.1), Layer::new(Sine, 0.22, 0.18).pitch(-5.0).delay(0.06)],
};

/// A coin dropping into the slot.
pub static COIN: Patch = Patch {
    note: Note(91),
    layers: &[
        Layer::new(Sine, 0.14, 0.12),
        Layer::new(Sine, 0.08, 0.1).pitch(10.3),
        Layer::new(Sine, 0.12, 0.1).pitch(2.0).delay(0.09),
        Layer::new(Sine, 0.07, 0.08).pitch(13.1).delay(0.09),
        Layer::new(Sine, 0.16, 0.6).pitch(-7.0).delay(0.16),
        Layer::new(Sine, 0.12, 0.7).delay(0.2),
        Layer::new(Sine, 0.2, 0.12).pitch(-43.0).glide(-5.0).delay(0.16),
    ],
};

pub static PURCHASE: Patch = Patch {
    note: Note(84),
    layers: &[
        Layer::new(Noise, 0.12, 0.06).filter(Band(3000.0, 1500.0)),
        Layer::new(Sine, 0.16, 0.2).delay(0.03),
        Layer::new(Sine, 0.16, 0.25).pitch(4.0).delay(0.1),
        Layer::new(Sine, 0.18, 0.7).pitch(12.0).delay(0.17),
        Layer::new(Sine, 0.07, 0.5).pitch(19.0).delay(0.17),
    ],
};

/// The answer to an action that is not possible now.
pub static REFUSE: Patch = Patch {
    note: Note(52),
    layers: &[
        Layer::new(Square, 0.1, 0.1).filter(Low(900.0, 400.0)),
        Layer::new(Square, 0.1, 0.16).pitch(-2.0).delay(0.1).filter(Low(900.0, 300.0)),
    ],
};
