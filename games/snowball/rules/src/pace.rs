//! What follows from how far down the slope a place is.

use serde::Serialize;

use crate::tuning::{SPEED, SPEED_UP_SECONDS};

/// A whole number and a fraction, so that it is as fine after ten hours as at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Place {
    pub segment: i64,
    /// From 0 up to 1.
    pub offset: f32,
}

impl Place {
    pub fn moved(self, by: f32) -> Self {
        let (whole, sum) = ((self.offset + by).floor(), self.offset + by);
        Self {
            segment: self.segment + whole as i64,
            offset: (sum - whole).min(1.0_f32.next_down()),
        }
    }

    /// How far ahead the near edge of a segment is.
    pub fn until(self, segment: i64) -> f32 {
        (segment - self.segment) as f32 - self.offset
    }
}

/// In segments a second. It rises evenly with time, but is reckoned from distance, so that the slope
/// can be laid out for the speed at which it will be met.
pub fn speed_at(segment: i64) -> f32 {
    let [first, last] = SPEED;
    let gain = (last - first) / SPEED_UP_SECONDS;
    (first * first + 2.0 * gain * segment.max(0) as f32).sqrt().min(last)
}

/// The value at a segment of one of the numbers that tighten without end.
pub fn tightened([first, limit, halfway]: [f32; 3], segment: i64) -> f32 {
    limit + (first - limit) / (1.0 + segment.max(0) as f32 / halfway)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Forest,
    Village,
    Glacier,
    Night,
}

impl Region {
    /// They come in this order, again and again.
    pub const ALL: [Self; 4] = [Self::Forest, Self::Village, Self::Glacier, Self::Night];
    /// In segments.
    pub const LENGTH: i64 = 1000;

    pub fn at(segment: i64) -> Self {
        Self::ALL[(segment.max(0) / Self::LENGTH) as usize % Self::ALL.len()]
    }
}
