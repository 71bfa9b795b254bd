//! An enemy bullet, its path, and how it splits.

use glam::Vec2;

use super::geometry::{angle_of, heading, rotation};
use crate::BulletColour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub position: Vec2,
    pub velocity: Vec2,
    pub colour: BulletColour,
    pub size: BulletSize,
    pub shape: BulletShape,
    pub path: Path,
    /// Steps since it was fired.
    pub age: u16,
    pub was_grazed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BulletSize {
    Small,
    Large,
}

/// How a bullet looks. Whatever its shape, it hits as a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum BulletShape {
    /// The outline of the gem of its colour.
    Gem,
    Orb,
    Needle,
    Arrow,
    Petal,
    Flame,
    Crystal,
    Star,
    Cog,
    Moth,
    Crescent,
    Note,
    Heart,
}

/// How a bullet moves. Straight and curving bullets run the same code, so a mix of them costs no
/// mispredicted branches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Path {
    /// Rotates and scales the velocity on each step until `bends_until`.
    pub(crate) rotation: Vec2,
    pub(crate) bends_until: u16,
    pub split: Option<Split>,
    pub(crate) redirect: Option<Redirect>,
}

/// Turns a bullet and changes its speed, all at once, when it is `at_age` steps old.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Redirect {
    pub at_age: u16,
    /// Rotates and scales the velocity.
    pub rotation: Vec2,
}

/// Makes a bullet burst into a ring of `pieces` when it is `at_age` steps old.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split {
    pub at_age: u16,
    pub pieces: u8,
    pub speed: f32,
}

impl Path {
    pub const STRAIGHT: Self =
        Self { rotation: Vec2::X, bends_until: 0, split: None, redirect: None };

    pub const fn splitting(split: Split) -> Self {
        Self { split: Some(split), ..Self::STRAIGHT }
    }

    /// A path that turns by `turns` and multiplies its speed by `gain`, spread over `steps`.
    pub fn bending(turns: f32, gain: f32, steps: u16) -> Self {
        let per_step = 1.0 / f32::from(steps);
        let rotation = rotation(turns * per_step) * libm::powf(gain, per_step);
        Self { rotation, bends_until: steps, ..Self::STRAIGHT }
    }
}

impl Bullet {
    pub const fn new(position: Vec2, velocity: Vec2, colour: BulletColour) -> Self {
        Self {
            position,
            velocity,
            colour,
            size: BulletSize::Small,
            shape: BulletShape::Gem,
            path: Path::STRAIGHT,
            age: 0,
            was_grazed: false,
        }
    }

    /// This bullet on its new course, if it is redirected on this step.
    pub(super) fn redirected(&self) -> Option<Self> {
        let redirect = self.path.redirect.filter(|redirect| redirect.at_age == self.age)?;
        let path = Path { redirect: None, ..self.path };
        Some(Self { velocity: redirect.rotation.rotate(self.velocity), path, ..*self })
    }

    /// The bullets that this one bursts into, if it splits on this step.
    pub(super) fn pieces(&self) -> Option<impl Iterator<Item = Self> + use<>> {
        let Self { position, colour, shape, .. } = *self;
        let Split { at_age, pieces, speed } = self.path.split?;
        if self.age != at_age {
            return None;
        }
        let first = angle_of(self.velocity);
        Some((0..pieces).map(move |piece| {
            let angle = first + (f32::from(piece) + 0.5) / f32::from(pieces);
            Self { shape, ..Self::new(position, heading(angle) * speed, colour) }
        }))
    }
}
