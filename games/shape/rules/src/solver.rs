//! Proves that a stretch of course can be run by someone who is not exact.
//!
//! It moves by the game's own step, and presses only on the ground, so it uses no trick and no
//! grace. A press counts only if it lies in a window of ticks *each* of which leads on to the end
//! in the same way.

use std::collections::BTreeMap;
use std::ops::Range;

use quarters_rules::{Seed, Ticks};

use crate::course::Route;
use crate::pattern::Pattern;
use crate::{Body, Pace, Platform, Rules, Shape};

/// No platform is longer, so one that starts further back than this is behind the player.
const LONGEST_PLATFORM: f32 = 28.0;

/// Patterns laid end to end.
pub struct Stretch {
    rules: &'static Rules,
    platforms: Vec<Platform>,
    /// Where each pattern ends, and the window that presses before there must have.
    windows: Vec<(f32, Ticks)>,
    length: f32,
}

impl Stretch {
    pub(crate) fn of<'a>(
        rules: &'static Rules,
        lead_in: f32,
        patterns: impl IntoIterator<Item = &'a Pattern>,
    ) -> Self {
        let mut stretch =
            Self { rules, platforms: Vec::new(), windows: Vec::new(), length: lead_in };
        for pattern in patterns {
            let start = stretch.length;
            stretch
                .platforms
                .extend(pattern.platforms.iter().map(|platform| platform.moved(start)));
            stretch.length += pattern.length;
            stretch.windows.push((stretch.length, pattern.tier.window));
        }
        assert!(stretch.platforms.iter().all(|it| it.right - it.left < LONGEST_PLATFORM));
        stretch
    }

    /// The course of a run with this seed and no head start, for at least `length`.
    pub fn of_course(rules: &'static Rules, seed: Seed, length: f32) -> Self {
        let mut route = Route::new(rules, seed, rules.opening_length);
        let next = || (route.distance < length.into()).then(|| route.next());
        Self::of(rules, rules.opening_length, std::iter::from_fn(next))
    }

    /// The ticks on which to press, each in the middle of its window. `None` if there is no way.
    pub fn solve(&self, pace: Pace) -> Option<Vec<Ticks>> {
        let mut search = Search {
            stretch: self,
            run: pace.run(),
            known: BTreeMap::new(),
            jumps: BTreeMap::new(),
        };
        let (mut at, mut presses) = (Moment::default(), Vec::new());
        while let Way::Jump(window) = search.way_from(at)? {
            let press = (window.start + window.end) / 2;
            while at.tick < press {
                at = search.step(at, false)?;
            }
            presses.push(Ticks(press));
            at = search.jump(at)?;
        }
        Some(presses)
    }
}

#[derive(Clone, Copy, Default)]
struct Moment {
    tick: u32,
    body: Body,
}

#[derive(Clone)]
enum Way {
    RunToTheEnd,
    Jump(Range<u32>),
}

struct Search<'a> {
    stretch: &'a Stretch,
    run: f32,
    /// These two are by the tick and the height of a body on the ground.
    known: BTreeMap<(u32, u32), Option<Way>>,
    jumps: BTreeMap<(u32, u32), bool>,
}

impl Search<'_> {
    fn way_from(&mut self, start: Moment) -> Option<Way> {
        let key = (start.tick, start.body.y.to_bits());
        if let Some(way) = self.known.get(&key) {
            return way.clone();
        }
        let way = self.find_way(start);
        self.known.insert(key, way.clone());
        way
    }

    /// Runs on until that ends in a crash, and looks for a window back from there.
    fn find_way(&mut self, start: Moment) -> Option<Way> {
        let mut path = vec![start];
        while let Some(next) = self.step(path[path.len() - 1], false) {
            if next.body.x > self.stretch.length + self.stretch.rules.jump.length {
                return Some(Way::RunToTheEnd);
            }
            path.push(next);
        }
        let mut in_a_row = 0;
        for &moment in path.iter().rev() {
            let works = moment.body.is_grounded() && self.jump_works(moment);
            in_a_row = if works { in_a_row + 1 } else { 0 };
            if in_a_row >= self.window_at(moment.body.x).0 {
                return Some(Way::Jump(moment.tick..moment.tick + in_a_row));
            }
        }
        None
    }

    fn jump_works(&mut self, from: Moment) -> bool {
        let key = (from.tick, from.body.y.to_bits());
        self.jumps.get(&key).copied().unwrap_or_else(|| {
            let works = self.jump(from).is_some_and(|landing| self.way_from(landing).is_some());
            self.jumps.insert(key, works);
            works
        })
    }

    fn window_at(&self, x: f32) -> Ticks {
        let windows = &self.stretch.windows;
        windows[windows.partition_point(|&(end, _)| end < x).min(windows.len() - 1)].1
    }

    /// Where a jump from here lands, unless it crashes.
    fn jump(&self, from: Moment) -> Option<Moment> {
        let mut at = self.step(from, true)?;
        while !at.body.is_grounded() {
            at = self.step(at, false)?;
        }
        Some(at)
    }

    fn step(&self, Moment { tick, mut body }: Moment, press: bool) -> Option<Moment> {
        let platforms = &self.stretch.platforms;
        let behind = platforms.partition_point(|it| it.left < body.x - LONGEST_PLATFORM - 1.0);
        let stride =
            body.step(self.stretch.rules, press, Shape::Circle, self.run, &platforms[behind..]);
        // Adding up thousands of steps would drift from where the game's scrolling puts things.
        body.x = (tick + 1) as f32 * self.run;
        stride.hit.is_none().then_some(Moment { tick: tick + 1, body })
    }
}
