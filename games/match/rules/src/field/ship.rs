use glam::Vec2;
use quarters_rules::{Ticks, Tracked};

use crate::dimensions::FIELD;
use crate::{Colour, Event, Ink, Input, Power, Rules};

#[derive(Clone, Debug)]
pub struct Ship {
    pub rules: &'static Rules,
    /// It moves on every tick, even while the field is slowed, so that it answers at once.
    pub at: Tracked<Vec2>,
    /// Where it was at the field's last step.
    pub(crate) swept_from: Vec2,
    pub is_focused: bool,
    pub colour: Colour,
    /// How much longer each earlier colour stays safe.
    pub old_colours: [Ticks; 6],
    pub lives: u8,
    pub safety: Ticks,
    pub shield: Savings,
    pub life: Savings,
    pub rig: Rig,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rig {
    Usual,
    /// Hits cost no life.
    Trainer,
    /// For the proof of fairness: no gun, no safe colour, and twice the hitbox.
    Bare,
}

/// Power put by toward something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Savings {
    pub(crate) saved: Power,
    pub(crate) price: Power,
}

impl Savings {
    const fn toward(price: u32) -> Self {
        Self { saved: Power::ZERO, price: Power::whole(price) }
    }

    pub fn is_full(self) -> bool {
        self.saved == self.price
    }

    pub fn fraction(self) -> f32 {
        self.saved.value() / self.price.value()
    }

    /// True if this is what fills it.
    pub(crate) fn add(&mut self, power: Power) -> bool {
        let was_full = self.is_full();
        self.saved = (self.saved + power).min(self.price);
        self.is_full() && !was_full
    }

    pub(crate) fn empty(&mut self) {
        self.saved = Power::ZERO;
    }
}

impl Ship {
    pub fn new(rules: &'static Rules, colour: Colour, lives: u8, rig: Rig) -> Self {
        Self {
            rules,
            at: Tracked::at(rules.start),
            swept_from: rules.start,
            is_focused: false,
            colour,
            old_colours: [Ticks::ZERO; 6],
            lives,
            safety: Ticks::ZERO,
            shield: Savings::toward(rules.shield_price),
            life: Savings::toward(rules.life_price),
            rig,
        }
    }

    pub fn hitbox(&self) -> f32 {
        if self.rig == Rig::Bare { 2.0 * self.rules.hitbox } else { self.rules.hitbox }
    }

    pub fn absorbs(&self, ink: Ink) -> bool {
        let is_safe =
            |colour| colour == self.colour || !self.old_colours[colour as usize].is_zero();
        matches!(ink, Ink::Of(colour) if is_safe(colour) && self.rig != Rig::Bare)
    }

    pub fn kept_on_field(&self, at: Vec2) -> Vec2 {
        at.clamp(Vec2::splat(self.rules.edge), FIELD - self.rules.edge)
    }

    /// `pace` is the field's speed, from 0 to 1.
    pub(crate) fn fly(&mut self, input: Input, pace: f32) {
        self.is_focused = input.focus;
        let speed = if input.focus { self.rules.focused_speed } else { self.rules.speed };
        self.at.now = self.kept_on_field(self.at.now + input.steer.share() * speed * pace);
    }

    pub(crate) fn take_colour(&mut self, colour: Colour, events: &mut Vec<Event>) {
        if colour != self.colour {
            self.old_colours[self.colour as usize] = self.rules.old_colour_time;
            self.old_colours[colour as usize] = Ticks::ZERO;
            self.colour = colour;
            events.push(Event::Recoloured(colour));
        }
    }

    pub(super) fn end_step(&mut self) {
        self.swept_from = self.at.now;
        self.safety.count_down();
        self.old_colours.iter_mut().for_each(|left| _ = left.count_down());
    }

    pub(super) fn take_hit(&mut self, events: &mut Vec<Event>) {
        self.safety = self.rules.safety_time;
        if self.shield.is_full() {
            self.shield.empty();
            events.push(Event::ShieldBroke);
        } else {
            self.lives -= u8::from(self.rig != Rig::Trainer);
            events.push(Event::Hit);
        }
    }
}
