//! The numbers that a ship's model and its relics scale, each as a percentage.

use strum::EnumCount;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
pub enum Stat {
    /// The damage of the weapons that chains fire.
    Damage,
    /// That damage again, for a chain that fires while the bullets are frozen.
    FrozenDamage,
    /// The power of a chain that touches the board's bottom row.
    BottomRowPower,
    Hitbox,
    GrazeRadius,
    /// At 0, the ship absorbs nothing.
    Absorbing,
    OldColourTime,
    /// How much a blue chain adds to the shield.
    ShieldGain,
    GaugeDrain,
    FlameReach,
    /// The speed of enemy bullets, and their rate of fire.
    FirePace,
    BossHealth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats(pub(crate) [u32; Stat::COUNT]);

impl Default for Stats {
    fn default() -> Self {
        Self([100; Stat::COUNT])
    }
}

impl Stats {
    pub fn percent(self, stat: Stat) -> u32 {
        self.0[stat as usize]
    }

    pub fn factor(self, stat: Stat) -> f32 {
        self.percent(stat) as f32 / 100.0
    }

    pub fn scale(self, stat: Stat, amount: u32) -> u32 {
        amount * self.percent(stat) / 100
    }

    /// Changes to one stat multiply each other.
    pub(crate) fn apply(&mut self, changes: &[(Stat, u32)]) {
        for &(stat, percent) in changes {
            self.0[stat as usize] = self.scale(stat, percent);
        }
    }
}
