//! Collisions: what happens when the ball reaches a pickup or a hazard.

use quarters_rules::Ticks;

use crate::rules::Behaviour;
use crate::{Entity, EntityKind, Event, Fire, Hazard, Mode, Move, Phase, Snowball};

/// How far from its middle a ramp throws the ball.
pub const RAMP_HALF_WIDTH: f32 = 0.27;

impl Snowball {
    pub(crate) fn handle_collisions(&mut self, events: &mut Vec<Event>) {
        while let Some(entity) =
            self.entities.take_reached(self.position.moved(self.ball.front()).segment)
        {
            let apart = (entity.x - self.ball.x.now).abs();
            let is_on_the_ground = self.jump.in_air.is_zero();
            if let Some(hazard) = entity.threat() {
                self.pass_hazard(entity, hazard, apart, events);
                continue;
            }
            match entity.kind {
                EntityKind::Ramp if is_on_the_ground && apart < RAMP_HALF_WIDTH => {
                    self.launch(events)
                }
                EntityKind::Hazard(heap @ Hazard::Pit(Fire::Out))
                    if is_on_the_ground && apart < self.ball.clearance_from(heap) =>
                {
                    self.roll_over_heap(entity, events)
                }
                EntityKind::Cliff => self.launch(events),
                EntityKind::Landmark => {
                    self.stats.set_pieces += 1;
                    events.push(Event::SetPiece);
                }
                EntityKind::Lair => self.begin_chase(events),
                EntityKind::CrystalRow => events.extend(self.collect(entity)),
                _ if apart < self.ball.radius() + self.pickup_reach() => {
                    events.extend(self.collect(entity))
                }
                _ => {}
            }
        }
    }

    /// The snow on a pit that has been put out feeds the ball. The pit stays.
    fn roll_over_heap(&mut self, pit: Entity, events: &mut Vec<Event>) {
        let Some(mountain) = self.rules.mountain else { return };
        self.ball.pending_growth +=
            mountain.heap_growth / self.ball.size.max(self.rules.start_size);
        events.push(Event::Fed(pit));
    }

    fn pickup_reach(&self) -> f32 {
        let per_level = self.rules.mountain.map_or(0.0, |it| it.upgrades.pickup_reach);
        self.rules.pickup_reach + per_level * f32::from(self.setup.upgrades.magnet.get())
    }

    /// Where an entity is across the slope at this moment.
    pub fn x_now(&self, entity: &Entity) -> f32 {
        entity.x_at(self.rules, self.position.until(entity.segment) - self.ball.front())
    }

    /// Moves whoever is fleeing from the ball.
    pub(crate) fn scatter(&mut self) {
        let Some(mountain) = self.rules.mountain else { return };
        let last = self.position.segment + (mountain.flee_seconds * self.speed()) as i64;
        let step = mountain.flee_speed * Ticks::ONE.as_seconds();
        for entity in self.entities.ahead_mut().take_while(|entity| entity.segment <= last) {
            if entity.threat().is_some_and(|it| self.rules.hazard(it).behaviour == Behaviour::Flees)
            {
                entity.x =
                    (entity.x + step.copysign(entity.x - self.ball.x.now)).clamp(-0.85, 0.85);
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
            _ => return None,
        };
        self.entities.remove(entity.id);
        Some(event)
    }

    fn pass_hazard(&mut self, entity: Entity, hazard: Hazard, apart: f32, events: &mut Vec<Event>) {
        let rules = self.rules.hazard(hazard);
        let is_litter = self.rules.crushing_size(hazard) == Some(0.0);
        let clearance = if is_litter {
            self.ball.radius() + self.pickup_reach()
        } else {
            self.ball.clearance_from(hazard)
        };
        if apart >= clearance {
            let is_near =
                self.rules.mountain.is_some_and(|it| apart < clearance + it.combo.near_miss_gap);
            if is_near && !self.ball.is_safe_from(hazard) && self.ball.invulnerable.is_zero() {
                self.add_to_combo(Move::NearMiss, events);
            }
        } else if !self.jump.in_air.is_zero() && (rules.can_be_jumped || self.jump.is_high) {
            if !is_litter {
                self.clear(entity, hazard, events);
            }
        } else if self.ball.fits(hazard) {
            self.stats.tunnels += u32::from(!rules.can_be_jumped);
            self.stats.bridges += u32::from(rules.can_be_jumped);
            self.add_to_combo(Move::Passage, events);
        } else if self.ball.crushes(hazard) {
            self.entities.remove(entity.id);
            let coins = self.roll_up(hazard, events);
            events.push(if is_litter {
                Event::Gathered { entity, coins }
            } else {
                Event::Crushed { entity, coins }
            });
        } else if self.ball.invulnerable.is_zero() {
            self.hit(entity, hazard, events);
        }
    }

    fn clear(&mut self, entity: Entity, hazard: Hazard, events: &mut Vec<Event>) {
        self.cleared_in_jump += 1;
        self.stats.max_cleared_in_jump = self.stats.max_cleared_in_jump.max(self.cleared_in_jump);
        self.stats.traps_jumped += u32::from(hazard == Hazard::Trap);
        self.stats.pits_jumped += u32::from(matches!(hazard, Hazard::Pit(_)));
        events.push(Event::Cleared(entity));
        self.add_to_combo(Move::Air, events);
    }

    /// Returns the coins that it pays.
    pub(crate) fn roll_up(&mut self, hazard: Hazard, events: &mut Vec<Event>) -> u32 {
        let crushing = self.rules.hazard(hazard).crushing.expect("it can be crushed");
        self.stats.coins += crushing.coins;
        self.stats.rocks += u32::from(hazard == Hazard::Rock);
        self.stats.trees += u32::from(hazard == Hazard::Tree);
        self.stats.cabins += u32::from(hazard == Hazard::Cabin);
        if let Some(mountain) = self.rules.mountain {
            let size = self.ball.size.max(self.rules.start_size);
            let bulk = (crushing.size.max(1.0) + 1.0) / 2.0;
            self.ball.pending_growth += mountain.growth * bulk / size;
            self.load.add(hazard, self.rules);
            self.add_to_combo(
                if crushing.size == 0.0 { Move::Litter } else { Move::Crush },
                events,
            );
        }
        crushing.coins
    }

    fn hit(&mut self, entity: Entity, hazard: Hazard, events: &mut Vec<Event>) {
        let rules = self.rules.hazard(hazard);
        if rules.crushing.is_some() {
            self.entities.remove(entity.id);
        }
        self.ball.invulnerable = self.rules.invulnerable_time;
        self.phase = Phase::HitPause(self.rules.hit_pause);
        if let Some(left) = self.ball.shield.checked_sub(1) {
            self.ball.shield = left;
            events.push(Event::Blocked { entity, left });
        } else {
            events.push(Event::Hurt(entity));
            self.take_damage(hazard, events);
        }
        if rules.behaviour == Behaviour::Launches {
            self.launch(events);
        }
    }

    /// The share of the ball's size that a hit takes.
    pub fn damage_from(&self, hazard: Hazard) -> f32 {
        let damage = self.rules.hazard(hazard).damage;
        let Some(mountain) = &self.mountain else { return damage };
        let rules = mountain.rules;
        let legs = if self.setup.mode == Mode::Endless { mountain.leg.number } else { 0 };
        let saved = rules.upgrades.damage_saved * f32::from(self.setup.upgrades.packing.get());
        (damage * (1.0 + rules.damage_per_leg * legs as f32) * (1.0 - saved)).min(rules.max_damage)
    }

    pub(crate) fn take_damage(&mut self, hazard: Hazard, events: &mut Vec<Event>) {
        self.ball.size *= 1.0 - self.damage_from(hazard);
        self.streak = 0;
        self.hurt_at = self.position.segment;
        self.stats.hits += 1;
        let Some(mountain) = self.rules.mountain else { return };
        // A ball that is about to melt keeps what is in it, for the results to show.
        if self.ball.size >= self.rules.min_size {
            events.extend(self.load.knock_off(mountain.knocked_off_one_in).map(Event::KnockedOff));
        }
        self.end_combo(events);
        if self.setup.mode == Mode::Descent {
            self.pace = mountain.descent.pace_after_hit;
        }
    }
}
