use glam::Vec2;
use serde::Serialize;

use super::geometry::{bearing, heading, is_on_field, rotor};
use crate::Ink;

/// How far outside the field a bullet lives, since some curve back in.
const MARGIN: f32 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Calibre {
    Small,
    Large,
}

impl Calibre {
    pub const fn radius(self) -> f32 {
        match self {
            Self::Small => 5.0,
            Self::Large => 10.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Path {
    Straight,
    /// Each step until that age, `rotor` turns and scales its velocity.
    Bending {
        rotor: Vec2,
        until: u16,
    },
    /// At that age it bursts into a ring.
    Splitting {
        at_age: u16,
        pieces: u8,
        speed: f32,
    },
}

impl Path {
    /// Turns by `turns`, and changes speed by the factor `gain`, over so many steps.
    pub fn bending(turns: f32, gain: f32, steps: u16) -> Self {
        let share = 1.0 / f32::from(steps);
        Self::Bending { rotor: rotor(turns * share) * libm::powf(gain, share), until: steps }
    }
}

impl Bullet {
    pub const fn new(at: Vec2, velocity: Vec2, ink: Ink) -> Self {
        let (calibre, path) = (Calibre::Small, Path::Straight);
        Self { at, velocity, ink, calibre, path, age: 0, was_grazed: false }
    }

    /// False once it has left the field.
    pub(super) fn advance(&mut self) -> bool {
        if let Path::Bending { rotor, until } = self.path
            && self.age < until
        {
            self.velocity = rotor.rotate(self.velocity);
        }
        self.at += self.velocity;
        self.age = self.age.saturating_add(1);
        is_on_field(self.at, MARGIN)
    }

    /// The ring that it bursts into, if it does so now.
    pub(super) fn pieces(self) -> Option<impl Iterator<Item = Self>> {
        let Path::Splitting { at_age, pieces, speed } = self.path else { return None };
        (self.age == at_age).then(|| {
            let first = bearing(self.velocity);
            (0..pieces).map(move |piece| {
                let angle = first + (f32::from(piece) + 0.5) / f32::from(pieces);
                Self::new(self.at, heading(angle) * speed, self.ink)
            })
        })
    }
}
