//! Generates the endless course by picking patterns at random, and scrolls its platforms and pickup
//! spawns. The player stays at zero, so no position grows large.

use std::collections::VecDeque;

use quarters_rules::{Rng, Seed};

use crate::dimensions::{MARGIN, SIZE, VIEW_AHEAD, VIEW_BEHIND};
use crate::pattern::{Pattern, PickupSpawn, SpawnKind};
use crate::{Platform, Rules};

/// Picks each next pattern. The choice depends only on the seed, never on how a run is played.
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
        self.distance += f64::from(patterns[index].length);
        &patterns[index]
    }
}

/// The platforms and pickup spawns near the player.
#[derive(Clone, Debug)]
pub struct Terrain {
    pub platforms: Vec<Platform>,
    /// The pickups that are not yet in view.
    pub(crate) spawns: VecDeque<PickupSpawn>,
    /// Where the next pattern will begin.
    pub(crate) end: f32,
    pub(crate) picker: PatternPicker,
}

impl Terrain {
    pub fn new(rules: &'static Rules, seed: Seed, head_start: bool) -> Self {
        let flown = if head_start { rules.head_start.length } else { 0.0 };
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
        Self { platforms: Vec::new(), spawns, end, picker: PatternPicker::new(rules, seed, end) }
    }

    pub fn scroll(&mut self, dx: f32) {
        self.end -= dx;
        for spawn in &mut self.spawns {
            spawn.x -= dx;
        }
        self.platforms.retain_mut(|platform| {
            *platform = platform.moved(-dx);
            platform.right > -VIEW_BEHIND - MARGIN
        });
        if self.end < VIEW_AHEAD + MARGIN {
            let pattern = self.picker.next();
            self.platforms
                .extend(pattern.platforms.iter().map(|platform| platform.moved(self.end)));
            self.spawns.extend(
                pattern.spawns.iter().map(|&spawn| PickupSpawn { x: spawn.x + self.end, ..spawn }),
            );
            self.end += pattern.length;
        }
    }

    pub fn take_spawn_in_view(&mut self) -> Option<PickupSpawn> {
        self.spawns.pop_front_if(|spawn| spawn.x < VIEW_AHEAD + MARGIN)
    }
}
