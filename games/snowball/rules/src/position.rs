//! A position down the slope.

/// A whole segment and a fraction, so that a position is as precise after ten hours as at the
/// start.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SlopePosition {
    pub segment: i64,
    /// How far into the segment, from 0 up to 1.
    pub offset: f32,
}

impl SlopePosition {
    pub fn moved(self, by: f32) -> Self {
        let sum = self.offset + by;
        // `floor` is a library call on x86-64, and this runs twice a tick.
        let truncated = sum as i64;
        let whole = truncated - i64::from(truncated as f32 > sum);
        Self {
            segment: self.segment + whole,
            offset: (sum - whole as f32).min(1.0_f32.next_down()),
        }
    }

    /// How far ahead the near edge of a segment is.
    pub fn until(self, segment: i64) -> f32 {
        (segment - self.segment) as f32 - self.offset
    }
}
