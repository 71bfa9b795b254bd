//! Collisions: what happens when the ball reaches a pickup or a hazard.

use crate::rules::Crushing;
use crate::{Entity, EntityKind, Event, Hazard, Phase, Snowball};

impl Snowball {
    pub(crate) fn handle_collisions(&mut self, events: &mut Vec<Event>) {
        while let Some(entity) =
            self.entities.take_reached(self.position.moved(self.ball.front()).segment)
        {
            let apart = (entity.x - self.ball.x.now).abs();
            let event = if let Some(hazard) = entity.threat()
                && apart < self.ball.clearance_from(hazard)
            {
                self.hit_hazard(entity, hazard)
            } else if entity.kind == EntityKind::CrystalRow
                || apart < self.ball.radius() + self.rules.pickup_reach
            {
                self.collect(entity)
            } else {
                None
            };
            if let Some(event) = event {
                events.push(event);
            }
        }
    }

    fn collect(&mut self, entity: Entity) -> Option<Event> {
        let event = match entity.kind {
            EntityKind::Coin | EntityKind::CoinPile => {
                let value = if entity.kind == EntityKind::CoinPile {
                    self.rules.coin_pile_value
                } else {
                    1
                };
                self.stats.coins += value;
                self.stats.coin_piles += u32::from(entity.kind == EntityKind::CoinPile);
                Event::Coin { entity, value }
            }
            EntityKind::Crystal => {
                self.energy.gain(self.rules.crystal_energy, self.rules.full_energy);
                self.stats.crystals += 1;
                Event::Crystal(entity)
            }
            EntityKind::CrystalRow => {
                self.jump.is_free = true;
                Event::CrystalRow
            }
            EntityKind::Hazard(_) | EntityKind::Snowman => return None,
        };
        self.entities.remove(entity.id);
        Some(event)
    }

    fn hit_hazard(&mut self, entity: Entity, hazard: Hazard) -> Option<Event> {
        let rules = self.rules.hazard(hazard);
        if !self.jump.in_air.is_zero() && rules.can_be_jumped {
            self.cleared_in_jump += 1;
            self.stats.max_cleared_in_jump =
                self.stats.max_cleared_in_jump.max(self.cleared_in_jump);
            self.stats.traps_jumped += u32::from(hazard == Hazard::Trap);
            self.stats.pits_jumped += u32::from(matches!(hazard, Hazard::Pit(_)));
            return Some(Event::Cleared(entity));
        }
        if let Some(Crushing { coins, .. }) = rules.crushing
            && self.ball.crushes(hazard)
        {
            self.ball.pending_growth += self.rules.crush_growth;
            self.entities.remove(entity.id);
            self.stats.coins += coins;
            match hazard {
                Hazard::Rock => self.stats.rocks += 1,
                Hazard::Tree => self.stats.trees += 1,
                _ => self.stats.cabins += 1,
            }
            return Some(Event::Crushed { entity, coins });
        }
        if !self.ball.invulnerable.is_zero() {
            return None;
        }
        if rules.crushing.is_some() {
            self.entities.remove(entity.id);
        }
        self.ball.invulnerable = self.rules.invulnerable_time;
        self.phase = Phase::HitPause(self.rules.hit_pause);
        if let Some(left) = self.ball.shield.checked_sub(1) {
            self.ball.shield = left;
            return Some(Event::Blocked { entity, left });
        }
        self.ball.size *= 1.0 - rules.damage;
        self.streak = 0;
        self.hurt_at = self.position.segment;
        Some(Event::Hurt(entity))
    }
}
