//! Flies the weapons that the rules table describes by a path and an area, such as mines, pillars
//! and boomerangs. One may damage what it touches, erase bullets, fire darts, or all three.

use glam::{Vec2, vec2};
use quarters_rules::{Ticks, Tracked};

use super::geometry::{heading, is_on_field};
use super::weapons::{UP, nearest_target};
use super::{Bullets, DamageSource, Enemy};
use crate::dimensions::FIELD_SIZE;
use crate::rules::{Area, Flight, MunitionRules, Strike};
use crate::{Colour, Event, Power};

/// How far outside the field a munition lives.
const MARGIN: f32 = 120.0;

#[derive(Clone, Copy)]
pub struct Munition {
    pub rules: &'static MunitionRules,
    pub colour: Colour,
    pub position: Tracked<Vec2>,
    pub velocity: Vec2,
    /// A circle's radius, or half of a column's width or of a row's height.
    pub reach: f32,
    pub age: Ticks,
    /// Its place in its salvo, from 0 to 1.
    pub(crate) place: f32,
    pub(crate) damage: u32,
}

impl std::fmt::Debug for Munition {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?} at {}", self.rules.weapon, self.position.now)
    }
}

impl Munition {
    /// The munitions that one chain fires, which share its damage.
    pub(super) fn salvo(
        rules: &'static MunitionRules,
        colour: Colour,
        power: Power,
        damage: u32,
        ship: Vec2,
    ) -> impl Iterator<Item = Self> {
        let count = rules.count.at(power.value()) as u32;
        (0..count).map(move |number| {
            let place = (number as f32 + 0.5) / count as f32;
            Self {
                rules,
                colour,
                position: Tracked::at(ship),
                velocity: heading(UP + rules.fan * (place - 0.5)) * rules.speed,
                reach: rules.reach.at(power.value()),
                age: Ticks::ZERO,
                place,
                damage: (rules.damage.of(damage) / count).max(1),
            }
        })
    }

    /// Returns false once the munition has ended.
    pub(super) fn advance(
        &mut self,
        ship: Vec2,
        enemies: &mut [Enemy],
        bullets: &mut Bullets,
        events: &mut Vec<Event>,
    ) -> bool {
        self.age += Ticks::ONE;
        self.fly(ship, enemies);
        if self.rules.erases_bullets {
            bullets.erase_where(|position| self.covers(position, 0.0), events);
        }
        let is_due = match self.rules.strike {
            Strike::Once => true,
            Strike::Every(interval) => self.age.0.is_multiple_of(interval.0),
            Strike::Darts(_) => false,
        };
        for enemy in enemies.iter_mut() {
            if is_due && enemy.is_target() && self.covers(enemy.position.now, enemy.radius) {
                let position = enemy.position.now.move_towards(self.position.now, enemy.radius);
                enemy.hurt(self.colour, DamageSource::Match, self.damage, position, events);
                if self.rules.strike == Strike::Once {
                    return false;
                }
            }
        }
        self.age < self.rules.lifetime && is_on_field(self.position.now, MARGIN)
    }

    pub(super) fn fires_dart(&self) -> bool {
        matches!(self.rules.strike, Strike::Darts(every) if self.age.0.is_multiple_of(every.0))
    }

    /// Whether its area touches a circle.
    fn covers(&self, centre: Vec2, radius: f32) -> bool {
        let offset = centre - self.position.now;
        let reach = self.reach + radius;
        match self.rules.area {
            Area::Circle => offset.length_squared() < reach * reach,
            Area::Column => offset.x.abs() < reach && offset.y < reach,
            Area::Row => offset.y.abs() < reach,
        }
    }

    fn fly(&mut self, ship: Vec2, enemies: &[Enemy]) {
        self.position.begin_tick();
        let position = self.position.now;
        self.position.now = match self.rules.flight {
            Flight::Straight => position + self.velocity,
            Flight::Bouncing => {
                if !(0.0..FIELD_SIZE.x).contains(&(position.x + self.velocity.x)) {
                    self.velocity.x = -self.velocity.x;
                }
                position + self.velocity
            }
            Flight::Returning => {
                position + self.velocity * (1.0 - 2.0 * self.age.fraction_of(self.rules.lifetime))
            }
            Flight::Homing => match nearest_target(enemies, position, &[]) {
                Some(target) => {
                    position.move_towards(enemies[target].position.now, self.rules.speed)
                }
                None => {
                    position.move_towards(vec2(position.x, FIELD_SIZE.y / 3.0), self.rules.speed)
                }
            },
            Flight::Orbiting { radius, lap } => {
                ship + radius * heading(self.place + self.age.0 as f32 / lap.0 as f32)
            }
        };
    }
}
