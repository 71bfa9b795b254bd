//! Easing, oscillations, springs and animation timers that look the same at any frame rate, and
//! repeatable random-looking numbers for placing scenery.

use std::f32::consts::TAU;

use glam::Vec2;
pub use simple_easing as ease;

/// How far `value` is from `from` to `to`, held between 0 and 1.
pub fn progress(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// Swings between 0 and 1.
pub fn pulse(seconds: f32, hertz: f32) -> f32 {
    0.5 - 0.5 * (seconds * hertz * TAU).cos()
}

/// Swings between −1 and 1.
pub fn sway(seconds: f32, hertz: f32) -> f32 {
    (seconds * hertz * TAU).sin()
}

/// A number from 0 to 1 that looks random and is always the same for its arguments, for scenery
/// that is drawn without being stored.
pub fn scatter(index: i64, purpose: u8) -> f32 {
    let mix = |bits: u64| (bits ^ (bits >> 31)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = mix(mix(mix((index as u64) << 8 | u64::from(purpose)).wrapping_add(1)));
    (bits >> 40) as f32 / (1 << 24) as f32
}

/// Closes most of the gap to `target` in about `lag` seconds.
pub fn approach(value: &mut f32, target: f32, lag: f32, seconds: f32) {
    *value += (target - *value) * (1.0 - (-seconds / lag).exp());
}

/// Follows a target with no overshoot and no sudden change of speed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spring {
    pub value: f32,
    velocity: f32,
}

impl Spring {
    pub const fn at(value: f32) -> Self {
        Self { value, velocity: 0.0 }
    }

    /// Trails a moving target by `lag` seconds.
    pub fn follow(&mut self, target: f32, lag: f32, seconds: f32) {
        let stiffness = 2.0 / lag;
        let gap = self.value - target;
        let decay = (-stiffness * seconds).exp();
        let push = (self.velocity + stiffness * gap) * seconds;
        self.velocity = (self.velocity - stiffness * push) * decay;
        self.value = target + (gap + push) * decay;
    }
}

/// The time since something happened, for animations that play once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Since(pub f32);

impl Default for Since {
    fn default() -> Self {
        Self::LONG_AGO
    }
}

impl Since {
    pub const NOW: Self = Self(0.0);
    pub const LONG_AGO: Self = Self(1e4);

    pub fn advance(&mut self, seconds: f32) {
        self.0 += seconds;
    }

    /// From 0 to 1 over `seconds`.
    pub fn rising(self, seconds: f32) -> f32 {
        progress(self.0, 0.0, seconds)
    }

    /// From 1 to 0 over `seconds`.
    pub fn fading(self, seconds: f32) -> f32 {
        1.0 - self.rising(seconds)
    }

    /// A swing about 0 that dies away over `seconds`.
    pub fn wobble(self, seconds: f32, hertz: f32) -> f32 {
        sway(self.0, hertz) * self.fading(seconds).powi(2)
    }

    /// The offset of a screen shake, from −1 to 1 each way. It is still after `seconds`.
    pub fn shake(self, seconds: f32) -> Vec2 {
        Vec2::new(self.wobble(seconds, 15.0), self.wobble(seconds, 11.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spring_takes_the_same_path_at_any_frame_rate() {
        let after_a_fifth_of_a_second = |frames: u32| {
            let mut spring = Spring::at(0.0);
            for _ in 0..frames {
                spring.follow(1.0, 0.2, 0.2 / frames as f32);
            }
            spring.value
        };
        for frames in [6, 12, 48] {
            assert!((after_a_fifth_of_a_second(frames) - 0.594).abs() < 0.001);
        }
    }
}
