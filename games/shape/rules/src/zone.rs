//! The things that act on a player who passes through them: springs, updraughts, orbs and the
//! portals that turn gravity over.

use crate::dimensions::SIZE;
use crate::{Mount, Rules};

/// A zone's edges are those of its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zone {
    pub left: f32,
    pub right: f32,
    pub bottom: f32,
    pub top: f32,
    pub kind: ZoneKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZoneKind {
    Spring(Mount),
    /// It lifts a player who is in the air, and leaves one on the ground alone.
    Updraught,
    /// A press near it jumps again, from its height.
    Orb,
    GravityUp,
    GravityDown,
}

impl Zone {
    pub fn moved(self, by: f32) -> Self {
        Self { left: self.left + by, right: self.right + by, ..self }
    }

    /// The box that the player's middle must be in for the zone to act.
    pub fn reach(self, rules: &Rules) -> Self {
        let grown = |across: f32, up: f32| Self {
            left: self.left - across,
            right: self.right + across,
            bottom: self.bottom - up,
            top: self.top + up,
            ..self
        };
        let spring = SIZE / 2.0 + rules.mechanics.spring_height;
        match self.kind {
            ZoneKind::Spring(Mount::Floor) => Self { top: self.bottom + spring, ..grown(0.2, 0.0) },
            ZoneKind::Spring(Mount::Ceiling) => {
                Self { bottom: self.top - spring, ..grown(0.2, 0.0) }
            }
            ZoneKind::Orb => grown(rules.mechanics.orb_margin, rules.mechanics.orb_margin),
            ZoneKind::Updraught => self,
            ZoneKind::GravityUp | ZoneKind::GravityDown => grown(0.0, 0.2),
        }
    }

    pub fn contains(&self, x: f32, y: f32) -> bool {
        (self.left..self.right).contains(&x) && (self.bottom..self.top).contains(&y)
    }
}
