//! What a tick reports to effects, sound and progress.

use quarters_rules::GameEvent;
use strum::IntoStaticStr;

use crate::{Platform, Shape, StyleMove, World};

/// An `at` field is a position at the end of the event's tick.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Jumped,
    Trick(Shape),
    /// `slope` is how steeply the player came down.
    Landed {
        slope: f32,
    },
    /// The player's head hit the underside of a platform.
    Bumped,
    Sprang,
    OrbUsed,
    UpdraughtEntered,
    /// Gravity turned over.
    Flipped,
    /// The ledge under the player gave way.
    Crumbled,
    /// `is_multiplier_up` if this move raised the multiplier.
    Styled {
        made: StyleMove,
        points: u32,
        is_multiplier_up: bool,
    },
    MultiplierLost,
    WorldEntered(World),
    ForkAnnounced(Shape),
    Coin {
        value: u32,
        at: [f32; 2],
    },
    Gem {
        value: u32,
        at: [f32; 2],
    },
    /// `bar` is the level of the shape bar, including this pickup.
    RightShape {
        shape: Shape,
        bar: u8,
        at: [f32; 2],
    },
    WrongShape {
        shape: Shape,
        at: [f32; 2],
    },
    /// The player collected its previous shape just after a transformation.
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
    /// In practice, the player will now start again from further on.
    CheckpointSet,
    Respawned,
    /// The player crossed a set course's finish line.
    Finished,
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.into()
    }
}
