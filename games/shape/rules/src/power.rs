//! The player's shape, and the bar that changes it.

use quarters_rules::{Rng, Ticks};

use crate::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    Circle,
    Square,
    Triangle,
    Star,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Circle, Self::Square, Self::Triangle, Self::Star];
}

#[derive(Clone, Debug)]
pub struct Power {
    rules: &'static Rules,
    pub shape: Shape,
    pub next: Shape,
    pub bar: u8,
    pub(crate) old: Shape,
    pub(crate) old_grace: Ticks,
    pub(crate) rng: Rng,
}

/// What touching a shape would be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Harmless,
    Wrong,
}

impl Power {
    pub(crate) fn new(rules: &'static Rules, mut rng: Rng) -> Self {
        let shape = rules.first_shape;
        let next = other_than(rules, [shape; 2], &mut rng);
        Self { rules, shape, next, bar: 0, old: shape, old_grace: Ticks::ZERO, rng }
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
        other_than(self.rules, [self.shape, self.next], &mut self.rng)
    }

    /// True if that filled the bar, and the shape has changed.
    pub(crate) fn fill(&mut self) -> bool {
        self.bar = (self.bar + 1) % self.rules.full_bar;
        if self.bar == 0 {
            (self.old, self.old_grace, self.shape) =
                (self.shape, self.rules.old_shape_grace, self.next);
            self.next = other_than(self.rules, [self.old, self.shape], &mut self.rng);
        }
        self.bar == 0
    }
}

fn other_than(rules: &Rules, these: [Shape; 2], rng: &mut Rng) -> Shape {
    std::iter::repeat_with(|| rng.pick(rules.shapes))
        .find(|shape| !these.contains(shape))
        .expect("the picks never end")
}
