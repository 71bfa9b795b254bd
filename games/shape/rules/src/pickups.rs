//! Coins, gems and shapes that are in view, and how the magnet moves them.

use quarters_rules::{Ticks, Tracked};

use crate::{Rules, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickupKind {
    Coin,
    /// A gem is worth several coins, and only a trick reaches it.
    Gem,
    Shape(Shape),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    pub kind: PickupKind,
    pub x: Tracked<f32>,
    pub y: Tracked<f32>,
    /// Whether the magnet moved it in the last tick.
    pub is_pulled: bool,
}

impl Pickup {
    pub fn new(kind: PickupKind, x: f32, y: f32) -> Self {
        Self { kind, x: Tracked::at(x), y: Tracked::at(y), is_pulled: false }
    }

    pub fn at(&self) -> [f32; 2] {
        [self.x.now, self.y.now]
    }

    /// The distance from the middle of a player at height `player_y`.
    pub fn distance(&self, player_y: f32) -> f32 {
        let across = self.x.now;
        let up = self.y.now - player_y;
        (across * across + up * up).sqrt()
    }

    /// Scrolls by `dx`, unless it is a coin within the magnet's radius.
    pub(crate) fn scroll_or_attract(
        &mut self,
        rules: &Rules,
        dx: f32,
        player_y: f32,
        magnet: Option<f32>,
    ) {
        let distance = self.distance(player_y);
        let is_coin = !matches!(self.kind, PickupKind::Shape(_));
        self.is_pulled = is_coin && magnet.is_some_and(|radius| distance <= radius);
        if self.is_pulled {
            let fraction = (rules.magnet_speed * Ticks::ONE.as_seconds() / distance).min(1.0);
            self.x.now -= fraction * self.x.now;
            self.y.now += fraction * (player_y - self.y.now);
        } else {
            self.x.now -= dx;
        }
    }
}
