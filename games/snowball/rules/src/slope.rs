//! The endless route: a ring of segments under a running index.

use std::collections::VecDeque;
use std::ops::Index;

use quarters_rules::{Rng, Seed};
use serde::Serialize;

use crate::pace::speed_at;
use crate::section::{Section, Segment, Sweep};
use crate::tuning::*;

/// Even the shortest, so many times over, reach further than anything is laid out.
const SECTIONS_HELD: usize = 6;
/// More than the longest sections can fill, so the ring never has to grow.
const RING_SIZE: usize = 2600;
/// A hazard counts as in sight when it shows down to this height, which is under half of the
/// lowest one's.
const SEEN_FROM: f32 = 120.0;

#[derive(Clone, Debug, Serialize)]
pub struct Slope {
    /// They follow from the rest, and would only slow the hash.
    #[serde(skip)]
    segments: VecDeque<Segment>,
    /// The number of the oldest.
    first: i64,
    /// Where each section ends.
    ends: VecDeque<i64>,
    rng: Rng,
}

impl Index<i64> for Slope {
    type Output = Segment;

    fn index(&self, segment: i64) -> &Segment {
        &self.segments[(segment - self.first) as usize]
    }
}

impl Slope {
    pub(crate) fn new(seed: Seed) -> Self {
        let mut segments = VecDeque::with_capacity(RING_SIZE);
        segments.resize(BEHIND as usize, Segment::default());
        let mut slope =
            Self { segments, first: -BEHIND, ends: VecDeque::new(), rng: seed.stream("route") };
        // Every run sets off straight down.
        slope.add(Section::Straight(Sweep { part: 40, curve: 0.0, rise: -3000.0 }));
        slope.advance(0);
        slope
    }

    fn end(&self) -> i64 {
        self.first + self.segments.len() as i64
    }

    fn add(&mut self, section: Section) {
        self.segments.extend(section.sweeps().iter().flat_map(|sweep| sweep.segments()));
        self.ends.push_back(self.end());
    }

    /// Lets go of what is far behind the ball, and adds a section for each that it has passed.
    pub(crate) fn advance(&mut self, ball: i64) {
        while self.first < ball - BEHIND {
            self.segments.pop_front();
            self.first += 1;
        }
        self.ends.pop_front_if(|end| *end <= ball);
        while self.ends.len() < SECTIONS_HELD {
            let speed = speed_at(self.end());
            let section = Section::random(&mut self.rng, speed);
            self.add(section);
        }
    }

    /// Whether no crest hides something at `target` during the warning before the ball is there.
    pub(crate) fn gives_warning(&self, target: i64) -> bool {
        let behind = (NEAREST_EYE / SEGMENT_LENGTH) as i64;
        // The ball's front meets a thing a little before its middle does.
        let warning = (WARNING_SECONDS * speed_at(target)) as i64 + 6;
        // Walking back from the target: the ground's height above it at the ball and at the eye,
        // and the steepest line from it to any ground so far.
        let (mut at_ball, mut at_eye, mut steepest) = (-SEEN_FROM, -SEEN_FROM, f32::MIN);
        (1..=(warning + behind).min(target - self.first)).all(|back| {
            at_eye -= self[target - back].rise;
            steepest = steepest.max(at_eye / back as f32);
            if back > behind {
                at_ball -= self[target - back + behind].rise;
            }
            back <= behind || (at_ball + LOWEST_EYE) / back as f32 > steepest
        })
    }

    #[cfg(test)]
    pub(crate) fn room(&self) -> usize {
        self.segments.capacity()
    }

    #[cfg(test)]
    pub(crate) fn reshape(&mut self, segment: Segment) {
        self.segments.iter_mut().for_each(|old| *old = segment);
    }
}
