//! The table of rules: every number, content list and switch that a run plays by.
//!
//! Lengths are in units, speeds in units a second, and slopes are rise over run.

mod v1;
mod v2;

use std::fmt;
use std::sync::OnceLock;

use quarters_rules::{Checkpoint, RulesTable, RulesVersion, Ticks};

use crate::pattern::Pattern;
use crate::{Runner, Shape};
pub use v1::V1;
pub use v2::V2;

pub struct Rules {
    pub version: RulesVersion,
    pub checkpoint: fn(&Runner) -> Checkpoint,
    /// Whether a replay says when the button is held, as well as when it is pressed.
    pub stores_holding: bool,

    // Jumping
    pub jump: JumpArc,
    /// A button that is still down from a jump makes the next one on landing.
    pub held_button_jumps: bool,
    /// A corner missed by less than this counts as cleared.
    pub corner_grace: f32,
    /// A press this long before landing still jumps.
    pub jump_buffer: Ticks,
    /// A press this far past an edge still jumps.
    pub edge_grace: f32,

    // Tricks
    pub hop_slope: f32,
    pub drop_slope: f32,
    pub dash_length: f32,
    pub glide_slope: f32,
    pub glide_length: f32,

    // Speed
    pub start_speed: f32,
    pub top_speed: f32,
    /// Gained each second.
    pub speed_creep: f32,
    /// The least speed at the start. It rises evenly to `last_min_speed` at `min_speed_distance`.
    pub first_min_speed: f32,
    pub last_min_speed: f32,
    pub min_speed_distance: f32,
    pub transform_slowdown: f32,
    pub wrong_shape_speedup: f32,

    // Shapes
    pub shapes: &'static [Shape],
    pub first_shape: Shape,
    pub full_bar: u8,
    /// After a transformation, for as long as the old shape does no harm.
    pub old_shape_grace: Ticks,

    // Pickups
    /// From the player's middle to a pickup's.
    pub reach: f32,
    pub wrong_shape_reach: f32,
    /// A coin is worth one more from each of these speeds.
    pub coin_speeds: &'static [f32],
    /// In coins.
    pub gem_worth: u32,
    /// For each level, from 1.
    pub magnet_radii: [f32; 3],
    pub magnet_speed: f32,

    // Items
    /// Everything stops for this long when the shield breaks.
    pub hit_pause: Ticks,
    /// For this long afterwards, whatever the player runs into is smashed too.
    pub shield_grace: Ticks,
    pub head_start: HeadStartRules,

    // The course
    /// Level ground before the first pattern.
    pub opening_length: f32,
    pub opening_coins: u8,
    pub opening_coin_gap: f32,
    /// The distance between milestones.
    pub milestone: u32,
    /// From the easiest.
    pub tiers: &'static [Tier],
    /// A pattern does not come again until this many others have.
    pub patterns_between_repeats: usize,
    /// How far from its top each coin along a jump is.
    pub arc_coins: &'static [f32],
    /// Filled from `tiers` on first use.
    pub patterns: OnceLock<Vec<Pattern>>,
}

/// A jump's path. Flight is reckoned by ground covered, so a jump has one shape at any speed.
#[derive(Clone, Copy)]
pub struct JumpArc {
    pub length: f32,
    /// At take-off.
    pub slope: f32,
    /// The slope lost over each unit.
    pub gravity: f32,
}

impl JumpArc {
    const fn new(height: f32, length: f32) -> Self {
        let slope = 4.0 * height / length;
        Self { length, slope, gravity: 2.0 * slope / length }
    }
}

#[derive(Clone, Copy)]
pub struct HeadStartRules {
    pub length: f32,
    pub speed: f32,
    pub height: f32,
    /// The part of the way to that height that it climbs in a tick.
    pub climb_part: f32,
    /// The ground over which it gathers speed, and over which it slows again.
    pub braking: f32,
    pub coin_gap: f32,
}

/// The patterns of one difficulty.
#[derive(Clone, Copy, Debug)]
pub struct Tier {
    /// The distance from which they appear.
    pub from: f32,
    /// How likely each is, once the run is twice that far.
    pub weight: u32,
    /// The least time in which each needed press can be made, at top speed.
    pub window: Ticks,
    /// Level ground before each.
    pub run_up: f32,
    /// The names of drawings in `patterns/`.
    pub patterns: &'static [&'static str],
}

impl Tier {
    /// A tier comes in gradually, so that the course has no cliff in it.
    pub fn weight_at(&self, distance: f32) -> u32 {
        let risen = (distance - self.from) / self.from.max(1.0);
        (self.weight as f32 * risen.clamp(0.0, 1.0)) as u32
    }
}

impl Rules {
    /// Every tier's, in the table's order.
    pub fn patterns(&self) -> &[Pattern] {
        self.patterns.get_or_init(|| Pattern::all_of(self))
    }
}

impl RulesTable for Rules {
    const ALL: &'static [&'static Self] = &[&V1, &V2];

    fn version(&self) -> RulesVersion {
        self.version
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rules {}", self.version)
    }
}
