//! The player's ship: its movement, safe colours and lives, how it takes a hit, and the meters that
//! earn it a shield and an extra life.

use glam::Vec2;
use quarters_rules::{Ticks, Tracked};

use crate::board::SIDE;
use crate::dimensions::FIELD_SIZE;
use crate::{BulletColour, Colour, Event, Input, Power, Rules, Stat, Stats};

#[derive(Clone, Debug)]
pub struct Ship {
    pub rules: &'static Rules,
    /// The ship moves on every tick, even while the field is slowed, so that it responds at once.
    pub position: Tracked<Vec2>,
    /// Where the ship was at the field's last step.
    pub(crate) swept_from: Vec2,
    pub is_focused: bool,
    pub colour: Colour,
    /// How much longer each earlier colour stays safe.
    pub old_colours: [Ticks; 6],
    pub lives: u8,
    /// How much longer the ship cannot be hit.
    pub invulnerability: Ticks,
    /// Filled by blue chains. When it is full, it takes one hit.
    pub shield: PowerMeter,
    /// Filled by green chains.
    pub extra_life: PowerMeter,
    pub kind: ShipKind,
    /// What the ship's model and its relics change.
    pub stats: Stats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShipKind {
    Normal,
    /// Hits cost no life.
    Tutorial,
    /// The solver's ship: no gun, no safe colour, and twice the hitbox.
    Unarmed,
}

/// A meter that chains fill with their power.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PowerMeter {
    pub(crate) stored: Power,
    pub(crate) capacity: Power,
}

impl PowerMeter {
    const fn with_capacity(capacity: u32) -> Self {
        Self { stored: Power::ZERO, capacity: Power::whole(capacity) }
    }

    pub fn is_full(self) -> bool {
        self.stored == self.capacity
    }

    pub fn fraction(self) -> f32 {
        self.stored.value() / self.capacity.value()
    }

    /// Returns true if this power is what fills the meter.
    pub(crate) fn add(&mut self, power: Power) -> bool {
        let was_full = self.is_full();
        self.stored = (self.stored + power).min(self.capacity);
        self.is_full() && !was_full
    }

    pub(crate) fn empty(&mut self) {
        self.stored = Power::ZERO;
    }
}

impl Ship {
    pub fn new(rules: &'static Rules, colour: Colour, lives: u8, kind: ShipKind) -> Self {
        Self {
            rules,
            position: Tracked::at(rules.start),
            swept_from: rules.start,
            is_focused: false,
            colour,
            old_colours: [Ticks::ZERO; 6],
            lives,
            invulnerability: Ticks::ZERO,
            shield: PowerMeter::with_capacity(rules.shield_power),
            extra_life: PowerMeter::with_capacity(rules.extra_life_power),
            kind,
            stats: Stats::default(),
        }
    }

    pub fn hitbox_radius(&self) -> f32 {
        if self.kind == ShipKind::Unarmed {
            2.0 * self.rules.hitbox_radius
        } else {
            self.rules.hitbox_radius * self.stats.factor(Stat::Hitbox)
        }
    }

    /// The distance within which bullets are grazed or absorbed.
    pub fn graze_radius(&self) -> f32 {
        self.rules.graze_radius * self.stats.factor(Stat::GrazeRadius)
    }

    /// How long a colour stays safe after the ship has left it.
    pub fn old_colour_time(&self) -> Ticks {
        Ticks(self.stats.scale(Stat::OldColourTime, self.rules.old_colour_time.0))
    }

    pub fn can_absorb(&self) -> bool {
        self.kind != ShipKind::Unarmed && self.stats.percent(Stat::Absorbing) > 0
    }

    pub fn absorbs(&self, colour: BulletColour) -> bool {
        let BulletColour::Of(colour) = colour else { return false };
        let is_safe = colour == self.colour || !self.old_colours[colour as usize].is_zero();
        is_safe && self.can_absorb()
    }

    /// The column of the board that lies as far across as the ship does on the field.
    pub fn column(&self) -> i32 {
        (self.position.now.x / FIELD_SIZE.x * f32::from(SIDE)) as i32
    }

    pub fn clamp_to_field(&self, position: Vec2) -> Vec2 {
        position.clamp(Vec2::splat(self.rules.edge), FIELD_SIZE - self.rules.edge)
    }

    /// Moves the ship for one tick. `field_speed` runs from 0, frozen, to 1.
    pub(crate) fn fly(&mut self, input: Input, field_speed: f32) {
        self.is_focused = input.focus;
        let speed = if input.focus { self.rules.focused_speed } else { self.rules.speed };
        self.position.now =
            self.clamp_to_field(self.position.now + input.steer.vector() * speed * field_speed);
    }

    pub(crate) fn set_colour(&mut self, colour: Colour, events: &mut Vec<Event>) {
        if colour != self.colour {
            self.old_colours[self.colour as usize] = self.old_colour_time();
            self.old_colours[colour as usize] = Ticks::ZERO;
            self.colour = colour;
            events.push(Event::Recoloured(colour));
        }
    }

    pub(super) fn end_step(&mut self) {
        self.swept_from = self.position.now;
        self.invulnerability.count_down();
        for timer in &mut self.old_colours {
            timer.count_down();
        }
    }

    pub(super) fn take_hit(&mut self, events: &mut Vec<Event>) {
        self.invulnerability = self.rules.invulnerability_time;
        if self.shield.is_full() {
            self.shield.empty();
            events.push(Event::ShieldBroke);
        } else {
            if self.kind != ShipKind::Tutorial {
                self.lives -= 1;
            }
            events.push(Event::Hit);
        }
    }
}
