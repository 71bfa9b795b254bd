//! Damage: how it scales with a combo and a class's strength, and the pending total that both
//! players add to and cancel.

use quarters_rules::Seat;

use crate::Rules;

/// Damage in hundredths of a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Damage(pub u32);

impl Damage {
    pub const fn blocks(blocks: u32) -> Self {
        Self(blocks * 100)
    }

    pub const fn whole_blocks(self) -> u32 {
        self.0 / 100
    }

    /// What this base damage comes to at a combo step.
    pub(crate) fn dealt(self, rules: &Rules, step: u32, strength: Strength) -> Self {
        self.scaled(100 + rules.combo_step_bonus * (step - 1)).scaled(strength.attack)
    }

    pub(crate) fn scaled(self, percent: u32) -> Self {
        Self(self.0 * percent / 100)
    }
}

/// How hard a character hits and is hit, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    pub attack: u32,
    pub resistance: i32,
}

impl Strength {
    pub const STANDARD: Self = Self { attack: 100, resistance: 0 };
}

/// The damage that has been dealt but has not landed. Positive is toward the second seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PendingDamage(pub(crate) i32);

impl PendingDamage {
    pub fn incoming(self, seat: Seat) -> Damage {
        Damage((self.0 * toward(seat)).max(0) as u32)
    }

    /// Cancels what is coming at `attacker`, sends the rest, and returns what was cancelled.
    pub(crate) fn deal(&mut self, attacker: Seat, damage: Damage, defender: Strength) -> Damage {
        let cancelled = damage.min(self.incoming(attacker));
        let sent = Damage(damage.0 - cancelled.0).scaled((100 - defender.resistance) as u32);
        self.0 += toward(attacker.other()) * (cancelled.0 + sent.0) as i32;
        cancelled
    }

    /// Takes up to `max` off what is coming at `seat`, and returns how much that was.
    pub(crate) fn cancel(&mut self, seat: Seat, max: Damage) -> Damage {
        let cancelled = max.min(self.incoming(seat));
        self.0 -= toward(seat) * cancelled.0 as i32;
        cancelled
    }

    /// Limits the total. It runs once a tick, so that the order of the seats cannot matter.
    pub(crate) fn cap(&mut self, max: Damage) {
        self.0 = self.0.clamp(-(max.0 as i32), max.0 as i32);
    }
}

fn toward(seat: Seat) -> i32 {
    if seat == Seat::SECOND { 1 } else { -1 }
}
