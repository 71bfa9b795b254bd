//! What happens when the ball reaches a thing.

use crate::rules::Crushing;
use crate::{Event, Hazard, Kind, Phase, Snowball, Thing};

impl Snowball {
    pub(crate) fn meet_things(&mut self, events: &mut Vec<Event>) {
        while let Some(thing) = self.field.meet(self.place.moved(self.ball.front()).segment) {
            let apart = (thing.x - self.ball.x.now).abs();
            match (thing.threat(), thing.kind) {
                (Some(hazard), _) if apart < self.ball.clearance_from(hazard) => {
                    events.extend(self.meet_hazard(thing, hazard));
                }
                (_, Kind::Band) => events.extend(self.collect(thing)),
                _ if apart < self.ball.radius() + self.rules.pickup_reach => {
                    events.extend(self.collect(thing));
                }
                _ => {}
            }
        }
    }

    fn collect(&mut self, thing: Thing) -> Option<Event> {
        let event = match thing.kind {
            Kind::Coin | Kind::Hoard => {
                let worth = if thing.kind == Kind::Hoard { self.rules.hoard_coins } else { 1 };
                self.tally.coins += worth;
                self.tally.hoards += u32::from(thing.kind == Kind::Hoard);
                Event::Coin { thing, worth }
            }
            Kind::Crystal => {
                self.energy.gain(self.rules.crystal_energy, self.rules.full_energy);
                self.tally.crystals += 1;
                Event::Crystal(thing)
            }
            Kind::Band => {
                self.jump.is_free = true;
                Event::Band
            }
            Kind::Hazard(_) | Kind::Snowman => return None,
        };
        self.field.remove(thing.id);
        Some(event)
    }

    fn meet_hazard(&mut self, thing: Thing, hazard: Hazard) -> Option<Event> {
        let rules = self.rules.hazard(hazard);
        if !self.jump.in_air.is_zero() && rules.can_be_jumped {
            self.cleared_in_jump += 1;
            self.tally.most_cleared = self.tally.most_cleared.max(self.cleared_in_jump);
            self.tally.traps_jumped += u32::from(hazard == Hazard::Trap);
            self.tally.pits_jumped += u32::from(matches!(hazard, Hazard::Pit(_)));
            return Some(Event::Cleared(thing));
        }
        if let Some(Crushing { coins, .. }) = rules.crushing
            && self.ball.crushes(hazard)
        {
            self.ball.pending_growth += self.rules.crush_growth;
            self.field.remove(thing.id);
            self.tally.coins += coins;
            *match hazard {
                Hazard::Rock => &mut self.tally.rocks,
                Hazard::Tree => &mut self.tally.trees,
                _ => &mut self.tally.cabins,
            } += 1;
            return Some(Event::Crushed { thing, coins });
        }
        if !self.ball.safety.is_zero() {
            return None;
        }
        if rules.crushing.is_some() {
            self.field.remove(thing.id);
        }
        self.ball.safety = self.rules.safety_time;
        self.phase = Phase::HitPause(self.rules.hit_pause);
        if let Some(left) = self.ball.shield.checked_sub(1) {
            self.ball.shield = left;
            return Some(Event::Blocked { thing, left });
        }
        self.ball.size *= 1.0 - rules.harm;
        (self.streak, self.hurt_at) = (0, self.place.segment);
        Some(Event::Hurt(thing))
    }
}
