//! The endless course. It scrolls past a player who stays at zero, so no position ever grows large.

use std::collections::VecDeque;

use quarters_rules::{Rng, Seed};

use crate::dimensions::{MARGIN, SIZE, VIEW_AHEAD, VIEW_BEHIND};
use crate::pattern::{Pattern, Role, Spot};
use crate::{Platform, Rules};

/// Which pattern comes next. It depends on the seed alone, never on how a run is played.
#[derive(Clone, Debug)]
pub struct Route {
    rules: &'static Rules,
    pub(crate) rng: Rng,
    /// Where the next pattern begins, from the start of the run.
    pub distance: f64,
    /// The last few, by their places in this version's list.
    pub(crate) recent: VecDeque<u8>,
}

impl Route {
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

#[derive(Clone, Debug)]
pub struct Course {
    pub platforms: Vec<Platform>,
    /// Those still out of sight.
    pub(crate) spots: VecDeque<Spot>,
    /// Where the next pattern will begin.
    pub(crate) end: f32,
    pub(crate) route: Route,
}

impl Course {
    pub fn new(rules: &'static Rules, seed: Seed, head_start: bool) -> Self {
        let flown = if head_start { rules.head_start.length } else { 0.0 };
        let coin = |x, y| Spot { role: Role::Coin, x, y };
        let in_the_air = (2..)
            .map(|n| n as f32 * rules.head_start.coin_gap)
            .take_while(|&x| x < flown)
            .map(|x| coin(x, rules.head_start.height + SIZE / 2.0));
        let on_the_ground = (0..rules.opening_coins).rev().map(|n| {
            coin(flown + rules.opening_length - f32::from(n) * rules.opening_coin_gap, SIZE / 2.0)
        });
        let end = flown + rules.opening_length;
        let spots = in_the_air.chain(on_the_ground).collect();
        Self { platforms: Vec::new(), spots, end, route: Route::new(rules, seed, end) }
    }

    pub fn scroll(&mut self, run: f32) {
        self.end -= run;
        self.spots.iter_mut().for_each(|spot| spot.x -= run);
        self.platforms.retain_mut(|platform| {
            *platform = platform.moved(-run);
            platform.right > -VIEW_BEHIND - MARGIN
        });
        if self.end < VIEW_AHEAD + MARGIN {
            let pattern = self.route.next();
            self.platforms
                .extend(pattern.platforms.iter().map(|platform| platform.moved(self.end)));
            self.spots
                .extend(pattern.spots.iter().map(|&spot| Spot { x: spot.x + self.end, ..spot }));
            self.end += pattern.length;
        }
    }

    pub fn take_spot_in_sight(&mut self) -> Option<Spot> {
        self.spots.pop_front_if(|spot| spot.x < VIEW_AHEAD + MARGIN)
    }
}
