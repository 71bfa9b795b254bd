//! The table of rules: every number, content list and switch that a run plays by.
//!
//! Distances down the slope are in segments. Those across it are in half widths of the slope.

mod mountain;
mod v1;
mod v2;

use std::fmt;
use std::ops::Range;

use quarters_rules::{Checkpoint, RulesTable, RulesVersion, Ticks};

use crate::{Hazard, Region, Snowball};
pub use mountain::*;
pub use v1::V1;
pub use v2::V2;

pub struct Rules {
    pub version: RulesVersion,
    pub checkpoint: fn(&Snowball) -> Checkpoint,

    // Speed
    /// Speeds are in segments per second.
    pub start_speed: f32,
    pub top_speed: f32,
    /// The time taken to go from `start_speed` to `top_speed`.
    pub speed_up_seconds: f32,
    /// The distance between milestones.
    pub milestone: u32,

    // Steering
    /// The sideways speed at full steering, per second.
    pub steer_speed: f32,
    /// The time from no steering to full steering.
    pub steer_time: Ticks,
    /// The speed toward a place that the ball is steered to, for each unit that it is away.
    pub autosteer_gain: f32,
    /// The outward speed that each unit of curve gives the ball at top speed.
    pub curve_push: f32,
    pub bank: BankRules,

    // The ball
    pub start_size: f32,
    /// A smaller ball melts.
    pub min_size: f32,
    /// Size `s` is reached after `growth_seconds × s × (s − 1)`.
    pub growth_seconds: f32,
    /// The ball's radius is this, plus `radius_per_size` for each unit of size.
    pub base_radius: f32,
    pub radius_per_size: f32,
    /// The fraction of the ball's radius that is solid. It is under 1, so that a graze is no hit.
    pub solid_fraction: f32,
    /// The fraction of the ball's radius by which it touches entities before its middle does.
    pub front_fraction: f32,
    /// How far outside its radius the ball collects pickups.
    pub pickup_reach: f32,
    /// How long nothing hurts the ball after a hit.
    pub invulnerable_time: Ticks,
    pub hit_pause: Ticks,

    // Energy, throwing and jumping
    pub full_energy: u8,
    pub start_energy: u8,
    pub crystal_energy: u8,
    pub throw_cost: u8,
    pub jump_cost: u8,
    /// A throw takes this long, unless its pit would reach the ball sooner.
    pub throw_time: Ticks,
    pub min_throw_time: Ticks,
    /// A hurried throw lands this long before its pit reaches the ball.
    pub throw_lead: Ticks,
    pub jump_time: Ticks,
    /// How many pits must be put out in one run. This is the first challenge.
    pub pits_to_unlock_jump: u32,

    // Coins
    /// Each pit in a row pays one more coin than the last, up to this.
    pub max_streak_coins: u32,
    pub coin_pile_value: u32,
    pub smash_coins: u32,

    // Items and the end of a run
    pub shield_hits: u8,
    pub super_time: Ticks,
    /// How long nothing hurts the ball after the super item or a revive.
    pub long_invulnerable_time: Ticks,
    pub melt_time: Ticks,
    /// The fraction of its speed that the ball has as it starts to melt.
    pub melt_speed_fraction: f32,
    /// How long the offer of a revive lasts. An unanswered offer uses no revive.
    pub offer_time: Ticks,

    // Hazards and the slope
    pub pit: HazardRules,
    pub rock: HazardRules,
    pub tree: HazardRules,
    pub cabin: HazardRules,
    pub trap: HazardRules,
    /// In the order of [`Region`]. With no mountain, they repeat in this order.
    pub regions: &'static [RegionRules],
    pub region_length: i64,
    pub route: RouteRules,
    pub rows: RowRules,
    /// `None` for one slope with no forks, features or combos, which believes `Input::smash`.
    pub mountain: Option<&'static MountainRules>,
}

#[derive(Clone, Copy)]
pub struct BankRules {
    /// How far the ball can ride up a bank.
    pub depth: f32,
    /// The size lost in a second of scraping.
    pub scrape: f32,
    /// How far up a bank the ball starts to scrape.
    pub scrape_starts: f32,
    /// How far up it must stay to go on scraping. It is less, so that scraping does not flicker.
    pub scrape_lasts: f32,
    /// The fraction of its way up a bank that the ball slides back in a tick, up to `max_slide`.
    pub slide_fraction: f32,
    pub max_slide: f32,
}

#[derive(Clone, Copy)]
pub struct HazardRules {
    /// Half the width of the part that hurts, which is a little less than is drawn.
    pub half_width: f32,
    /// The fraction of the ball's size that a hit takes.
    pub damage: f32,
    pub crushing: Option<Crushing>,
    pub can_be_jumped: bool,
    pub behaviour: Behaviour,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Behaviour {
    Still,
    /// It moves away from a ball that comes near.
    Flees,
    /// It moves this far across for each segment that the ball covers. An entity's `x` is where it
    /// is as the ball arrives.
    Drifts(f32),
    /// A hit also throws the ball into the air.
    Launches,
    /// A small ball goes through it or over it.
    Passage,
}

#[derive(Clone, Copy)]
pub struct Crushing {
    /// The least size that crushes the hazard.
    pub size: f32,
    pub coins: u32,
}

pub struct RegionRules {
    pub region: Region,
    /// Each entry is as likely as any other.
    pub hazards: &'static [Hazard],
}

/// The curves and hills.
#[derive(Clone, Copy)]
pub struct RouteRules {
    /// The length of the straight that every run starts on. It is a multiple of three.
    pub opening_length: u16,
    /// That straight's rise, in world units.
    pub opening_rise: f32,
    pub sections: &'static [SectionRules],
    pub downhill_percent: u32,
    /// The steepness of a section that goes up, against one that goes down.
    pub uphill_fraction: f32,
    /// The largest change of heading, in world units per segment.
    pub sharpest_curve: f32,
    /// The fraction of the sharpest curve that a section has.
    pub curve_fraction: RandomRange,
    /// A factor on a section's time.
    pub length_factor: RandomRange,
    /// A factor on a section's grade.
    pub grade_factor: RandomRange,
    /// A hazard is in sight for this many seconds before it arrives.
    pub warning_seconds: f32,
    /// Segments added to the warning, because the ball's front arrives before its middle.
    pub warning_margin: i64,
    /// A hazard is in sight when it shows down to this height, in world units.
    pub seen_from: f32,
}

pub struct SectionRules {
    pub shape: SectionShape,
    pub weight: u32,
    /// How long each of its subsections lasts, at any speed.
    pub seconds: f32,
    /// Rise over run.
    pub grade: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SectionShape {
    Straight,
    /// Short and steep enough to have a crest.
    Hill,
    Curve,
    SCurve,
}

/// The rows of hazards, and what lies between them.
#[derive(Clone, Copy)]
pub struct RowRules {
    pub first_row: i64,
    pub seconds_apart: DifficultyCurve,
    /// A random factor on `seconds_apart`.
    pub spacing_factor: RandomRange,
    pub gap_width: DifficultyCurve,
    /// The fraction of the rest of a row that is left empty.
    pub emptiness: DifficultyCurve,
    /// The least space between neighbours in a row.
    pub min_space: f32,
    /// Added to that space, times the row's emptiness.
    pub extra_space: RandomRange,
    /// No hazard begins further out than this.
    pub last_edge: f32,

    /// No gap reaches further out than this.
    pub gap_limit: f32,
    /// The gap turns back if its move would take it this far past the limit.
    pub gap_overshoot: f32,
    /// The fraction of `min_steer_speed` that the player is assumed to steer at between rows.
    pub steering_fraction: f32,
    /// The time lost between two rows, in turning and in noticing.
    pub turn_seconds: f32,
    /// The fraction of what the ball could steer that the gap moves from row to row.
    pub gap_move_fraction: RandomRange,
    pub max_gap_move: f32,

    /// A wall is a row of pits alone, with a narrower gap.
    pub wall_percent: u32,
    pub wall_gap_fraction: f32,
    /// How many coin piles lie behind one pit of a wall.
    pub coin_piles: i64,
    pub coin_pile_spacing: i64,
    pub snowman_x: f32,
    pub snowman_behind: i64,

    pub first_trap: i64,
    pub trap_percent: u32,
    pub min_rows_between_traps: u32,
    /// The time from a crystal row to its trap. A jump that was under way at the row lands by then.
    pub crystal_row_lead_seconds: f32,
    /// Empty slope after a trap.
    pub landing_seconds: f32,
    /// What a player whose jump is locked finds in a trap's place.
    pub coins_for_a_trap: i64,

    pub crystal_percent: u32,
    /// How far a crystal lies from the gap's line, for each segment between the two rows.
    pub crystal_offset: RandomRange,
    /// No crystal or coin pile is further out than this.
    pub pickup_limit: f32,
    /// The chance of coins before a row that has no crystal.
    pub coins_percent: u32,
    pub max_coins: i64,
    pub coin_spacing: i64,
}

/// The bounds of a random number.
#[derive(Clone, Copy)]
pub struct RandomRange(pub f32, pub f32);

impl RandomRange {
    pub fn range(self) -> Range<f32> {
        self.0..self.1
    }
}

/// A number that falls toward a limit without ever reaching it.
#[derive(Clone, Copy)]
pub struct DifficultyCurve {
    pub first: f32,
    pub limit: f32,
    /// The distance at which it is halfway there.
    pub halfway: f32,
}

impl DifficultyCurve {
    pub fn at(self, segment: i64) -> f32 {
        self.limit + (self.first - self.limit) / (1.0 + segment.max(0) as f32 / self.halfway)
    }
}

impl Rules {
    pub fn hazard(&self, hazard: Hazard) -> &HazardRules {
        match hazard {
            Hazard::Pit(_) => &self.pit,
            Hazard::Rock => &self.rock,
            Hazard::Tree => &self.tree,
            Hazard::Cabin => &self.cabin,
            Hazard::Trap => &self.trap,
            Hazard::Other(thing) => {
                &self.mountain.expect("only a mountain has one").things[thing as usize]
            }
        }
    }

    /// The size from which the ball rolls this up. It is 0 for what never hurts.
    pub fn crushing_size(&self, hazard: Hazard) -> Option<f32> {
        self.hazard(hazard).crushing.map(|crushing| crushing.size)
    }

    /// The region under rules that have no mountain.
    pub(crate) fn region_at(&self, segment: i64) -> &'static RegionRules {
        &self.regions[(segment.max(0) / self.region_length) as usize % self.regions.len()]
    }

    /// The speed in segments per second. It rises evenly with time, but is computed from distance,
    /// so that rows can be spaced for the speed at which they will be reached.
    pub fn speed_at(&self, segment: i64) -> f32 {
        let gain = (self.top_speed - self.start_speed) / self.speed_up_seconds;
        let squared = self.start_speed * self.start_speed + 2.0 * gain * segment.max(0) as f32;
        squared.sqrt().min(self.top_speed)
    }

    /// Where a ball at full speed is, this long after it passes `segment`.
    pub(crate) fn segment_after(&self, segment: i64, seconds: f32) -> i64 {
        let halfway = segment + (self.speed_at(segment) * seconds / 2.0) as i64;
        segment + (self.speed_at(halfway) * seconds) as i64
    }

    /// The sideways speed that is left when steering against the sharpest curve.
    pub fn min_steer_speed(&self) -> f32 {
        self.steer_speed - self.route.sharpest_curve * self.curve_push
    }

    pub fn radius_at(&self, size: f32) -> f32 {
        self.base_radius + self.radius_per_size * size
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
