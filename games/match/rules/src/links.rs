//! Where the halves meet: what each one's events do to the other.

use std::ops::Add;

use quarters_rules::Ticks;

use crate::board::{Cell, Clear};
use crate::{BulletHell, Colour, Event};

/// Gems × (1 + ½ × cascade depth), kept in halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Power(pub(crate) u32);

impl Power {
    pub const ZERO: Self = Self(0);

    pub const fn whole(power: u32) -> Self {
        Self(2 * power)
    }

    pub const fn of(clear: Clear) -> Self {
        Self(clear.cells.len() as u32 * (2 + clear.depth as u32))
    }

    pub fn value(self) -> f32 {
        self.0 as f32 / 2.0
    }

    pub const fn times(self, factor: u32) -> u32 {
        self.0 * factor / 2
    }
}

impl Add for Power {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// A chain on its way from the board to the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charge {
    pub colour: Colour,
    pub power: Power,
    pub from: Cell,
    pub left: Ticks,
}

impl BulletHell {
    pub(crate) fn link(&mut self, event: Event, events: &mut Vec<Event>) {
        match event {
            Event::Swapped { colour: Some(colour), .. } => {
                self.field.ship.take_colour(colour, events);
            }
            Event::Matched(clear) => {
                self.gauge.add(self.rules.gauge_per_match);
                let (colour, power) = (clear.colour, Power::of(clear));
                self.charges.push(Charge {
                    colour,
                    power,
                    from: clear.centre,
                    left: self.rules.charge_flight,
                });
            }
            Event::Fired(charge) => self.fire(charge, events),
            Event::Grazed(_) => {
                self.gauge.add(self.rules.gauge_per_graze);
                self.embers += 1;
                if self.embers >= self.rules.grazes_per_flame && self.board.kindle(events) {
                    self.embers -= self.rules.grazes_per_flame;
                }
            }
            Event::FuseRanOut(_) => self.fire_fuse_volley(events),
            Event::Hit | Event::ShieldBroke => self.pace.pause = self.rules.hit_pause,
            Event::StageBegan(_) if self.field.ship.life.is_full() => self.field.ship.life.empty(),
            _ => {}
        }
    }

    pub(crate) fn fly_charges(&mut self, events: &mut Vec<Event>) {
        let arrived = self.charges.extract_if(.., |charge| charge.left.count_down());
        events.extend(arrived.map(Event::Fired));
    }

    fn fire(&mut self, Charge { colour, power, .. }: Charge, events: &mut Vec<Event>) {
        let field = &mut self.field;
        let ship = &mut field.ship;
        field.arsenal.fire((colour, power), ship.at.now, &mut field.enemies, events);
        if colour == Colour::Blue && ship.shield.add(power) {
            events.push(Event::ShieldGained);
        }
        // The savings stay full until the next stage, so a stage gives one life at most.
        if colour == Colour::Green && ship.life.add(power) && ship.lives < self.rules.max_lives {
            ship.lives += 1;
            events.push(Event::LifeGained);
        }
    }

    fn fire_fuse_volley(&mut self, events: &mut Vec<Event>) {
        let Some(&gunner) = self.field.enemies.first() else { return };
        self.field.fire(
            (gunner.at.now, gunner.colours, Ticks::ZERO),
            events,
            self.rules.fuse_attack,
        );
    }
}
