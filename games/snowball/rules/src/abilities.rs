//! Throwing, jumping and the store's items.

use quarters_rules::{TICKS_PER_SECOND, Ticks};

use crate::dimensions::SIGHT;
use crate::{Event, Fire, Hazard, Input, Item, Kind, Refusal, Snowball, Thing, ThingId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Energy(pub u8);

impl Energy {
    pub(crate) fn gain(&mut self, amount: u8, full: u8) {
        self.0 = (self.0 + amount).min(full);
    }

    /// False if there is too little.
    fn spend(&mut self, cost: u8) -> bool {
        self.0.checked_sub(cost).map(|left| self.0 = left).is_some()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Jump {
    pub is_unlocked: bool,
    pub is_free: bool,
    /// Until it lands.
    pub in_air: Ticks,
}

/// A snowball on its way from a snowman to a pit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Throw {
    pub pit: ThingId,
    pub snowman: Option<ThingId>,
    pub time: Ticks,
    pub left: Ticks,
}

impl Snowball {
    pub(crate) fn use_abilities(&mut self, input: Input, events: &mut Vec<Event>) {
        if let Some(item) = input.item.filter(|&item| self.can_use(item)) {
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
            input.throw.and_then(|id| self.in_reach(id)).filter(Thing::can_be_thrown_at)
        {
            events.push(self.throw_at(pit));
        }
        self.second_ball = input.second_ball.filter(|_| self.is_super());
        let touched = input.smash.and_then(|id| self.in_reach(id));
        if let Some(thing) = touched.filter(|thing| self.is_super() && thing.threat().is_some()) {
            self.field.remove(thing.id);
            self.tally.smashed += 1;
            self.tally.coins += self.rules.smash_coins;
            events.push(Event::Smashed(thing));
        }
    }

    /// An item that is already at work is not wasted by a second press.
    pub fn can_use(&self, item: Item) -> bool {
        let is_at_work = match item {
            Item::Shield => self.ball.shield > 0,
            Item::Super => self.is_super(),
        };
        self.items.count(item) > 0 && !is_at_work
    }

    pub fn can_jump(&self) -> bool {
        self.jump.is_unlocked && (self.jump.is_free || self.energy >= Energy(self.rules.jump_cost))
    }

    pub fn is_super(&self) -> bool {
        !self.super_left.is_zero()
    }

    fn in_reach(&self, id: ThingId) -> Option<Thing> {
        let is_in_reach =
            |thing: &Thing| self.field.is_ahead(id) && thing.segment <= self.place.segment + SIGHT;
        self.field.get(id).copied().filter(is_in_reach)
    }

    fn take_off(&mut self) -> Event {
        if !self.jump.is_unlocked {
            return Event::Refused(Refusal::JumpLocked);
        }
        if !std::mem::take(&mut self.jump.is_free) && !self.energy.spend(self.rules.jump_cost) {
            return Event::Refused(Refusal::NoEnergy);
        }
        self.jump.in_air = self.rules.jump_time;
        self.cleared_in_jump = 0;
        Event::Jumped
    }

    fn throw_at(&mut self, pit: Thing) -> Event {
        if !self.energy.spend(self.rules.throw_cost) {
            return Event::Refused(Refusal::NoEnergy);
        }
        let arrives = Ticks((self.seconds_until(pit.segment) * TICKS_PER_SECOND as f32) as u32);
        let time = arrives
            .saturating_sub(self.rules.throw_lead)
            .clamp(self.rules.min_throw_time, self.rules.throw_time);
        let snowman = self.field.ahead().find(|it| it.kind == Kind::Snowman && it.id > pit.id);
        self.throws.push(Throw { pit: pit.id, snowman: snowman.map(|it| it.id), time, left: time });
        self.set_fire(pit.id, Fire::Targeted);
        Event::Threw
    }

    fn set_fire(&mut self, pit: ThingId, fire: Fire) -> Option<Thing> {
        let pit = self.field.get_mut(pit).filter(|pit| !pit.is_gone)?;
        pit.kind = Kind::Hazard(Hazard::Pit(fire));
        Some(*pit)
    }

    pub(crate) fn land_throws(&mut self, events: &mut Vec<Event>) {
        self.throws.iter_mut().for_each(|throw| _ = throw.left.count_down());
        while let Some(index) = self.throws.iter().position(|throw| throw.left.is_zero()) {
            let pit = self.throws.remove(index).pit;
            let Some(thing) = self.set_fire(pit, Fire::Out) else { continue };
            self.streak += 1;
            let coins = self.streak.min(self.rules.max_streak_coins);
            self.tally.coins += coins;
            self.tally.pits_out += 1;
            self.tally.best_streak = self.tally.best_streak.max(self.streak);
            events.push(Event::PutOut { thing, streak: self.streak, coins });
            if !self.jump.is_unlocked && self.tally.pits_out >= self.rules.pits_to_unlock_jump {
                self.jump.is_unlocked = true;
                events.push(Event::JumpUnlocked);
            }
        }
    }
}
