//! Proves that a stretch of course can be run by a player with imperfect timing.
//!
//! It moves by the game's own step, and presses only on the ground, so it uses no trick and no
//! grace. A press counts only if it lies in a window of ticks *each* of which leads on to the end
//! in the same way.

use std::collections::BTreeMap;
use std::ops::Range;

use quarters_rules::{Seed, Ticks};

use crate::pattern::Pattern;
use crate::terrain::PatternPicker;
use crate::{Body, Platform, Rules, RunSpeed, Shape};

/// No platform is longer, so one that starts further back than this is behind the player.
const MAX_PLATFORM_LENGTH: f32 = 28.0;

/// Patterns laid end to end.
pub struct CourseSection {
    rules: &'static Rules,
    platforms: Vec<Platform>,
    /// Where each pattern ends, and the window that presses before there must have.
    windows: Vec<(f32, Ticks)>,
    length: f32,
}

impl CourseSection {
    pub(crate) fn of<'a>(
        rules: &'static Rules,
        lead_in: f32,
        patterns: impl IntoIterator<Item = &'a Pattern>,
    ) -> Self {
        let mut section =
            Self { rules, platforms: Vec::new(), windows: Vec::new(), length: lead_in };
        for pattern in patterns {
            let start = section.length;
            section
                .platforms
                .extend(pattern.platforms.iter().map(|platform| platform.moved(start)));
            section.length += pattern.length;
            section.windows.push((section.length, pattern.tier.window));
        }
        assert!(section.platforms.iter().all(|it| it.right - it.left < MAX_PLATFORM_LENGTH));
        section
    }

    /// The course of a run with this seed and no head start, for at least `length`.
    pub fn of_course(rules: &'static Rules, seed: Seed, length: f32) -> Self {
        let mut picker = PatternPicker::new(rules, seed, rules.opening_length);
        let mut patterns = Vec::new();
        while picker.distance < length.into() {
            patterns.push(picker.next());
        }
        Self::of(rules, rules.opening_length, patterns)
    }

    /// The ticks on which to press, each in the middle of its window. `None` if there is no way.
    pub fn solve(&self, speed: RunSpeed) -> Option<Vec<Ticks>> {
        let mut search = Search {
            section: self,
            dx: speed.per_tick(),

            plans: BTreeMap::new(),
            jumps: BTreeMap::new(),
        };
        let mut at = SearchState::default();
        let mut presses = Vec::new();
        while let Plan::Jump(window) = search.plan_from(at)? {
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
struct SearchState {
    tick: u32,
    body: Body,
}

#[derive(Clone)]
enum Plan {
    RunToTheEnd,
    /// A press on any tick of this window leads to the end.
    Jump(Range<u32>),
}

struct Search<'a> {
    section: &'a CourseSection,
    dx: f32,
    /// The plan from each state on the ground, keyed by tick and height.
    plans: BTreeMap<(u32, u32), Option<Plan>>,
    /// Whether a jump from each such state leads to the end.
    jumps: BTreeMap<(u32, u32), bool>,
}

impl Search<'_> {
    fn plan_from(&mut self, start: SearchState) -> Option<Plan> {
        let key = (start.tick, start.body.y.to_bits());
        if let Some(plan) = self.plans.get(&key) {
            return plan.clone();
        }
        let plan = self.find_plan(start);
        self.plans.insert(key, plan.clone());
        plan
    }

    /// Runs without pressing until a crash, then searches backward for a window to jump in.
    fn find_plan(&mut self, start: SearchState) -> Option<Plan> {
        let mut path = vec![start];
        while let Some(next) = self.step(path[path.len() - 1], false) {
            if next.body.x > self.section.length + self.section.rules.jump.length {
                return Some(Plan::RunToTheEnd);
            }
            path.push(next);
        }
        let mut in_a_row = 0;
        for &state in path.iter().rev() {
            let works = state.body.is_grounded() && self.jump_works(state);
            in_a_row = if works { in_a_row + 1 } else { 0 };
            if in_a_row >= self.window_at(state.body.x).0 {
                return Some(Plan::Jump(state.tick..state.tick + in_a_row));
            }
        }
        None
    }

    fn jump_works(&mut self, from: SearchState) -> bool {
        let key = (from.tick, from.body.y.to_bits());
        if let Some(&works) = self.jumps.get(&key) {
            return works;
        }
        let works = match self.jump(from) {
            Some(landing) => self.plan_from(landing).is_some(),
            None => false,
        };
        self.jumps.insert(key, works);
        works
    }

    fn window_at(&self, x: f32) -> Ticks {
        let windows = &self.section.windows;
        windows[windows.partition_point(|&(end, _)| end < x).min(windows.len() - 1)].1
    }

    /// Where a jump from here lands, unless it crashes.
    fn jump(&self, from: SearchState) -> Option<SearchState> {
        let mut at = self.step(from, true)?;
        while !at.body.is_grounded() {
            at = self.step(at, false)?;
        }
        Some(at)
    }

    fn step(
        &self,
        SearchState { tick, mut body }: SearchState,
        press: bool,
    ) -> Option<SearchState> {
        let platforms = &self.section.platforms;
        let behind = platforms.partition_point(|it| it.left < body.x - MAX_PLATFORM_LENGTH - 1.0);
        let step =
            body.step(self.section.rules, press, Shape::Circle, self.dx, &platforms[behind..]);
        // Adding up thousands of steps would drift from where the game's scrolling puts things.
        body.x = (tick + 1) as f32 * self.dx;
        if step.hit.is_some() {
            return None;
        }
        Some(SearchState { tick: tick + 1, body })
    }
}
