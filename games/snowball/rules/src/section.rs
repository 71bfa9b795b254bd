//! The stretches that the route is made of.

use std::f32::consts::PI;

use quarters_rules::Rng;

use crate::dimensions::SEGMENT_LENGTH;
use crate::rules::{RouteRules, SectionShape};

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
    Hill(Sweep),
    Curve(Sweep),
    SCurve([Sweep; 2]),
}

impl Section {
    /// Sections last about as long at any `speed`.
    pub fn random(rules: &RouteRules, rng: &mut Rng, speed: f32) -> Self {
        let way = if rng.percent(rules.downhill_percent) { -1.0 } else { rules.uphill_part };
        let curve =
            rng.pick(&[-1.0, 1.0]) * rng.within(rules.curve_part.range()) * rules.sharpest_curve;
        let kind = &rules.sections[rng.weighted_index(rules.sections.iter().map(|it| it.weight))];
        let length = rng.within(rules.length_factor.range());
        let steepness = rng.within(rules.grade_factor.range());
        let part = (kind.seconds * length * speed / 3.0) as u16;
        let rise = way * kind.grade * steepness * f32::from(3 * part) * SEGMENT_LENGTH;
        let sweep = |curve| Sweep { part, curve, rise };
        match kind.shape {
            SectionShape::Straight => Self::Straight(sweep(0.0)),
            SectionShape::Hill => Self::Hill(sweep(0.0)),
            SectionShape::Curve => Self::Curve(sweep(curve)),
            SectionShape::SCurve => Self::SCurve([sweep(curve), sweep(-curve)]),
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
