//! The straights, hills and curves that the slope is built from.

use std::collections::VecDeque;
use std::f32::consts::PI;

use quarters_rules::Rng;

use crate::dimensions::SEGMENT_LENGTH;
use crate::rules::{RouteRules, SectionShape};

/// A segment stores only how it differs from the last, so no number grows with the run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Segment {
    /// How much its heading changes, to the right, in world units a segment.
    pub curve: f32,
    /// The height gained from the near edge to the far one.
    pub rise: f32,
}

/// Segments that ease into one curve, hold it and ease out, while easing to a new height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subsection {
    /// The number of segments in each of the three parts: ease in, hold and ease out.
    pub part_length: u16,
    pub curve: f32,
    pub rise: f32,
}

fn cosine_ease(along: f32) -> f32 {
    0.5 - 0.5 * libm::cosf(along * PI)
}

impl Subsection {
    /// The height of the near edge of segment `n`, above the start.
    pub fn height(self, n: u16) -> f32 {
        self.rise * cosine_ease(f32::from(n) / f32::from(3 * self.part_length))
    }

    pub fn curve(self, n: u16) -> f32 {
        let along = f32::from(n % self.part_length) / f32::from(self.part_length);
        self.curve
            * match n / self.part_length {
                0 => along * along,
                1 => 1.0,
                _ => 1.0 - cosine_ease(along),
            }
    }

    pub fn append_to(self, segments: &mut VecDeque<Segment>) {
        let mut near = 0.0;
        for n in 0..3 * self.part_length {
            let far = self.height(n + 1);
            segments.push_back(Segment { curve: self.curve(n), rise: far - near });
            near = far;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Straight(Subsection),
    Hill(Subsection),
    Curve(Subsection),
    SCurve([Subsection; 2]),
}

impl Section {
    /// Sections last about as long at any `speed`.
    pub fn random(rules: &RouteRules, rng: &mut Rng, speed: f32) -> Self {
        let way = if rng.percent(rules.downhill_percent) { -1.0 } else { rules.uphill_fraction };
        let curve = rng.pick(&[-1.0, 1.0])
            * rng.within(rules.curve_fraction.range())
            * rules.sharpest_curve;
        let kind = &rules.sections[rng.weighted_index(rules.sections.iter().map(|it| it.weight))];
        let length = rng.within(rules.length_factor.range());
        let steepness = rng.within(rules.grade_factor.range());
        let part_length = (kind.seconds * length * speed / 3.0) as u16;
        let rise = way * kind.grade * steepness * f32::from(3 * part_length) * SEGMENT_LENGTH;
        let subsection = |curve| Subsection { part_length, curve, rise };
        match kind.shape {
            SectionShape::Straight => Self::Straight(subsection(0.0)),
            SectionShape::Hill => Self::Hill(subsection(0.0)),
            SectionShape::Curve => Self::Curve(subsection(curve)),
            SectionShape::SCurve => Self::SCurve([subsection(curve), subsection(-curve)]),
        }
    }

    pub fn subsections(&self) -> &[Subsection] {
        match self {
            Self::Straight(subsection) | Self::Hill(subsection) | Self::Curve(subsection) => {
                std::slice::from_ref(subsection)
            }
            Self::SCurve(subsections) => subsections,
        }
    }
}
