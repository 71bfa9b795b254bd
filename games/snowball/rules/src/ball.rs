//! The player's ball: its size, its steering, and how it scrapes along the banks.

use quarters_rules::{Ticks, Tracked};

use crate::dimensions::{HALF_WIDTH, SEGMENT_LENGTH};
use crate::rules::Behaviour;
use crate::{Hazard, Rules, Steer, Surface};

#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub(crate) rules: &'static Rules,
    pub x: Tracked<f32>,
    /// The sideways speed from steering, per second, before a curve's push is added.
    pub x_speed: f32,
    pub size: f32,
    /// The size gained by crushing hazards, to be added when the ball next grows.
    pub(crate) pending_growth: f32,
    pub is_scraping: bool,
    /// `None` on plain snow, and in the air.
    pub surface: Option<Surface>,
    /// The time left in which nothing hurts the ball.
    pub invulnerable: Ticks,
    /// The hits that the shield can still take.
    pub shield: u8,
}

impl Ball {
    pub(crate) fn new(rules: &'static Rules) -> Self {
        Self {
            rules,
            x: Tracked::at(0.0),
            x_speed: 0.0,
            size: rules.start_size,
            pending_growth: 0.0,
            is_scraping: false,
            surface: None,
            invulnerable: Ticks::ZERO,
            shield: 0,
        }
    }

    /// The radius, in the units of `x`.
    pub fn radius(&self) -> f32 {
        self.rules.radius_at(self.size)
    }

    pub fn solid_radius(&self) -> f32 {
        self.rules.solid_fraction * self.radius()
    }

    /// How near to a hazard's middle the ball's middle can pass without touching it.
    pub fn clearance_from(&self, hazard: Hazard) -> f32 {
        self.rules.hazard(hazard).half_width + self.solid_radius()
    }

    /// How many segments ahead of its middle the ball touches entities.
    pub fn front(&self) -> f32 {
        self.rules.front_fraction * self.radius() * HALF_WIDTH / SEGMENT_LENGTH
    }

    pub fn crushes(&self, hazard: Hazard) -> bool {
        self.rules.hazard(hazard).crushing.is_some_and(|crushing| self.size >= crushing.size)
    }

    /// Whether this is a tunnel or a bridge that takes a ball of this size.
    pub fn fits(&self, hazard: Hazard) -> bool {
        self.rules.hazard(hazard).behaviour == Behaviour::Passage
            && self.rules.mountain.is_some_and(|it| self.size < it.passage_size)
    }

    pub fn is_safe_from(&self, hazard: Hazard) -> bool {
        self.crushes(hazard) || self.fits(hazard)
    }

    /// Moves the ball sideways for one tick. `push` is the sideways speed that the curve adds.
    pub(crate) fn roll(&mut self, steer: Steer, push: f32) {
        let Rules { steer_speed, mut steer_time, bank, .. } = *self.rules;
        if let (Some(Surface::Ice), Some(mountain)) = (self.surface, self.rules.mountain) {
            steer_time = mountain.ice_steer_time;
        }
        let max_speed_change = steer_speed / steer_time.0 as f32;
        self.x_speed += (steer.amount() * steer_speed - self.x_speed)
            .clamp(-max_speed_change, max_speed_change);
        let edge = 1.0 - self.solid_radius();
        let x = self.x.now + (self.x_speed + push) * Ticks::ONE.as_seconds();
        if x.abs() <= edge {
            self.x.now = x;
            self.is_scraping = false;
            return;
        }
        // The ball slides off a bank, so one that is let go soon stops scraping.
        let slide = ((x.abs() - edge) * bank.slide_fraction).min(bank.max_slide).copysign(x);
        self.x.now = (x - slide).clamp(-edge - bank.depth, edge + bank.depth);
        let allowed = if self.is_scraping { bank.scrape_lasts } else { bank.scrape_starts };
        self.is_scraping = self.x.now.abs() > edge + allowed && self.surface != Some(Surface::Berm);
    }

    /// A ball under the starting size grows no faster than one of that size.
    pub(crate) fn grow(&mut self) {
        let size = self.size.max(self.rules.start_size);
        let seconds_per_size = self.rules.growth_seconds * (2.0 * size - 1.0);
        self.size += Ticks::ONE.as_seconds() / seconds_per_size;
        self.size += std::mem::take(&mut self.pending_growth);
        if let Some(mountain) = self.rules.mountain {
            if self.surface == Some(Surface::Powder) {
                self.size += mountain.powder_growth / size * Ticks::ONE.as_seconds();
            }
            self.size = self.size.min(mountain.max_size);
        }
    }
}
