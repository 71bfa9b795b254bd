//! A fixed number of bullets, stored by column. A step's loops over a block are vectorised, and the
//! block stays in the cache from the first loop to the last.

use glam::{Vec2, vec2};

use super::{Bullet, BulletShape, BulletSize, Path, Redirect, Split};
use crate::BulletColour;

pub const SLOTS: usize = u32::BITS as usize;

/// Some of a block's slots, a bit each. It iterates from the lowest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slots(u32);

impl Slots {
    #[inline]
    fn passing(test: impl Fn(usize) -> bool) -> Self {
        let mut bits = 0;
        for slot in 0..SLOTS {
            bits |= u32::from(test(slot)) << slot;
        }
        Self(bits)
    }

    fn set(&mut self, slot: usize, is_in: bool) {
        self.0 = (self.0 & !(1 << slot)) | (u32::from(is_in) << slot);
    }
}

impl Iterator for Slots {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let slot = self.0.trailing_zeros() as usize;
        self.set(slot, false);
        Some(slot)
    }
}

#[derive(Clone, Debug, Default)]
struct Vec2Column {
    x: [f32; SLOTS],
    y: [f32; SLOTS],
}

impl Vec2Column {
    #[inline]
    fn get(&self, slot: usize) -> Vec2 {
        vec2(self.x[slot], self.y[slot])
    }

    #[inline]
    fn set(&mut self, slot: usize, value: Vec2) {
        self.x[slot] = value.x;
        self.y[slot] = value.y;
    }
}

/// What a step does not read of most bullets.
#[derive(Clone, Copy, Debug)]
struct Details {
    colour: BulletColour,
    size: BulletSize,
    shape: BulletShape,
    split: Option<Split>,
    redirect: Option<Redirect>,
    was_grazed: bool,
}

impl Default for Details {
    fn default() -> Self {
        Self {
            colour: BulletColour::White,
            size: BulletSize::Small,
            shape: BulletShape::Gem,
            split: None,
            redirect: None,
            was_grazed: false,
        }
    }
}

/// An empty slot is stepped like the rest, which is quicker than skipping it.
#[derive(Clone, Debug, Default)]
pub struct BulletBlock {
    /// The slots that hold a bullet.
    pub live: Slots,
    /// The slots whose bullet is still to split or to be redirected.
    pub changing: Slots,
    positions: Vec2Column,
    velocities: Vec2Column,
    rotations: Vec2Column,
    ages: [u16; SLOTS],
    bend_ends: [u16; SLOTS],
    details: [Details; SLOTS],
}

impl BulletBlock {
    #[inline]
    pub fn get(&self, slot: usize) -> Bullet {
        let Details { colour, size, shape, split, redirect, was_grazed } = self.details[slot];
        let rotation = self.rotations.get(slot);
        Bullet {
            position: self.positions.get(slot),
            velocity: self.velocities.get(slot),
            colour,
            size,
            shape,
            path: Path { rotation, bends_until: self.bend_ends[slot], split, redirect },
            age: self.ages[slot],
            was_grazed,
        }
    }

    #[inline]
    pub fn set(&mut self, slot: usize, bullet: Bullet) {
        let Bullet { position, velocity, colour, size, shape, path, age, was_grazed } = bullet;
        let Path { split, redirect, .. } = path;
        self.live.set(slot, true);
        self.changing.set(slot, split.is_some() || redirect.is_some());
        self.positions.set(slot, position);
        self.velocities.set(slot, velocity);
        self.rotations.set(slot, path.rotation);
        self.ages[slot] = age;
        self.bend_ends[slot] = path.bends_until;
        self.details[slot] = Details { colour, size, shape, split, redirect, was_grazed };
    }

    pub fn remove(&mut self, slot: usize) {
        self.live.set(slot, false);
        self.changing.set(slot, false);
    }

    /// Turns each bullet along its path, and ages it.
    #[inline]
    pub fn turn(&mut self) {
        // A straight path's bend ends at 0, and has no rotation to undo.
        let ends_bend =
            |slot: usize| (self.ages[slot] == self.bend_ends[slot]) & (self.ages[slot] != 0);
        // Few bends end on one step, and asking whether any does is quicker than asking which.
        if (0..SLOTS).fold(false, |any, slot| any | ends_bend(slot)) {
            for slot in Slots::passing(ends_bend) {
                self.rotations.set(slot, Vec2::X);
            }
        }
        for slot in 0..SLOTS {
            self.velocities.set(slot, self.rotations.get(slot).rotate(self.velocities.get(slot)));
        }
        for age in &mut self.ages {
            *age = age.saturating_add(1);
        }
    }

    #[inline]
    pub fn fly(&mut self) {
        for slot in 0..SLOTS {
            self.positions.set(slot, self.positions.get(slot) + self.velocities.get(slot));
        }
    }

    /// Lets `keep` change or remove each bullet whose position and velocity pass a test. Returns
    /// how many it removed.
    #[inline]
    pub fn retain(
        &mut self,
        test: impl Fn(Vec2, Vec2) -> bool,
        mut keep: impl FnMut(&mut Bullet) -> bool,
    ) -> usize {
        let found =
            Slots::passing(|slot| test(self.positions.get(slot), self.velocities.get(slot)));
        let mut removed = 0;
        for slot in Slots(found.0 & self.live.0) {
            let mut bullet = self.get(slot);
            if keep(&mut bullet) {
                self.set(slot, bullet);
            } else {
                self.remove(slot);
                removed += 1;
            }
        }
        removed
    }
}
