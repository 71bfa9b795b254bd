//! Patches of ground that change how the ball rolls.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Surface {
    /// Steering answers slowly.
    Ice,
    /// The ball grows quickly.
    Powder,
    /// A warm pool turns size into energy.
    Pool,
    /// The outside of a banked turn. The curve does not push, and the bank does not scrape.
    Berm,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub surface: Surface,
    /// Its first segment, and the one after its last.
    pub from: i64,
    pub to: i64,
    pub x: f32,
    pub half_width: f32,
}

impl Patch {
    pub fn covers(&self, segment: i64, x: f32) -> bool {
        (self.from..self.to).contains(&segment) && (x - self.x).abs() <= self.half_width
    }
}
