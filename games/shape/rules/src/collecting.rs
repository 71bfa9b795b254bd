//! Pickups coming into view, and what taking one does.

use crate::pattern::Role;
use crate::{Event, Pickup, Prize, Runner, Shape, Verdict};

impl Runner {
    pub(crate) fn reveal_pickups(&mut self) {
        while let Some(spot) = self.course.take_spot_in_sight() {
            let prize = match spot.role {
                Role::Coin => Prize::Coin,
                Role::Gem => Prize::Gem,
                Role::RightShape => Prize::Shape(self.power.shape),
                Role::WrongShape => Prize::Shape(self.power.wrong_shape()),
            };
            self.pickups.push(Pickup::new(prize, spot.x, spot.y));
        }
    }

    pub(crate) fn reach(&self, prize: Prize) -> f32 {
        match prize {
            Prize::Shape(shape) if self.power.judge(shape) == Verdict::Wrong => {
                self.rules.wrong_shape_reach
            }
            Prize::Shape(_) | Prize::Coin | Prize::Gem => self.rules.reach,
        }
    }

    pub(crate) fn collect(&mut self, events: &mut Vec<Event>) {
        while let Some(index) = self
            .pickups
            .iter()
            .position(|pickup| pickup.distance(self.body.middle()) <= self.reach(pickup.prize))
        {
            let pickup = self.pickups.remove(index);
            let (worth, at) = (self.pace.coin_worth(self.rules), pickup.at());
            match pickup.prize {
                Prize::Coin => {
                    self.tally.coins += worth;
                    events.push(Event::Coin { worth, at });
                }
                Prize::Gem => {
                    self.tally.coins += self.rules.gem_worth * worth;
                    self.tally.gems += 1;
                    events.push(Event::Gem { worth: self.rules.gem_worth * worth, at });
                }
                Prize::Shape(shape) => self.collect_shape(shape, at, events),
            }
        }
    }

    fn collect_shape(&mut self, shape: Shape, at: [f32; 2], events: &mut Vec<Event>) {
        match self.power.judge(shape) {
            Verdict::Right => {
                self.tally.right_shapes += 1;
                events.push(Event::RightShape { shape, bar: self.power.bar + 1, at });
                if self.power.fill() {
                    self.tally.transformations += 1;
                    self.pace.change(
                        self.rules,
                        -self.rules.transform_slowdown,
                        self.distance as f32,
                    );
                    events.push(Event::Transformed { from: shape, to: self.power.shape });
                }
            }
            Verdict::Harmless => events.push(Event::HarmlessShape { shape, at }),
            Verdict::Wrong => {
                self.tally.wrong_shapes += 1;
                self.power.bar = self.power.bar.saturating_sub(u8::from(self.is_at_top_speed()));
                self.pace.change(self.rules, self.rules.wrong_shape_speedup, self.distance as f32);
                events.push(Event::WrongShape { shape, at });
            }
        }
    }
}
