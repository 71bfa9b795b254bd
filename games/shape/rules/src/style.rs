//! Style: the moves that earn it, the chain that they build, and its multiplier on coins.

use crate::dimensions::SIZE;
use crate::rules::StyleRules;
use crate::{Body, Obstacles, Platform, PlatformKind, Rules, StepResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum StyleMove {
    CloseCall,
    CleanLanding,
    Trick,
    /// The player went through a fork's gate.
    Fork,
}

impl StyleMove {
    pub const ALL: [Self; 4] = [Self::CloseCall, Self::CleanLanding, Self::Trick, Self::Fork];

    /// The move that one step made, if it made any and did not crash.
    pub fn of_step(
        rules: &Rules,
        [before, after]: [&Body; 2],
        step: &StepResult,
        obstacles: &Obstacles,
    ) -> Option<Self> {
        let style = rules.style.as_ref()?;
        if step.hit.is_some() {
            return None;
        }
        let mut found = None;
        for (index, platform) in obstacles.platforms.iter().enumerate() {
            if platform.left > after.x + style.trick_range {
                break;
            }
            if platform.right < before.x - SIZE {
                continue;
            }
            let platform = platform.hitbox(rules, after.x);
            if matches!(platform.kind, PlatformKind::Gate(_)) {
                let is_inside = (platform.bottom..platform.top).contains(&after.middle());
                if is_inside && (before.x..after.x).contains(&platform.left) {
                    return Some(Self::Fork);
                }
            } else if step.tricked {
                // Hopping along a level roof takes no nerve, so it earns nothing.
                if !platform.can_be_stood_on() || after.x - platform.left < style.trick_range {
                    found = Some(Self::Trick);
                }
            } else if step.landed.is_some() && step.support == Some(index) {
                let off_centre = (after.x - platform.left.midpoint(platform.right)).abs();
                if style.is_narrow(&platform) && off_centre <= style.clean_landing_gap {
                    found = Some(Self::CleanLanding);
                }
            } else if before.is_flying() && is_close_call(style, [before, after], &platform) {
                found = found.or(Some(Self::CloseCall));
            }
        }
        found
    }
}

impl StyleRules {
    /// Whether a landing in the middle of this platform counts as clean.
    pub fn is_narrow(&self, platform: &Platform) -> bool {
        platform.can_be_stood_on() && platform.right - platform.left <= self.narrow_platform_width
    }
}

/// Whether the body has just cleared the near corner of a platform, or come down past its far one.
fn is_close_call(style: &StyleRules, [before, after]: [&Body; 2], platform: &Platform) -> bool {
    let is_close_at = |x: f32| {
        if !(before.x..after.x).contains(&x) {
            return false;
        }
        let y = before.y + (after.y - before.y) * (x - before.x) / (after.x - before.x);
        let gap = if before.is_upside_down { platform.bottom - y - SIZE } else { y - platform.top };
        gap.abs() < style.close_call_gap
    };
    let is_coming_down = before.slope * before.up() < 0.0;
    is_close_at(platform.left - SIZE / 2.0)
        || is_coming_down && is_close_at(platform.right + SIZE / 2.0)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    /// The run's second score.
    pub points: u32,
    /// How many moves have been made since the chain last ended.
    pub chain: u32,
    /// How much further the player can run before the chain ends.
    pub distance_left: f32,
}

impl Style {
    pub fn multiplier(&self, rules: &Rules) -> u32 {
        match &rules.style {
            Some(style) => (1 + self.chain / style.moves_per_multiplier).min(style.top_multiplier),
            None => 1,
        }
    }

    /// Adds a move to the chain, and returns its points.
    pub(crate) fn add(&mut self, rules: &Rules, made: StyleMove, chain_length: f32) -> u32 {
        let base = rules.style.map_or(0, |style| style.points[made as usize]);
        self.chain += 1;
        self.distance_left = chain_length;
        let points = base * self.multiplier(rules);
        self.points += points;
        points
    }

    /// Returns true if a multiplier was lost.
    pub(crate) fn end_chain(&mut self, rules: &Rules) -> bool {
        let had_multiplier = self.multiplier(rules) > 1;
        self.chain = 0;
        self.distance_left = 0.0;
        had_multiplier
    }
}
