use glam::Vec2;

use super::geometry::{bearing, heading, is_on_field, rotor};
use crate::Ink;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub at: Vec2,
    pub velocity: Vec2,
    pub ink: Ink,
    pub calibre: Calibre,
    pub path: Path,
    /// In steps.
    pub age: u16,
    pub was_grazed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Calibre {
    Small,
    Large,
}

/// Every bullet takes the same steps, so that a mix of paths costs no mispredicted branches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Path {
    /// Turns and scales the velocity on each step until `bends_until`.
    pub(crate) rotor: Vec2,
    pub(crate) bends_until: u16,
    pub split: Option<Split>,
}

/// At that age a bullet bursts into a ring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split {
    pub at_age: u16,
    pub pieces: u8,
    pub speed: f32,
}

impl Path {
    pub const STRAIGHT: Self = Self { rotor: Vec2::X, bends_until: 0, split: None };

    pub const fn splitting(split: Split) -> Self {
        Self { split: Some(split), ..Self::STRAIGHT }
    }

    /// Turns by `turns`, and changes speed by the factor `gain`, over so many steps.
    pub fn bending(turns: f32, gain: f32, steps: u16) -> Self {
        let share = 1.0 / f32::from(steps);
        let rotor = rotor(turns * share) * libm::powf(gain, share);
        Self { rotor, bends_until: steps, split: None }
    }
}

impl Bullet {
    pub const fn new(at: Vec2, velocity: Vec2, ink: Ink) -> Self {
        let (calibre, path) = (Calibre::Small, Path::STRAIGHT);
        Self { at, velocity, ink, calibre, path, age: 0, was_grazed: false }
    }

    /// False once it is further than `margin` outside the field.
    pub(super) fn advance(&mut self, margin: f32) -> bool {
        if self.age == self.path.bends_until {
            self.path.rotor = Vec2::X;
        }
        self.velocity = self.path.rotor.rotate(self.velocity);
        self.at += self.velocity;
        self.age = self.age.saturating_add(1);
        is_on_field(self.at, margin)
    }

    /// The ring that it bursts into, if it does so now.
    pub(super) fn pieces(&self) -> Option<impl Iterator<Item = Self> + use<>> {
        let Self { at, ink, .. } = *self;
        let Split { at_age, pieces, speed } = self.path.split?;
        (self.age == at_age).then(|| {
            let first = bearing(self.velocity);
            (0..pieces).map(move |piece| {
                let angle = first + (f32::from(piece) + 0.5) / f32::from(pieces);
                Self::new(at, heading(angle) * speed, ink)
            })
        })
    }
}
