//! Plans an endless run through the worlds, one visit at a time. The plan depends only on the seed
//! and the setup, never on how the run is played.

use std::collections::VecDeque;

use quarters_rules::{Rng, Seed};

use crate::pattern::Pattern;
use crate::rules::{RouteRules, TierRole};
use crate::{Rules, Setup, Shape, World, WorldSet};

/// One stay in a world. Distances are from the start of the run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    pub world: World,
    pub start: f64,
    pub end: f64,
    pub fork: Option<Fork>,
}

/// A place where a second route opens to one shape's trick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fork {
    pub shape: Shape,
    /// Where its first obstacle is.
    pub start: f64,
    pub end: f64,
}

#[derive(Clone, Debug)]
pub struct Route {
    rules: &'static Rules,
    table: RouteRules,
    pub(crate) rng: Rng,
    open_worlds: &'static [World],
    /// The worlds that have yet to come before any comes again.
    worlds_left: Vec<World>,
    pub(crate) visited: WorldSet,
    /// The visit that the player is in, and the next.
    visits: VecDeque<Visit>,
    /// The patterns that are planned but not laid, each with the level ground after it.
    planned: VecDeque<(&'static Pattern, f32)>,
    /// Where the plan ends.
    pub(crate) distance: f64,
    /// For each pattern, how many others had been planned before its last turn.
    last_turns: Vec<Option<usize>>,
    turn: usize,
}

impl Route {
    /// The first pattern begins at `distance`. `None` under rules that have no worlds.
    pub fn new(rules: &'static Rules, setup: &Setup, seed: Seed, distance: f32) -> Option<Self> {
        let table = rules.route?;
        let open_worlds = &table.worlds[..setup.worlds.count()];
        let mut route = Self {
            rules,
            table,
            rng: seed.stream("worlds"),
            open_worlds,
            worlds_left: open_worlds.to_vec(),
            visited: WorldSet::default(),
            visits: VecDeque::new(),
            planned: VecDeque::new(),
            distance: distance.into(),
            last_turns: vec![None; rules.patterns().len()],
            turn: 0,
        };
        let first = setup.world.unwrap_or_else(|| route.pick_world());
        route.plan_visit(first);
        route.plan_next_visit();
        Some(route)
    }

    pub fn visit(&self) -> &Visit {
        &self.visits[0]
    }

    pub fn next_visit(&self) -> &Visit {
        &self.visits[1]
    }

    /// The fork that has been announced and not yet passed.
    pub fn fork_ahead(&self, distance: f64) -> Option<Fork> {
        let notice = f64::from(self.table.fork_notice);
        self.visit().fork.filter(|fork| (fork.start - notice..fork.end).contains(&distance))
    }

    /// Returns true if the player has crossed into the next world.
    pub fn follow(&mut self, distance: f64) -> bool {
        let has_crossed = distance >= self.visit().end;
        if has_crossed {
            self.visits.pop_front();
            self.plan_next_visit();
        }
        has_crossed
    }

    /// The next pattern to lay, and the level ground after it.
    pub fn take_pattern(&mut self) -> (&'static Pattern, f32) {
        if self.planned.is_empty() {
            self.plan_next_visit();
        }
        self.planned.pop_front().expect("a visit has patterns")
    }

    fn plan_next_visit(&mut self) {
        let world = self.pick_world();
        self.plan_visit(world);
    }

    fn pick_world(&mut self) -> World {
        if self.worlds_left.is_empty() {
            self.worlds_left = self.open_worlds.to_vec();
        }
        let last = self.visits.back().map(|visit| visit.world);
        loop {
            let world = self.rng.pick(&self.worlds_left);
            if Some(world) != last || self.worlds_left.len() == 1 {
                return world;
            }
        }
    }

    fn plan_visit(&mut self, world: World) {
        self.worlds_left.retain(|&left| left != world);
        let first_pattern = self.distance;
        if !self.visited.contains(world) {
            self.visited.insert(world);
            self.plan_pattern(TierRole::Lesson, world);
        }
        let mut fork = None;
        while self.distance < first_pattern + f64::from(self.table.visit_length) {
            if fork.is_none() && self.distance >= first_pattern + f64::from(self.table.fork_after) {
                let before = self.distance;
                let pattern = self.plan_pattern(TierRole::Fork, world);
                let start = before + f64::from(pattern.tier.run_up);
                fork = pattern.fork.map(|shape| Fork { shape, start, end: self.distance });
            } else {
                self.plan_pattern(TierRole::Random, world);
            }
        }
        let border = self.table.border_length;
        self.planned.back_mut().expect("a visit has patterns").1 = 2.0 * border;
        let start = self.visits.back().map_or(0.0, |visit| visit.end);
        self.visits.push_back(Visit { world, start, end: self.distance + f64::from(border), fork });
        self.distance += f64::from(2.0 * border);
    }

    fn plan_pattern(&mut self, role: TierRole, world: World) -> &'static Pattern {
        let patterns = self.rules.patterns();
        let weights: Vec<_> = (0..patterns.len()).map(|it| self.weight(it, role, world)).collect();
        let index = self.rng.weighted_index(weights.into_iter());
        let pattern = &patterns[index];
        self.last_turns[index] = Some(self.turn);
        self.turn += 1;
        self.distance += f64::from(pattern.layout.length);
        self.planned.push_back((pattern, 0.0));
        pattern
    }

    fn weight(&self, index: usize, role: TierRole, world: World) -> u32 {
        let pattern = &self.rules.patterns()[index];
        let is_own = pattern.worlds.contains(world);
        // A mechanic from another world is mixed in only once that world has shown it.
        let belongs =
            pattern.worlds.count() == 0 || is_own && self.visited.contains_all(pattern.worlds);
        let last_turn = self.last_turns[index];
        let is_recent =
            last_turn.is_some_and(|turn| self.turn - turn <= self.rules.patterns_between_repeats);
        if pattern.tier.role != role || !belongs || is_recent {
            return 0;
        }
        let mut weight = pattern.tier.weight_at(self.distance as f32);
        if is_own {
            weight *= self.table.own_pattern_weight;
        }
        if last_turn.is_none() {
            weight *= self.table.new_pattern_weight;
        }
        weight
    }
}
