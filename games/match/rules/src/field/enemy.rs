use glam::{Vec2, vec2};
use quarters_rules::{Ticks, Tracked};
use serde::Serialize;

use super::geometry::is_on_field;
use super::{Source, Species};
use crate::tuning::FIELD;
use crate::{Colour, Event};

const ARRIVAL: Ticks = Ticks(70);
const OFF_THE_TOP: f32 = -60.0;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Enemy {
    pub species: Species,
    /// Its own colour, then the other one that it fires.
    pub colours: [Colour; 2],
    pub at: Tracked<Vec2>,
    pub route: Route,
    pub age: Ticks,
    pub health: u32,
    pub full_health: u32,
    /// How much longer it shows that a match struck it.
    pub smarting: Ticks,
    /// A boss cannot be hurt until a phase's first shot, so that one cascade cannot skip a phase.
    pub is_shielded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Route {
    /// A quadratic curve through the field.
    Curve { points: [Vec2; 3], length: Ticks },
    /// Down from the top, a wait, and back.
    Hover { at: Vec2, stay: Ticks },
    /// Drifts toward a point that the director moves.
    Toward(Vec2),
}

impl Route {
    pub fn mapped(self, map: impl Fn(Vec2) -> Vec2) -> Self {
        match self {
            Self::Curve { points, length } => Self::Curve { points: points.map(map), length },
            Self::Hover { at, stay } => Self::Hover { at: map(at), stay },
            Self::Toward(at) => Self::Toward(map(at)),
        }
    }

    /// `None` past its end.
    fn place(self, age: Ticks, last: Vec2) -> Option<Vec2> {
        match self {
            Self::Curve { points: [from, via, to], length } => {
                let along = age.fraction_of(length);
                (age <= length).then(|| from.lerp(via, along).lerp(via.lerp(to, along), along))
            }
            Self::Hover { at, stay } => {
                let leaving = age.saturating_sub(ARRIVAL + stay);
                let away = ARRIVAL.saturating_sub(age).max(leaving).fraction_of(ARRIVAL);
                (leaving <= ARRIVAL).then(|| at.lerp(vec2(at.x, OFF_THE_TOP), away * away))
            }
            Self::Toward(goal) => Some(last.lerp(goal, 0.03)),
        }
    }
}

impl Enemy {
    pub fn new(species: Species, colours: [Colour; 2], route: Route) -> Self {
        let above = vec2(FIELD.x / 2.0, -160.0);
        let health = species.health();
        Self {
            species,
            colours,
            at: Tracked::at(route.place(Ticks::ZERO, above).unwrap_or(above)),
            route,
            age: Ticks::ZERO,
            health,
            full_health: health,
            smarting: Ticks::ZERO,
            is_shielded: species.is_boss(),
        }
    }

    pub fn colour(&self) -> Colour {
        self.colours[0]
    }

    pub fn is_target(&self) -> bool {
        self.health > 0 && !self.is_shielded && is_on_field(self.at.now, 4.0)
    }

    /// False once it has flown away.
    pub(super) fn advance(&mut self) -> bool {
        self.age += Ticks::ONE;
        self.smarting.count_down();
        self.at.begin_tick();
        self.route.place(self.age, self.at.now).map(|at| self.at.now = at).is_some()
    }

    pub(super) fn hurt(
        &mut self,
        (colour, source): (Colour, Source),
        damage: u32,
        at: Vec2,
        events: &mut Vec<Event>,
    ) {
        let doubled = colour != self.colour();
        let damage = (damage * if doubled { 2 } else { 1 }).min(self.health);
        self.health -= damage;
        if source == Source::Match {
            self.smarting = Ticks(10);
        }
        events.push(Event::Struck { at, colour, damage, source, doubled });
    }
}
