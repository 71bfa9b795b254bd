//! Places down the slope, and the regions that they lie in.

/// A whole number and a fraction, so that it is as fine after ten hours as at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub segment: i64,
    /// From 0 up to 1.
    pub offset: f32,
}

impl Place {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Region {
    Forest,
    Village,
    Glacier,
    Night,
}
