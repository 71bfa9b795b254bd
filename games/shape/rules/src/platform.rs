//! The boxes that the player stands on or crashes into.

use crate::dimensions::SIZE;
use crate::{Rules, Shape};

/// Lists of platforms are kept in order of their left edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Platform {
    pub left: f32,
    pub right: f32,
    pub bottom: f32,
    pub top: f32,
    pub kind: PlatformKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlatformKind {
    Block,
    /// It gives way under a player who stays on it.
    Crumbling,
    RisingLift,
    SinkingLift,
    /// Any touch is a crash.
    Spikes(Mount),
    /// This shape passes through it. For the others, any touch is a crash.
    Gate(Shape),
}

/// What spikes or a spring are fixed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mount {
    Floor,
    Ceiling,
}

impl Platform {
    pub const fn block(left: f32, right: f32, bottom: f32, top: f32) -> Self {
        Self { left, right, bottom, top, kind: PlatformKind::Block }
    }

    pub fn moved(self, by: f32) -> Self {
        Self { left: self.left + by, right: self.right + by, ..self }
    }

    /// Whether a player whose middle is at `x` is over it, under it or in it.
    pub fn spans(&self, x: f32) -> bool {
        self.left < x + SIZE / 2.0 && x - SIZE / 2.0 < self.right
    }

    pub fn can_be_stood_on(&self) -> bool {
        !matches!(self.kind, PlatformKind::Spikes(_) | PlatformKind::Gate(_))
    }

    /// The box that counts for a player at `x`. Spikes and gates are smaller than their cells. A
    /// lift moves with the distance run, not with time, so it is in the same place at any speed.
    #[inline]
    pub fn hitbox(self, rules: &Rules, x: f32) -> Self {
        let inset = rules.mechanics.hazard_inset;
        let narrow = Self { left: self.left + inset, right: self.right - inset, ..self };
        let raised = |by: f32| Self { bottom: self.bottom + by, top: self.top + by, ..self };
        match self.kind {
            PlatformKind::Block | PlatformKind::Crumbling => self,
            PlatformKind::RisingLift => raised(self.lift_travel(rules, x)),
            PlatformKind::SinkingLift => raised(-self.lift_travel(rules, x)),
            PlatformKind::Spikes(Mount::Floor) => {
                Self { top: self.bottom + rules.mechanics.spike_height, ..narrow }
            }
            PlatformKind::Spikes(Mount::Ceiling) => {
                Self { bottom: self.top - rules.mechanics.spike_height, ..narrow }
            }
            PlatformKind::Gate(_) => narrow,
        }
    }

    fn lift_travel(&self, rules: &Rules, x: f32) -> f32 {
        let strokes = (x - self.left).abs() / rules.mechanics.lift_stroke_length;
        let along = 1.0 - (strokes % 2.0 - 1.0).abs();
        rules.mechanics.lift_height * along * along * (3.0 - 2.0 * along)
    }
}
