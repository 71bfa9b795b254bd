//! The four shapes, the player's current and next one, and the bar that fills toward the next
//! transformation. It also decides whether a shape pickup is right, wrong or harmless.

use quarters_rules::{Rng, Ticks};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::Rules;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Shape {
    #[default]
    Circle,
    Square,
    Triangle,
    Star,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Circle, Self::Square, Self::Triangle, Self::Star];
}

#[derive(Clone, Debug)]
pub struct ShapeState {
    rules: &'static Rules,
    pub shape: Shape,
    pub next: Shape,
    /// How many right shapes have been collected since the last transformation.
    pub bar: u8,
    /// The shape before the last transformation.
    pub(crate) previous: Shape,
    /// The time left in which the previous shape is harmless.
    pub(crate) previous_grace: Ticks,
    pub(crate) rng: Rng,
}

/// How a shape pickup compares with the player's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeMatch {
    Right,
    Harmless,
    Wrong,
}

impl ShapeState {
    pub(crate) fn new(rules: &'static Rules, shape: Shape, mut rng: Rng) -> Self {
        let next = other_than(rules, [shape; 2], &mut rng);
        Self { rules, shape, next, bar: 0, previous: shape, previous_grace: Ticks::ZERO, rng }
    }

    pub(crate) fn tick(&mut self) {
        self.previous_grace.count_down();
    }

    /// Makes this the next shape, unless the player has it, so that a fork can always be planned for.
    pub(crate) fn offer(&mut self, shape: Shape) {
        if shape != self.shape {
            self.next = shape;
        }
    }

    pub fn classify(&self, shape: Shape) -> ShapeMatch {
        if shape == self.shape {
            ShapeMatch::Right
        } else if shape == self.previous && !self.previous_grace.is_zero() {
            ShapeMatch::Harmless
        } else {
            ShapeMatch::Wrong
        }
    }

    /// Picks a shape that is neither the current one nor the next, so it stays wrong after a
    /// transformation.
    pub(crate) fn wrong_shape(&mut self) -> Shape {
        other_than(self.rules, [self.shape, self.next], &mut self.rng)
    }

    /// Adds one to the bar. Returns true if that filled it and changed the shape.
    pub(crate) fn fill(&mut self) -> bool {
        self.bar = (self.bar + 1) % self.rules.full_bar;
        if self.bar == 0 {
            self.previous = self.shape;
            self.previous_grace = self.rules.previous_shape_grace;
            self.shape = self.next;
            self.next = other_than(self.rules, [self.previous, self.shape], &mut self.rng);
        }
        self.bar == 0
    }
}

fn other_than(rules: &Rules, excluded: [Shape; 2], rng: &mut Rng) -> Shape {
    loop {
        let shape = rng.pick(rules.shapes);
        if !excluded.contains(&shape) {
            return shape;
        }
    }
}
