//! Spawns pickups as they come into view, and applies each one that the player collects.

use crate::{Event, Pickup, PickupKind, Runner, Shape, ShapeMatch, SpawnKind};

impl Runner {
    pub(crate) fn spawn_pickups(&mut self) {
        while let Some(spawn) = self.terrain.take_spawn_in_view() {
            let kind = match spawn.kind {
                SpawnKind::Coin => PickupKind::Coin,
                SpawnKind::Gem => PickupKind::Gem,
                SpawnKind::RightShape => PickupKind::Shape(self.shape_state.shape),
                SpawnKind::WrongShape => PickupKind::Shape(self.shape_state.wrong_shape()),
            };
            self.pickups.push(Pickup::new(kind, spawn.x, spawn.y));
        }
    }

    /// How near the player must be to collect a pickup of this kind.
    pub fn reach(&self, kind: PickupKind) -> f32 {
        match kind {
            PickupKind::Shape(shape) if self.shape_state.classify(shape) == ShapeMatch::Wrong => {
                self.rules.wrong_shape_reach
            }
            PickupKind::Shape(_) | PickupKind::Coin | PickupKind::Gem => self.rules.reach,
        }
    }

    pub(crate) fn collect(&mut self, events: &mut Vec<Event>) {
        while let Some(index) = self
            .pickups
            .iter()
            .position(|pickup| pickup.distance(self.body.middle()) <= self.reach(pickup.kind))
        {
            let pickup = self.pickups.remove(index);
            let value = self.speed.coin_value(self.rules) * self.multiplier();
            let at = pickup.at();
            match pickup.kind {
                PickupKind::Coin => {
                    self.stats.coins += value;
                    events.push(Event::Coin { value, at });
                }
                PickupKind::Gem => {
                    self.stats.coins += self.rules.gem_value * value;
                    self.stats.gems += 1;
                    if let Some(run) = &mut self.course_run {
                        run.take_gem(self.distance as f32 + at[0], at[1]);
                    }
                    events.push(Event::Gem { value: self.rules.gem_value * value, at });
                }
                PickupKind::Shape(shape) => self.collect_shape(shape, at, events),
            }
        }
    }

    fn collect_shape(&mut self, shape: Shape, at: [f32; 2], events: &mut Vec<Event>) {
        match self.shape_state.classify(shape) {
            ShapeMatch::Right => {
                self.stats.right_shapes += 1;
                events.push(Event::RightShape { shape, bar: self.shape_state.bar + 1, at });
                if self.shape_state.fill() {
                    self.stats.transformations += 1;
                    self.speed.change(
                        self.rules,
                        -self.rules.transform_slowdown,
                        self.distance as f32,
                    );
                    events.push(Event::Transformed { from: shape, to: self.shape_state.shape });
                }
            }
            ShapeMatch::Harmless => events.push(Event::HarmlessShape { shape, at }),
            ShapeMatch::Wrong => {
                self.stats.wrong_shapes += 1;
                if self.is_at_top_speed() {
                    self.shape_state.bar = self.shape_state.bar.saturating_sub(1);
                }
                self.speed.change(self.rules, self.rules.wrong_shape_speedup, self.distance as f32);
                events.push(Event::WrongShape { shape, at });
                self.end_style_chain(events);
            }
        }
    }
}
