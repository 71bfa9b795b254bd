//! The part of the table of rules that version 2 adds: legs and forks, features, combos and growth.

use quarters_rules::Ticks;

use super::{HazardRules, RandomRange};
use crate::{Region, Thing};

pub struct MountainRules {
    /// In the order of [`Thing`].
    pub things: &'static [HazardRules],
    /// In the order of [`Region`].
    pub regions: &'static [RegionFeatures],

    // Legs and forks
    pub endless_leg_seconds: f32,
    pub descent: DescentRules,
    /// No row begins within this time of a fork.
    pub seconds_clear_before_fork: f32,
    pub seconds_clear_after_fork: f32,
    /// How far through a leg its set piece begins, from 0 to 1.
    pub set_piece_at: f32,

    // Features
    pub first_feature: i64,
    pub feature_percent: u32,
    /// The time that the longest feature or trap takes, with the room before it.
    pub feature_seconds: f32,
    pub litter_percent: u32,
    pub litter_spacing: i64,
    pub patch_seconds: RandomRange,
    /// A sharper curve than this may be banked.
    pub berm_curve: f32,
    /// The height of a cliff, in world units.
    pub cliff_drop: f32,

    // The ball
    pub max_size: f32,
    /// Rolling up something that needs size `n` adds this times `(n + 1) / 2`, divided by the
    /// ball's size.
    pub growth: f32,
    /// Each leg of an endless run adds this share of a hazard's damage, or a large ball would never melt.
    pub damage_per_leg: f32,
    pub max_damage: f32,
    /// The size gained from a pit that has been put out, divided by the ball's size.
    pub heap_growth: f32,
    /// The size gained in a second on powder, divided by the ball's size.
    pub powder_growth: f32,
    /// The size lost in a second in a pool, which gives one energy on each tick.
    pub pool_melt: f32,
    pub ice_steer_time: Ticks,
    /// A ball of this size is too large for a tunnel or a bridge.
    pub passage_size: f32,
    pub high_jump_time: Ticks,
    pub flee_speed: f32,
    pub flee_seconds: f32,
    /// A hit knocks off one in this many of the things in the ball.
    pub knocked_off_one_in: usize,

    pub combo: ComboRules,
    pub chase: ChaseRules,
    /// A pit that is further off than this cannot be thrown at.
    pub throw_seconds: f32,
    pub second_ball: SecondBallRules,
    pub upgrades: UpgradeRules,
}

/// The table is the same in every run, so a printed state leaves it out.
impl std::fmt::Debug for MountainRules {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("MountainRules").finish_non_exhaustive()
    }
}

pub struct RegionFeatures {
    /// What lies about for any ball to roll up.
    pub litter: &'static [Thing],
    /// Each entry is as likely as any other.
    pub features: &'static [Feature],
    pub set_piece: &'static [Feature],
}

/// Something that is laid in place of a plain row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// A row of one kind of hazard.
    Row(Thing),
    /// Skiers or penguins.
    Crowd(Thing),
    /// Litter from bank to bank.
    Feast,
    Ice,
    Powder,
    Pool,
    Ramp,
    Cliff,
    Tunnel,
    Bridge,
    Crossing,
    Chase,
}

pub struct DescentRules {
    /// Every descent is down the same mountain, so that times can be compared.
    pub seed: u64,
    pub leg_seconds: f32,
    /// The regions of each leg, from left to right.
    pub map: [&'static [Region]; 5],
    /// Rows are as hard as they are this far into an endless run, as a share of the distance.
    pub difficulty: f32,
    /// The share of the full speed with no combo. The top multiplier gives all of it.
    pub resting_pace: f32,
    pub pace_after_hit: f32,
    /// How much the pace changes in a second.
    pub pace_change: f32,
    /// The times for bronze, silver and gold.
    pub medal_times: [Ticks; 3],
}

pub struct ComboRules {
    pub time: Ticks,
    /// A hazard that is passed nearer than this is a near miss.
    pub near_miss_gap: f32,
    /// The points for each [`Move`](crate::Move), before the multiplier.
    pub points: [u32; 7],
    pub moves_per_multiplier: u32,
    pub top_multiplier: u32,
}

pub struct ChaseRules {
    pub seconds: f32,
    /// The ball must gain this, divided by its size when the chase begins.
    pub growth_needed: f32,
    /// Every run has a chase in this leg, counted from 0, whatever its region.
    pub leg: usize,
}

pub struct SecondBallRules {
    /// Across the slope, and down it in segments, in a tick.
    pub speed: [f32; 2],
    pub max_ahead: f32,
    pub radius: f32,
    /// It reaches this many segments down the slope, and this share of its distance more.
    pub depth: [f32; 2],
}

/// What each level adds.
pub struct UpgradeRules {
    pub start_energy: u8,
    pub damage_saved: f32,
    pub pickup_reach: f32,
    pub combo_time: Ticks,
}

impl DescentRules {
    /// 1 for bronze up to 3 for gold, or 0 for none.
    pub fn medal_for(&self, time: Ticks) -> usize {
        self.medal_times.iter().filter(|&&limit| time <= limit).count()
    }
}
