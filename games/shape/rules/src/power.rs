//! The player's shape, and the bar that changes it.

use quarters_rules::{Rng, Ticks};
use serde::Serialize;

use crate::tuning::{FULL_BAR, OLD_SHAPE_GRACE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Shape {
    Circle,
    Square,
    Triangle,
    Star,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Circle, Self::Square, Self::Triangle, Self::Star];
}

#[derive(Clone, Debug, Serialize)]
pub struct Power {
    pub shape: Shape,
    pub next: Shape,
    pub bar: u8,
    old: Shape,
    old_grace: Ticks,
    rng: Rng,
}

/// What touching a shape would be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Harmless,
    Wrong,
}

impl Power {
    /// Every run starts as the circle, whose second hop forgives a newcomer's early jump.
    pub(crate) fn new(mut rng: Rng) -> Self {
        let shape = Shape::Circle;
        let next = other_than([shape; 2], &mut rng);
        Self { shape, next, bar: 0, old: shape, old_grace: Ticks::ZERO, rng }
    }

    pub(crate) fn tick(&mut self) {
        self.old_grace.count_down();
    }

    pub fn judge(&self, shape: Shape) -> Verdict {
        if shape == self.shape {
            Verdict::Right
        } else if shape == self.old && !self.old_grace.is_zero() {
            Verdict::Harmless
        } else {
            Verdict::Wrong
        }
    }

    /// Neither this shape nor the next, so it stays wrong if the player changes on the way to it.
    pub(crate) fn wrong_shape(&mut self) -> Shape {
        other_than([self.shape, self.next], &mut self.rng)
    }

    /// True if that filled the bar, and the shape has changed.
    pub(crate) fn fill(&mut self) -> bool {
        self.bar = (self.bar + 1) % FULL_BAR;
        if self.bar == 0 {
            (self.old, self.old_grace, self.shape) = (self.shape, OLD_SHAPE_GRACE, self.next);
            self.next = other_than([self.old, self.shape], &mut self.rng);
        }
        self.bar == 0
    }
}

fn other_than(these: [Shape; 2], rng: &mut Rng) -> Shape {
    std::iter::repeat_with(|| rng.pick(&Shape::ALL))
        .find(|shape| !these.contains(shape))
        .expect("the picks never end")
}
