//! Lays the endless course pattern by pattern, and scrolls its obstacles and pickup spawns. The
//! player stays at zero, so no position grows large.

use std::collections::VecDeque;

use quarters_rules::{Rng, Seed};

use crate::dimensions::{MARGIN, SIZE, VIEW_AHEAD, VIEW_BEHIND};
use crate::pattern::Pattern;
use crate::route::Route;
use crate::{Obstacles, PickupSpawn, Rules, Setup, SpawnKind};

/// Picks each next pattern, under rules that have no worlds. The choice depends only on the seed.
#[derive(Clone, Debug)]
pub struct PatternPicker {
    rules: &'static Rules,
    pub(crate) rng: Rng,
    /// Where the next pattern begins, from the start of the run.
    pub distance: f64,
    /// The indices of the last few patterns, newest first.
    pub(crate) recent: VecDeque<u8>,
}

impl PatternPicker {
    pub fn new(rules: &'static Rules, seed: Seed, distance: f32) -> Self {
        Self {
            rules,
            rng: seed.stream("route"),
            distance: distance.into(),
            recent: VecDeque::new(),
        }
    }

    pub fn next(&mut self) -> &'static Pattern {
        let patterns = self.rules.patterns();
        let weights = (0..).zip(patterns).map(|(index, pattern)| {
            let is_fresh = !self.recent.contains(&index);
            if is_fresh { pattern.tier.weight_at(self.distance as f32) } else { 0 }
        });
        let index = self.rng.weighted_index(weights);

        self.recent.truncate(self.rules.patterns_between_repeats - 1);
        self.recent.push_front(index as u8);
        self.distance += f64::from(patterns[index].layout.length);
        &patterns[index]
    }
}

/// The obstacles and pickup spawns near the player.
#[derive(Clone, Debug)]
pub struct Terrain {
    pub obstacles: Obstacles,
    /// The pickups that are not yet in view.
    pub(crate) spawns: VecDeque<PickupSpawn>,
    /// Where the next pattern will begin.
    pub(crate) end: f32,
    pub(crate) picker: PatternPicker,
    /// It takes the place of `picker` under rules that have worlds.
    pub(crate) route: Option<Route>,
}

impl Terrain {
    pub fn new(rules: &'static Rules, setup: &Setup, seed: Seed) -> Self {
        let flown = setup.head_start_length(rules);
        let end = flown + rules.opening_length;
        let mut spawns = VecDeque::new();
        // Coins line the path of the head start, and then the ground before the first pattern.
        for n in 2.. {
            let x = n as f32 * rules.head_start.coin_gap;
            if x >= flown {
                break;
            }
            spawns.push_back(PickupSpawn {
                kind: SpawnKind::Coin,
                x,
                y: rules.head_start.height + SIZE / 2.0,
            });
        }
        for n in (0..rules.opening_coins).rev() {
            let x = end - f32::from(n) * rules.opening_coin_gap;
            spawns.push_back(PickupSpawn { kind: SpawnKind::Coin, x, y: SIZE / 2.0 });
        }
        Self {
            obstacles: Obstacles::default(),
            spawns,
            end,
            picker: PatternPicker::new(rules, seed, end),
            route: Route::new(rules, setup, seed, end),
        }
    }

    /// Level ground on which no pattern is ever laid.
    pub fn empty(rules: &'static Rules, seed: Seed) -> Self {
        Self {
            obstacles: Obstacles::default(),
            spawns: VecDeque::new(),
            end: f32::MAX,
            picker: PatternPicker::new(rules, seed, 0.0),
            route: None,
        }
    }

    pub fn scroll(&mut self, dx: f32) {
        self.end -= dx;
        for spawn in &mut self.spawns {
            spawn.x -= dx;
        }
        self.obstacles.scroll(-dx, -VIEW_BEHIND - MARGIN);
        if self.end < VIEW_AHEAD + MARGIN {
            let (Pattern { layout, .. }, ground_after) = match &mut self.route {
                Some(route) => route.take_pattern(),
                None => (self.picker.next(), 0.0),
            };
            self.obstacles.append(&layout.obstacles, self.end);
            self.spawns.extend(
                layout.spawns.iter().map(|&spawn| PickupSpawn { x: spawn.x + self.end, ..spawn }),
            );
            self.end += layout.length + ground_after;
        }
    }

    pub fn take_spawn_in_view(&mut self) -> Option<PickupSpawn> {
        self.spawns.pop_front_if(|spawn| spawn.x < VIEW_AHEAD + MARGIN)
    }
}
