//! The endless slope: a ring buffer of segments, indexed by their distance from the start and
//! extended with random sections. It also checks whether a crest would hide a hazard for too long.

use std::collections::VecDeque;
use std::ops::Index;

use quarters_rules::{Rng, Seed};

use crate::Rules;
use crate::dimensions::{MIN_EYE_DISTANCE, MIN_EYE_HEIGHT, SEGMENT_LENGTH, SEGMENTS_BEHIND};
use crate::section::{Section, Segment, Subsection};

/// This many of even the shortest sections reach further than any entity is spawned.
const SECTIONS_HELD: usize = 6;
/// More than the longest sections can fill, so the ring never has to grow.
const RING_SIZE: usize = 2600;

#[derive(Clone, Debug)]
pub struct Slope {
    rules: &'static Rules,
    segments: VecDeque<Segment>,
    /// The number of the oldest segment.
    pub(crate) first: i64,
    /// Where each section ends.
    pub(crate) ends: VecDeque<i64>,
    pub(crate) rng: Rng,
}

impl Index<i64> for Slope {
    type Output = Segment;

    fn index(&self, segment: i64) -> &Segment {
        &self.segments[(segment - self.first) as usize]
    }
}

impl Slope {
    pub(crate) fn new(rules: &'static Rules, seed: Seed) -> Self {
        let mut segments = VecDeque::with_capacity(RING_SIZE);
        segments.resize(SEGMENTS_BEHIND as usize, Segment::default());
        let mut slope = Self {
            rules,
            segments,
            first: -SEGMENTS_BEHIND,
            ends: VecDeque::new(),
            rng: seed.stream("route"),
        };
        // Every run sets off straight down.
        slope.add(Section::Straight(Subsection {
            part_length: rules.route.opening_length / 3,
            curve: 0.0,
            rise: rules.route.opening_rise,
        }));
        slope.advance(0);
        slope
    }

    fn end(&self) -> i64 {
        self.first + self.segments.len() as i64
    }

    fn add(&mut self, section: Section) {
        for subsection in section.subsections() {
            subsection.append_to(&mut self.segments);
        }
        self.ends.push_back(self.end());
    }

    /// Drops the segments far behind the ball, and adds a section for each one that it has passed.
    pub(crate) fn advance(&mut self, ball: i64) {
        while self.first < ball - SEGMENTS_BEHIND {
            self.segments.pop_front();
            self.first += 1;
        }
        self.ends.pop_front_if(|end| *end <= ball);
        while self.ends.len() < SECTIONS_HELD {
            let speed = self.rules.speed_at(self.end());
            let section = Section::random(&self.rules.route, &mut self.rng, speed);
            self.add(section);
        }
    }

    /// Drops the ground by `height` just after this segment.
    pub(crate) fn carve_cliff(&mut self, segment: i64, height: f32) {
        const LENGTH: usize = 5;
        let first = (segment - self.first) as usize;
        for steep in self.segments.range_mut(first..first + LENGTH) {
            steep.rise -= height / LENGTH as f32;
        }
    }

    /// Whether `target` stays in view, with no crest hiding it, for the whole warning time.
    pub(crate) fn gives_warning(&self, target: i64) -> bool {
        let behind = (MIN_EYE_DISTANCE / SEGMENT_LENGTH) as i64;
        let route = &self.rules.route;
        let warning =
            (route.warning_seconds * self.rules.speed_at(target)) as i64 + route.warning_margin;
        // Walking back from the target: the ground's height above it at the ball and at the eye,
        // and the steepest line from it to any ground so far.
        let mut at_ball = -route.seen_from;
        let mut at_eye = -route.seen_from;
        let mut steepest = f32::MIN;
        for back in 1..=(warning + behind).min(target - self.first) {
            at_eye -= self[target - back].rise;
            steepest = steepest.max(at_eye / back as f32);
            if back > behind {
                at_ball -= self[target - back + behind].rise;
                if (at_ball + MIN_EYE_HEIGHT) / back as f32 <= steepest {
                    return false;
                }
            }
        }
        true
    }

    #[cfg(test)]
    pub(crate) fn capacity(&self) -> usize {
        self.segments.capacity()
    }

    #[cfg(test)]
    pub(crate) fn reshape(&mut self, segment: Segment) {
        for old in &mut self.segments {
            *old = segment;
        }
    }
}
