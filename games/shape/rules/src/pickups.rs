//! Coins and shapes on the screen, and the magnet.

use quarters_rules::{Ticks, Tracked};

use crate::{Rules, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Coin,
    /// Several coins in one, where only a trick reaches.
    Gem,
    Shape(Shape),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    pub prize: Prize,
    pub x: Tracked<f32>,
    pub y: Tracked<f32>,
    /// Whether the magnet moved it in the last tick.
    pub is_pulled: bool,
}

impl Pickup {
    pub fn new(prize: Prize, x: f32, y: f32) -> Self {
        Self { prize, x: Tracked::at(x), y: Tracked::at(y), is_pulled: false }
    }

    pub fn at(&self) -> [f32; 2] {
        [self.x.now, self.y.now]
    }

    /// From the middle of a player at this height.
    pub fn distance(&self, player: f32) -> f32 {
        let (across, up) = (self.x.now, self.y.now - player);
        (across * across + up * up).sqrt()
    }

    /// Scrolls by `run`, unless it is a coin within the magnet's radius.
    pub(crate) fn travel(&mut self, rules: &Rules, run: f32, player: f32, magnet: Option<f32>) {
        let distance = self.distance(player);
        let is_coin = !matches!(self.prize, Prize::Shape(_));
        self.is_pulled = is_coin && magnet.is_some_and(|radius| distance <= radius);
        if self.is_pulled {
            let part = (rules.magnet_speed * Ticks::ONE.as_seconds() / distance).min(1.0);
            self.x.now -= part * self.x.now;
            self.y.now += part * (player - self.y.now);
        } else {
            self.x.now -= run;
        }
    }
}
