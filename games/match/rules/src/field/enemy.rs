use glam::{Vec2, vec2};
use quarters_rules::{Ticks, Tracked};

use super::geometry::is_on_field;
use super::{Source, Species};
use crate::{Colour, Event, Rules};

#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    rules: &'static Rules,
    pub species: Species,
    /// What shots must come within.
    pub radius: f32,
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

#[derive(Clone, Copy, Debug, PartialEq)]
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
    fn place(self, rules: &Rules, age: Ticks, last: Vec2) -> Option<Vec2> {
        match self {
            Self::Curve { points: [from, via, to], length } => {
                let along = age.fraction_of(length);
                (age <= length).then(|| from.lerp(via, along).lerp(via.lerp(to, along), along))
            }
            Self::Hover { at, stay } => {
                let arrival = rules.hover_arrival;
                let leaving = age.saturating_sub(arrival + stay);
                let away = arrival.saturating_sub(age).max(leaving).fraction_of(arrival);
                (leaving <= arrival).then(|| at.lerp(vec2(at.x, rules.hover_from), away * away))
            }
            Self::Toward(goal) => Some(last.lerp(goal, rules.bosses.easing)),
        }
    }
}

impl Enemy {
    pub fn new(
        rules: &'static Rules,
        species: Species,
        colours: [Colour; 2],
        route: Route,
    ) -> Self {
        let above = rules.bosses.enters_from;
        let health = species.health(rules);
        Self {
            rules,
            species,
            radius: rules.rank(species.rank).radius,
            colours,
            at: Tracked::at(route.place(rules, Ticks::ZERO, above).unwrap_or(above)),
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
        self.health > 0 && !self.is_shielded && is_on_field(self.at.now, self.rules.target_margin)
    }

    /// False once it has flown away.
    pub(super) fn advance(&mut self) -> bool {
        self.age += Ticks::ONE;
        self.smarting.count_down();
        self.at.begin_tick();
        self.route.place(self.rules, self.age, self.at.now).map(|at| self.at.now = at).is_some()
    }

    pub(super) fn hurt(
        &mut self,
        (colour, source): (Colour, Source),
        damage: u32,
        at: Vec2,
        events: &mut Vec<Event>,
    ) {
        let doubled = colour != self.colour();
        let damage =
            (damage * if doubled { self.rules.other_colour_factor } else { 1 }).min(self.health);
        self.health -= damage;
        if source == Source::Match {
            self.smarting = self.rules.hurt_flash_time;
        }
        events.push(Event::Struck { at, colour, damage, source, doubled });
    }
}
