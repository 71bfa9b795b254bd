//! The stretches that the route is made of.

use std::f32::consts::PI;

use quarters_rules::Rng;

use crate::tuning::{SEGMENT_LENGTH, SHARPEST_CURVE};

/// A segment knows only how it differs from the last, so no number grows with the run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Segment {
    /// How much its heading changes, to the right, in world units a segment.
    pub curve: f32,
    /// From its near edge to its far one.
    pub rise: f32,
}

/// Segments that ease into one curve, hold it and ease out, while easing to a new height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    /// The segments in each of its three parts.
    pub part: u16,
    pub curve: f32,
    pub rise: f32,
}

fn cosine_ease(along: f32) -> f32 {
    0.5 - 0.5 * libm::cosf(along * PI)
}

impl Sweep {
    /// Of the near edge of its `n`th segment, above its start.
    pub fn height(self, n: u16) -> f32 {
        self.rise * cosine_ease(f32::from(n) / f32::from(3 * self.part))
    }

    pub fn curve(self, n: u16) -> f32 {
        let along = f32::from(n % self.part) / f32::from(self.part);
        self.curve
            * match n / self.part {
                0 => along * along,
                1 => 1.0,
                _ => 1.0 - cosine_ease(along),
            }
    }

    pub fn segments(self) -> impl Iterator<Item = Segment> {
        (0..3 * self.part).scan(0.0, move |near, n| {
            let far = self.height(n + 1);
            Some(Segment { curve: self.curve(n), rise: far - std::mem::replace(near, far) })
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Straight(Sweep),
    /// Short and steep enough to have a crest.
    Hill(Sweep),
    Curve(Sweep),
    SCurve([Sweep; 2]),
}

const DOWNHILL_PERCENT: u32 = 76;

impl Section {
    /// Sections last about as long at any `speed`. Most are gentle enough to see over, as no hazard
    /// may stand where a crest hides it.
    pub fn random(rng: &mut Rng, speed: f32) -> Self {
        let way = if rng.percent(DOWNHILL_PERCENT) { -1.0 } else { 0.45 };
        let curve = rng.pick(&[-1.0, 1.0]) * rng.within(0.45..1.0) * SHARPEST_CURVE;
        let (kind, length, steepness) = (rng.below(10), rng.within(1.0..1.4), rng.within(0.7..1.0));
        let sweep = |seconds: f32, curve, grade: f32| {
            let part = (seconds * length * speed / 3.0) as u16;
            Sweep {
                part,
                curve,
                rise: way * grade * steepness * f32::from(3 * part) * SEGMENT_LENGTH,
            }
        };
        match kind {
            0..2 => Self::Straight(sweep(4.5, 0.0, 0.15)),
            2..4 => Self::Hill(sweep(3.3, 0.0, 0.26)),
            4..8 => Self::Curve(sweep(5.0, curve, 0.16)),
            _ => Self::SCurve([curve, -curve].map(|curve| sweep(3.3, curve, 0.09))),
        }
    }

    pub fn sweeps(&self) -> &[Sweep] {
        match self {
            Self::Straight(sweep) | Self::Hill(sweep) | Self::Curve(sweep) => {
                std::slice::from_ref(sweep)
            }
            Self::SCurve(sweeps) => sweeps,
        }
    }
}
