//! The chase: the yeti follows the ball for a while, and then the larger of the two wins.

use crate::{Event, Hazard, Snowball, Thing};

const YETI: Hazard = Hazard::Other(Thing::Yeti);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chase {
    pub start: i64,
    /// Where the yeti catches up.
    pub end: i64,
    pub size_at_start: f32,
    /// A ball of this size rolls the yeti up. A smaller one is bitten.
    pub size_needed: f32,
}

impl Snowball {
    pub(crate) fn begin_chase(&mut self, events: &mut Vec<Event>) {
        let Some(mountain) = self.rules.mountain else { return };
        let (start, size) = (self.position.segment, self.ball.size);
        let always_enough = self.rules.crushing_size(YETI).unwrap_or(f32::MAX);
        self.chase = Some(Chase {
            start,
            end: self.rules.segment_after(start, mountain.chase.seconds),
            size_at_start: size,
            size_needed: (size + mountain.chase.growth_needed / size).min(always_enough),
        });
        events.push(Event::ChaseBegan);
    }

    pub(crate) fn follow_chase(&mut self, events: &mut Vec<Event>) {
        let here = self.position.segment;
        let Some(chase) = self.chase.take_if(|chase| here >= chase.end) else { return };
        if self.ball.size >= chase.size_needed {
            let coins = self.roll_up(YETI, events);
            events.push(Event::ChaseWon { coins });
        } else if self.ball.invulnerable.is_zero() {
            self.ball.invulnerable = self.rules.invulnerable_time;
            if let Some(left) = self.ball.shield.checked_sub(1) {
                self.ball.shield = left;
            } else {
                self.take_damage(YETI, events);
            }
            events.push(Event::Bitten);
        }
    }
}
