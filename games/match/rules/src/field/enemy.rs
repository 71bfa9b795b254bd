//! An enemy or a boss: the route that it flies, and how it takes damage.

use glam::{Vec2, vec2};
use quarters_rules::{Ticks, Tracked};

use super::EnemyKind;
use super::geometry::is_on_field;
use crate::{Colour, Event, Rules};

#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    rules: &'static Rules,
    pub kind: EnemyKind,
    /// The radius within which the ship's shots hit it.
    pub radius: f32,
    /// Its own colour, then the other one that it fires.
    pub colours: [Colour; 2],
    pub position: Tracked<Vec2>,
    pub route: Route,
    pub age: Ticks,
    pub health: u32,
    pub full_health: u32,
    /// How much longer it flashes after a chain's weapon hit it.
    pub hurt_flash: Ticks,
    /// A boss cannot be hurt until a phase's first shot, so that one cascade cannot skip a phase.
    pub is_shielded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// A quadratic curve through the field.
    Curve { points: [Vec2; 3], length: Ticks },
    /// Comes down from the top, waits for `stay`, and goes back up.
    Hover { position: Vec2, stay: Ticks },
    /// Drifts toward a point that the director moves.
    Toward(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageSource {
    /// The shot that the ship fires by itself.
    AutoShot,
    /// A weapon fired by a chain.
    Match,
}

impl Route {
    pub fn mapped(self, map: impl Fn(Vec2) -> Vec2) -> Self {
        match self {
            Self::Curve { points, length } => Self::Curve { points: points.map(map), length },
            Self::Hover { position, stay } => Self::Hover { position: map(position), stay },
            Self::Toward(position) => Self::Toward(map(position)),
        }
    }

    /// The position at `age`, or `None` once the route has ended.
    fn position_at(self, rules: &Rules, age: Ticks, last: Vec2) -> Option<Vec2> {
        match self {
            Self::Curve { points: [from, via, to], length } => {
                let along = age.fraction_of(length);
                (age <= length).then(|| from.lerp(via, along).lerp(via.lerp(to, along), along))
            }
            Self::Hover { position, stay } => {
                let arrival = rules.hover_arrival;
                let leaving = age.saturating_sub(arrival + stay);
                let away = arrival.saturating_sub(age).max(leaving).fraction_of(arrival);
                (leaving <= arrival)
                    .then(|| position.lerp(vec2(position.x, rules.hover_from), away * away))
            }
            Self::Toward(goal) => Some(last.lerp(goal, rules.bosses.easing)),
        }
    }
}

impl Enemy {
    pub fn new(rules: &'static Rules, kind: EnemyKind, colours: [Colour; 2], route: Route) -> Self {
        let above = rules.bosses.enters_from;
        let health = kind.health(rules);
        Self {
            rules,
            kind,
            radius: rules.rank(kind.rank).radius,
            colours,
            position: Tracked::at(route.position_at(rules, Ticks::ZERO, above).unwrap_or(above)),
            route,
            age: Ticks::ZERO,
            health,
            full_health: health,
            hurt_flash: Ticks::ZERO,
            is_shielded: kind.is_boss(),
        }
    }

    pub fn colour(&self) -> Colour {
        self.colours[0]
    }

    pub fn is_target(&self) -> bool {
        self.health > 0
            && !self.is_shielded
            && is_on_field(self.position.now, self.rules.target_margin)
    }

    /// Returns false once the enemy has flown off the end of its route.
    pub(super) fn advance(&mut self) -> bool {
        self.age += Ticks::ONE;
        self.hurt_flash.count_down();
        self.position.begin_tick();
        let Some(position) = self.route.position_at(self.rules, self.age, self.position.now) else {
            return false;
        };
        self.position.now = position;
        true
    }

    pub(crate) fn hurt(
        &mut self,
        colour: Colour,
        source: DamageSource,
        damage: u32,
        position: Vec2,
        events: &mut Vec<Event>,
    ) {
        let is_doubled = colour != self.colour();
        let factor = if is_doubled { self.rules.other_colour_factor } else { 1 };
        let damage = (damage * factor).min(self.health);
        self.health -= damage;
        if source == DamageSource::Match {
            self.hurt_flash = self.rules.hurt_flash_time;
        }
        events.push(Event::EnemyDamaged { position, colour, damage, source, is_doubled });
    }
}
