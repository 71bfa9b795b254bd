//! Walking, climbing and falling, for a player who holds no block.

use crate::dimensions::speed;
use crate::event::SeatEvents;
use crate::{Direction, Motion, Player, SeatEvent, Tower};

impl Player {
    pub(crate) fn walk(&mut self, tower: &Tower, events: &mut SeatEvents) {
        self.stay_on_top(tower);
        let underfoot = &tower[self.column()];
        if underfoot.is_rising() && self.y.now == underfoot.surface() {
            self.motion = Motion::Riding;
            return;
        }

        let vaulting = matches!(self.motion, Motion::Vaulting { .. });
        let heading = if vaulting { Some(self.facing) } else { self.input_buffer.input.heading };
        self.facing = heading.unwrap_or(self.facing);
        if let Some(direction) = heading {
            let free_space = self.free_space(direction, tower);
            if free_space <= 0 {
                self.climb(direction, tower, events);
                return;
            }
            self.x.now += direction.sign() * free_space.min(speed(tower.rules.walk_time));
        } else {
            self.step_clear_of_walls(tower);
        }
        if !self.is_mid_vault(tower) {
            let at_rest = if heading.is_some() { Motion::Walking } else { Motion::Standing };
            self.motion = self.fall(tower, events).unwrap_or(at_rest);
        }
    }

    /// Drops toward the block underfoot, and gives `Falling` unless it has been reached.
    pub(crate) fn fall(&mut self, tower: &Tower, events: &mut SeatEvents) -> Option<Motion> {
        let floor = tower[self.column()].surface();
        self.y.now = (self.y.now - speed(tower.rules.fall_time)).max(floor);
        if self.y.now > floor {
            return Some(Motion::Falling);
        }
        if self.motion == Motion::Falling {
            events.push(SeatEvent::Landed);
        }
        None
    }

    /// How far the player can walk before touching a wall.
    fn free_space(&self, direction: Direction, tower: &Tower) -> i32 {
        let walled = tower[self.column().next(direction)].surface() > self.y.now;
        if walled { self.gap(direction) - tower.rules.player_half_width } else { i32::MAX }
    }

    fn climb(&mut self, direction: Direction, tower: &Tower, events: &mut SeatEvents) {
        if self.motion != Motion::Climbing {
            events.push(SeatEvent::Climbed);
        }
        let onto = self.column().next(direction);
        let top = tower[onto].surface();
        self.y.now = (self.y.now + speed(tower.rules.climb_time)).min(top);
        self.motion = if self.y.now < top { Motion::Climbing } else { Motion::Vaulting { onto } };
    }

    fn is_mid_vault(&self, tower: &Tower) -> bool {
        let Motion::Vaulting { onto } = self.motion else { return false };
        self.column() != onto || self.gap(self.facing.opposite()) < tower.rules.player_half_width
    }

    /// Stepping off a ledge leaves the player overlapping its wall, so this pushes them out.
    fn step_clear_of_walls(&mut self, tower: &Tower) {
        let step = speed(tower.rules.walk_time);
        for direction in Direction::BOTH {
            self.x.now += direction.sign() * self.free_space(direction, tower).clamp(-step, 0);
        }
    }
}
