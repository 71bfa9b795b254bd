//! Throwing snowballs at pits, jumping, and the energy that both cost. Also using the shield and
//! the super item, and the coins and jump unlock that putting out pits earns.

use quarters_rules::{TICKS_PER_SECOND, Ticks};

use crate::dimensions::SEGMENTS_AHEAD;
use crate::{
    Entity, EntityId, EntityKind, Event, Fire, Hazard, Input, Item, Move, Refusal, Snowball,
};

/// What throws and jumps are paid for with. Crystals refill it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Energy(pub u8);

impl Energy {
    pub(crate) fn gain(&mut self, amount: u8, full: u8) {
        self.0 = (self.0 + amount).min(full);
    }

    /// Returns false, and spends nothing, if there is too little.
    fn spend(&mut self, cost: u8) -> bool {
        if self.0 < cost {
            return false;
        }
        self.0 -= cost;
        true
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Jump {
    pub is_unlocked: bool,
    /// A row of crystals makes the next jump cost no energy.
    pub is_free: bool,
    /// The time until the ball lands.
    pub in_air: Ticks,
    /// Whether the ball was thrown by a ramp, a cliff or a geyser.
    pub is_high: bool,
}

/// A snowball on its way from a snowman to a pit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Throw {
    pub pit: EntityId,
    pub snowman: Option<EntityId>,
    /// The length of the whole flight.
    pub time: Ticks,
    /// The time until the snowball lands.
    pub left: Ticks,
}

impl Snowball {
    pub(crate) fn use_abilities(&mut self, input: Input, events: &mut Vec<Event>) {
        if let Some(item) = input.item
            && self.can_use(item)
        {
            *self.items.count_mut(item) -= 1;
            match item {
                Item::Shield => self.ball.shield = self.rules.shield_hits,
                Item::Super => self.super_left = self.rules.super_time,
            }
            events.push(Event::Used(item));
        }
        if input.jump && self.jump.in_air.is_zero() {
            events.push(self.take_off());
        }
        if let Some(pit) =
            input.throw.and_then(|id| self.in_reach(id)).filter(|pit| self.can_throw_at(pit))
        {
            events.push(self.throw_at(pit));
        }
        self.use_second_ball(input, events);
    }

    /// An item that is already active cannot be used, so a second press wastes nothing.
    pub fn can_use(&self, item: Item) -> bool {
        let is_active = match item {
            Item::Shield => self.ball.shield > 0,
            Item::Super => self.is_super(),
        };
        self.items.count(item) > 0 && !is_active
    }

    pub fn can_jump(&self) -> bool {
        self.jump.is_unlocked && (self.jump.is_free || self.energy >= Energy(self.rules.jump_cost))
    }

    pub fn is_super(&self) -> bool {
        !self.super_left.is_zero()
    }

    /// Whether this is a burning pit that is near enough, whatever the energy.
    pub fn can_throw_at(&self, pit: &Entity) -> bool {
        let is_near = self
            .rules
            .mountain
            .is_none_or(|it| self.seconds_until(pit.segment) <= it.throw_seconds);
        pit.can_be_thrown_at() && is_near
    }

    /// Throws the ball high enough to clear anything, at no cost.
    pub(crate) fn launch(&mut self, events: &mut Vec<Event>) {
        let Some(mountain) = self.rules.mountain else { return };
        self.jump.in_air = mountain.high_jump_time;
        self.jump.is_high = true;
        self.cleared_in_jump = 0;
        self.stats.launches += 1;
        events.push(Event::Launched);
    }

    pub(crate) fn in_reach(&self, id: EntityId) -> Option<Entity> {
        let is_in_reach = |entity: &Entity| {
            self.entities.is_ahead(id) && entity.segment <= self.position.segment + SEGMENTS_AHEAD
        };
        self.entities.get(id).copied().filter(is_in_reach)
    }

    fn take_off(&mut self) -> Event {
        if !self.jump.is_unlocked {
            return Event::Refused(Refusal::JumpLocked);
        }
        if self.jump.is_free {
            self.jump.is_free = false;
        } else if !self.energy.spend(self.rules.jump_cost) {
            return Event::Refused(Refusal::NoEnergy);
        }
        self.jump.in_air = self.rules.jump_time;
        self.cleared_in_jump = 0;
        Event::Jumped
    }

    fn throw_at(&mut self, pit: Entity) -> Event {
        if !self.energy.spend(self.rules.throw_cost) {
            return Event::Refused(Refusal::NoEnergy);
        }
        let arrives = Ticks((self.seconds_until(pit.segment) * TICKS_PER_SECOND as f32) as u32);
        let time = arrives
            .saturating_sub(self.rules.throw_lead)
            .clamp(self.rules.min_throw_time, self.rules.throw_time);
        let snowman =
            self.entities.ahead().find(|it| it.kind == EntityKind::Snowman && it.id > pit.id);
        self.throws.push(Throw { pit: pit.id, snowman: snowman.map(|it| it.id), time, left: time });
        self.set_fire(pit.id, Fire::Targeted);
        Event::Threw
    }

    fn set_fire(&mut self, pit: EntityId, fire: Fire) -> Option<Entity> {
        let pit = self.entities.get_mut(pit).filter(|pit| !pit.is_gone)?;
        pit.kind = EntityKind::Hazard(Hazard::Pit(fire));
        Some(*pit)
    }

    pub(crate) fn land_throws(&mut self, events: &mut Vec<Event>) {
        for throw in &mut self.throws {
            throw.left.count_down();
        }
        while let Some(index) = self.throws.iter().position(|throw| throw.left.is_zero()) {
            let pit = self.throws.remove(index).pit;
            let Some(entity) = self.set_fire(pit, Fire::Out) else { continue };
            self.streak += 1;
            let coins = self.streak.min(self.rules.max_streak_coins);
            self.stats.coins += coins;
            self.stats.pits_out += 1;
            self.stats.best_streak = self.stats.best_streak.max(self.streak);
            events.push(Event::PutOut { entity, streak: self.streak, coins });
            if self.is_alive() {
                self.add_to_combo(Move::PutOut, events);
            }
            if !self.jump.is_unlocked && self.stats.pits_out >= self.rules.pits_to_unlock_jump {
                self.jump.is_unlocked = true;
                events.push(Event::JumpUnlocked);
            }
        }
    }
}
