//! The endless course. It scrolls past a player who stays at zero, so no position ever grows large.

use std::collections::VecDeque;

use quarters_rules::{Rng, Seed};
use serde::Serialize;

use crate::Platform;
use crate::pattern::{PATTERNS, Pattern, Role, Spot};
use crate::tuning::*;

/// Things exist this far beyond each edge of the view, so that none is seen to come or go.
pub const MARGIN: f32 = 1.5;
/// A pattern does not come again until this many others have.
const REMEMBERED: usize = 6;

/// Which pattern comes next. It depends on the seed alone, never on how a run is played.
#[derive(Clone, Debug, Serialize)]
pub struct Route {
    rng: Rng,
    /// Where the next pattern begins, from the start of the run.
    pub distance: f64,
    recent: VecDeque<u8>,
}

impl Route {
    pub fn new(seed: Seed, distance: f32) -> Self {
        Self { rng: seed.stream("route"), distance: distance.into(), recent: VecDeque::new() }
    }

    pub fn next(&mut self) -> &'static Pattern {
        let weight = |(index, pattern): (u8, &Pattern)| {
            let is_fresh = !self.recent.contains(&index);
            u32::from(is_fresh) * pattern.tier.weight_at(self.distance as f32)
        };
        let weights = || (0..).zip(PATTERNS.iter()).map(weight);
        let mut ticket = self.rng.below(weights().sum());
        let is_drawn = |weight| ticket.checked_sub(weight).map(|rest| ticket = rest).is_none();
        let index = weights().position(is_drawn).expect("a ticket is below the total");

        self.recent.truncate(REMEMBERED - 1);
        self.recent.push_front(index as u8);
        self.distance += f64::from(PATTERNS[index].length);
        &PATTERNS[index]
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Course {
    pub platforms: Vec<Platform>,
    /// Those still out of sight.
    pub(crate) spots: VecDeque<Spot>,
    /// Where the next pattern will begin.
    pub(crate) end: f32,
    route: Route,
}

impl Course {
    pub fn new(seed: Seed, head_start: bool) -> Self {
        let flown = if head_start { HEAD_START_LENGTH } else { 0.0 };
        let coin = |x, y| Spot { role: Role::Coin, x, y };
        let in_the_air = (2..)
            .map(|n| n as f32 * HEAD_START_COIN_GAP)
            .take_while(|&x| x < flown)
            .map(|x| coin(x, HEAD_START_HEIGHT + SIZE / 2.0));
        let on_the_ground = (0..OPENING_COINS)
            .rev()
            .map(|n| coin(flown + OPENING_LENGTH - f32::from(n) * 2.0 * SIZE, SIZE / 2.0));
        let end = flown + OPENING_LENGTH;
        let spots = in_the_air.chain(on_the_ground).collect();
        Self { platforms: Vec::new(), spots, end, route: Route::new(seed, end) }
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
