use quarters_rules::GameEvent;
use strum::IntoStaticStr;

use crate::{Platform, Shape};

/// Where something happened is given as it was at the end of that tick.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Jumped,
    Trick(Shape),
    /// `slope` is how steeply.
    Landed {
        slope: f32,
    },
    /// Against an underside.
    Bumped,
    Coin {
        worth: u32,
        at: [f32; 2],
    },
    Gem {
        worth: u32,
        at: [f32; 2],
    },
    /// `bar` counts this one.
    RightShape {
        shape: Shape,
        bar: u8,
        at: [f32; 2],
    },
    WrongShape {
        shape: Shape,
        at: [f32; 2],
    },
    /// The old shape, just after a transformation.
    HarmlessShape {
        shape: Shape,
        at: [f32; 2],
    },
    Transformed {
        from: Shape,
        to: Shape,
    },
    HeadStartBegan,
    HeadStartEnded,
    ShieldBroke,
    Smashed(Platform),
    Milestone {
        metres: u32,
    },
    Crashed,
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.into()
    }
}
