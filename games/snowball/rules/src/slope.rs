//! The endless route: a ring of segments under a running index.

use std::collections::VecDeque;
use std::ops::Index;

use quarters_rules::{Rng, Seed};

use crate::Rules;
use crate::dimensions::{BEHIND, LOWEST_EYE, NEAREST_EYE, SEGMENT_LENGTH};
use crate::section::{Section, Segment, Sweep};

/// Even the shortest, so many times over, reach further than anything is laid out.
const SECTIONS_HELD: usize = 6;
/// More than the longest sections can fill, so the ring never has to grow.
const RING_SIZE: usize = 2600;

#[derive(Clone, Debug)]
pub struct Slope {
    rules: &'static Rules,
    segments: VecDeque<Segment>,
    /// The number of the oldest.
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
        segments.resize(BEHIND as usize, Segment::default());
        let mut slope = Self {
            rules,
            segments,
            first: -BEHIND,
            ends: VecDeque::new(),
            rng: seed.stream("route"),
        };
        // Every run sets off straight down.
        slope.add(Section::Straight(Sweep {
            part: rules.route.opening_length / 3,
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
            let speed = self.rules.speed_at(self.end());
            let section = Section::random(&self.rules.route, &mut self.rng, speed);
            self.add(section);
        }
    }

    /// Whether no crest hides something at `target` during the warning before the ball is there.
    pub(crate) fn gives_warning(&self, target: i64) -> bool {
        let behind = (NEAREST_EYE / SEGMENT_LENGTH) as i64;
        let route = &self.rules.route;
        let warning =
            (route.warning_seconds * self.rules.speed_at(target)) as i64 + route.warning_margin;
        // Walking back from the target: the ground's height above it at the ball and at the eye,
        // and the steepest line from it to any ground so far.
        let (mut at_ball, mut at_eye, mut steepest) =
            (-route.seen_from, -route.seen_from, f32::MIN);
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
