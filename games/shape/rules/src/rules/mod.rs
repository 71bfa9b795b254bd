//! The table of rules: every number, content list and switch that a run plays by.
//!
//! Lengths are in units, speeds in units a second, and slopes are rise over run.

mod set_courses;
mod v1;
mod v2;

use std::fmt;
use std::sync::OnceLock;

use quarters_rules::{Checkpoint, RulesTable, RulesVersion, Ticks};

use crate::pattern::Pattern;
use crate::{Runner, Shape, World};
pub use v1::V1;
pub use v2::V2;

pub struct Rules {
    pub version: RulesVersion,
    pub checkpoint: fn(&Runner) -> Checkpoint,
    /// Whether a replay says when the button is held, as well as when it is pressed.
    pub stores_held_button: bool,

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

    pub mechanics: Mechanics,
    /// `None` if close calls, clean landings and tricks earn nothing.
    pub style: Option<StyleRules>,

    // Speed
    pub start_speed: f32,
    pub top_speed: f32,
    /// The speed gained each second.
    pub acceleration: f32,
    /// The minimum speed at the start. It rises evenly to `last_min_speed` at `min_speed_distance`.
    pub first_min_speed: f32,
    pub last_min_speed: f32,
    pub min_speed_distance: f32,
    pub transform_slowdown: f32,
    pub wrong_shape_speedup: f32,

    // Shapes
    pub shapes: &'static [Shape],
    pub first_shape: Shape,
    /// How many right shapes cause a transformation.
    pub full_bar: u8,
    /// How long the previous shape stays harmless after a transformation.
    pub previous_shape_grace: Ticks,

    // Pickups
    /// How near the player's middle must be to a pickup's to collect it.
    pub reach: f32,
    pub wrong_shape_reach: f32,
    /// A coin is worth one more from each of these speeds.
    pub coin_speeds: &'static [f32],
    /// A gem's value, in coins.
    pub gem_value: u32,
    /// The magnet's radius at each level, from level 1.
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
    /// `None` if the course has one landscape and no forks.
    pub route: Option<RouteRules>,
    /// The name and the file of each set course.
    pub set_courses: &'static [(&'static str, &'static str)],
    /// The difficulty tiers, easiest first.
    pub tiers: &'static [Tier],
    /// A pattern does not come again until this many others have.
    pub patterns_between_repeats: usize,
    /// The horizontal offset of each coin in a jump's arc from the top of that arc.
    pub arc_coin_offsets: &'static [f32],
    /// Filled from `tiers` on first use.
    pub patterns: OnceLock<Vec<Pattern>>,
}

/// A jump's path. It is computed from distance, not time, so it is the same at any speed.
#[derive(Clone, Copy)]
pub struct JumpArc {
    pub length: f32,
    /// The slope at take-off.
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

/// The numbers of spikes, gates and each world's mechanic.
#[derive(Clone, Copy)]
pub struct Mechanics {
    /// Spikes and gates hurt only this far inside their cells' sides.
    pub hazard_inset: f32,
    pub spike_height: f32,
    pub spring_height: f32,
    pub spring_slope: f32,
    /// How far the player can run along a crumbling ledge before it gives way.
    pub crumble_length: f32,
    pub lift_height: f32,
    /// The distance run while a lift goes from one end of its travel to the other.
    pub lift_stroke_length: f32,
    /// The slope that an updraught pulls the player toward.
    pub updraught_slope: f32,
    /// The share of the difference from that slope which it closes over each unit.
    pub updraught_pull: f32,
    /// How far outside its cell an orb still works.
    pub orb_margin: f32,
    /// It is flat, so that the next orb of a chain stays in reach for long enough.
    pub orb_jump: JumpArc,
    /// The slope at which the player leaves a gravity portal.
    pub flip_slope: f32,
}

#[derive(Clone, Copy)]
pub struct StyleRules {
    /// A corner that is passed nearer than this is a close call.
    pub close_call_gap: f32,
    /// A landing is clean within this distance of a narrow platform's middle.
    pub clean_landing_gap: f32,
    pub narrow_platform_width: f32,
    /// A trick counts over spikes, or this near to an obstacle's front edge.
    pub trick_range: f32,
    /// The points for each [`StyleMove`](crate::StyleMove), before the multiplier.
    pub points: [u32; 4],
    pub moves_per_multiplier: u32,
    pub top_multiplier: u32,
    /// A chain of moves ends after this distance with none, at each level of momentum.
    pub chain_lengths: [f32; 4],
}

/// How an endless run goes from world to world.
#[derive(Clone, Copy, Debug)]
pub struct RouteRules {
    pub worlds: &'static [World],
    /// A visit to a world ends with the first pattern that reaches this far into it.
    pub visit_length: f32,
    /// Level ground on each side of the border between two worlds.
    pub border_length: f32,
    /// How far into a visit its fork comes.
    pub fork_after: f32,
    /// How far ahead a fork is announced.
    pub fork_notice: f32,
    /// Multiplies the weight of a pattern that uses the world's own mechanic.
    pub own_pattern_weight: u32,
    /// Multiplies the weight of a pattern that the run has not had yet.
    pub new_pattern_weight: u32,
}

#[derive(Clone, Copy)]
pub struct HeadStartRules {
    pub length: f32,
    /// What each level of the booster adds to the length.
    pub booster_length: f32,
    pub speed: f32,
    pub height: f32,
    /// The fraction of the remaining height that the player climbs in a tick.
    pub climb_fraction: f32,
    /// The distance over which the player speeds up, and over which it slows again.
    pub ramp_distance: f32,
    pub coin_gap: f32,
}

/// The patterns of one difficulty.
#[derive(Clone, Copy, Debug)]
pub struct Tier {
    pub role: TierRole,
    /// The distance from which the tier's patterns appear.
    pub from: f32,
    /// The weight of each pattern, once the run is twice that far.
    pub weight: u32,
    /// The least time in which each needed press can be made, at top speed.
    pub window: Ticks,
    /// The length of level ground before each pattern.
    pub run_up: f32,
    /// The names of drawings in `patterns/`.
    pub patterns: &'static [&'static str],
    /// A file of further drawings, all of which are in the tier.
    pub file: &'static str,
}

/// How a tier's patterns get into a course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TierRole {
    /// By their weight.
    Random,
    /// One shows each world's mechanic safely, as the run first enters that world.
    Lesson,
    /// One comes in each visit to a world.
    Fork,
}

impl Tier {
    /// A tier's weight rises gradually, so that difficulty never jumps.
    pub fn weight_at(&self, distance: f32) -> u32 {
        let risen = (distance - self.from) / self.from.max(1.0);
        (self.weight as f32 * risen.clamp(0.0, 1.0)) as u32
    }
}

impl Rules {
    /// The patterns of every tier, in the table's order.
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
