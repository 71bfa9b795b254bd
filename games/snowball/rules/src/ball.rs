use quarters_rules::{Ticks, Tracked};
use serde::Serialize;

use crate::tuning::*;
use crate::{Hazard, Steer};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Ball {
    pub x: Tracked<f32>,
    /// Across the slope, a second, before any curve.
    pub drift: f32,
    pub size: f32,
    pub is_scraping: bool,
    /// For this long nothing hurts it.
    pub safety: Ticks,
    /// The hits that its shell of ice can still take.
    pub shield: u8,
}

impl Ball {
    pub(crate) const NEW: Self = Self {
        x: Tracked::at(0.0),
        drift: 0.0,
        size: START_SIZE,
        is_scraping: false,
        safety: Ticks::ZERO,
        shield: 0,
    };

    /// Across the slope.
    pub fn radius_at(size: f32) -> f32 {
        RADIUS[0] + RADIUS[1] * size
    }

    pub fn solid_radius(&self) -> f32 {
        SOLID_PART * Self::radius_at(self.size)
    }

    /// How many segments ahead of its middle it meets things.
    pub fn front(&self) -> f32 {
        0.6 * Self::radius_at(self.size) * HALF_WIDTH / SEGMENT_LENGTH
    }

    pub fn crushes(&self, hazard: Hazard) -> bool {
        hazard.crushing().is_some_and(|(size, _)| self.size >= size)
    }

    /// `push` is the curve's, across the slope a second.
    pub(crate) fn roll(&mut self, steer: Steer, push: f32) {
        let grip = STEER_SPEED / STEER_TIME.0 as f32;
        self.drift += (steer.amount() * STEER_SPEED - self.drift).clamp(-grip, grip);
        let bank = 1.0 - self.solid_radius();
        let x = self.x.now + (self.drift + push) * Ticks::ONE.as_seconds();
        // A bank sheds the ball, so one that is let go soon stops scraping.
        let shed = ((x.abs() - bank).max(0.0) * 0.25).min(0.004).copysign(x);
        self.x.now = (x - shed).clamp(-bank - BANK_DEPTH, bank + BANK_DEPTH);
        // It takes more to start than to go on, so that a ball at the very edge does not chatter.
        self.is_scraping = self.x.now.abs() > bank + if self.is_scraping { 0.002 } else { 0.01 };
    }

    /// A ball under the starting size grows no faster than one of that size.
    pub(crate) fn grow(&mut self) {
        let seconds_a_size = GROWTH_SECONDS * (2.0 * self.size.max(START_SIZE) - 1.0);
        self.size += Ticks::ONE.as_seconds() / seconds_a_size;
    }
}
