//! Every bullet on the field, stored by column. A step then reads only the fields that it needs,
//! in loops that the compiler can vectorise.

use glam::Vec2;
use quarters_rules::{Checkpoint, Hashed};

use super::{Bullet, BulletSize, Path, Split};
use crate::reserved_vec::ReservedVec;
use crate::{BulletColour, Event};

/// More than any attack fires before its time limit. Beyond it, the columns allocate.
const CAPACITY: usize = 2560;
/// Marks are searched this many at a time, since nearly all of them are false.
const MARKS_PER_SEARCH: usize = 32;

/// The bullets, in the order that they were fired.
#[derive(Clone, Debug)]
pub struct Bullets {
    positions: ReservedVec<Vec2>,
    velocities: ReservedVec<Vec2>,
    rotations: ReservedVec<Vec2>,
    ages: ReservedVec<u16>,
    bend_ends: ReservedVec<u16>,
    details: ReservedVec<Details>,
    /// How many bullets have a split, so that most steps need not look for one.
    splitters: usize,
    /// Working space for `retain_where`.
    marks: ReservedVec<bool>,
}

/// What a step does not read of most bullets.
#[derive(Clone, Copy, Debug)]
struct Details {
    colour: BulletColour,
    size: BulletSize,
    split: Option<Split>,
    was_grazed: bool,
}

impl Default for Bullets {
    fn default() -> Self {
        Self {
            positions: ReservedVec::with_capacity(CAPACITY),
            velocities: ReservedVec::with_capacity(CAPACITY),
            rotations: ReservedVec::with_capacity(CAPACITY),
            ages: ReservedVec::with_capacity(CAPACITY),
            bend_ends: ReservedVec::with_capacity(CAPACITY),
            details: ReservedVec::with_capacity(CAPACITY),
            splitters: 0,
            marks: ReservedVec::with_capacity(CAPACITY),
        }
    }
}

impl Bullets {
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Bullet> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn push(&mut self, bullet: Bullet) {
        let Bullet { position, velocity, colour, size, path, age, was_grazed } = bullet;
        self.positions.push(position);
        self.velocities.push(velocity);
        self.rotations.push(path.rotation);
        self.ages.push(age);
        self.bend_ends.push(path.bends_until);
        self.details.push(Details { colour, size, split: path.split, was_grazed });
        self.splitters += usize::from(path.split.is_some());
    }

    /// Bursts each bullet whose split is due. Its first piece takes its place in the order.
    pub(super) fn split(&mut self) {
        if self.splitters == 0 {
            return;
        }
        for index in 0..self.len() {
            if self.details[index].split.is_some()
                && let Some(mut pieces) = self.get(index).pieces()
                && let Some(first) = pieces.next()
            {
                self.set(index, first);
                self.extend(pieces);
            }
        }
    }

    /// The first half of a step: each bullet turns along its path, and ages.
    pub(super) fn turn(&mut self) {
        let count = self.len();
        let (ages, bend_ends) = (&mut self.ages[..count], &self.bend_ends[..count]);
        let (rotations, velocities) = (&mut self.rotations[..count], &mut self.velocities[..count]);
        for index in 0..count {
            if ages[index] == bend_ends[index] {
                rotations[index] = Vec2::X;
            }
        }
        for (velocity, rotation) in velocities.iter_mut().zip(rotations) {
            *velocity = rotation.rotate(*velocity);
        }
        for age in ages {
            *age = age.saturating_add(1);
        }
    }

    /// The second half of a step.
    pub(super) fn fly(&mut self) {
        for (position, &velocity) in self.positions.iter_mut().zip(self.velocities.iter()) {
            *position += velocity;
        }
    }

    /// Removes the bullets within `radius` of `centre`.
    pub(super) fn erase(&mut self, centre: Vec2, radius: f32, events: &mut Vec<Event>) {
        let is_inside = |position: Vec2, _| position.distance_squared(centre) < radius * radius;
        self.retain_where(is_inside, |bullet| {
            events.push(Event::BulletErased { position: bullet.position, colour: bullet.colour });
            false
        });
    }

    /// Like `Vec::retain_mut`, but `keep` sees only the bullets whose position and velocity pass
    /// the cheap test `matters`.
    pub(super) fn retain_where(
        &mut self,
        matters: impl Fn(Vec2, Vec2) -> bool,
        mut keep: impl FnMut(&mut Bullet) -> bool,
    ) {
        let count = self.len();
        let motions = self.positions.iter().zip(self.velocities.iter());
        self.marks.clear();
        self.marks.extend(motions.map(|(&position, &velocity)| matters(position, velocity)));

        let mut removed = 0;
        // The bullets from here on have yet to be moved down over those that were removed.
        let mut unmoved = 0;
        let mut next = 0;
        while let Some(index) = self.next_mark(next) {
            next = index + 1;
            let mut bullet = self.get(index);
            if keep(&mut bullet) {
                self.set(index, bullet);
            } else {
                self.splitters -= usize::from(self.details[index].split.is_some());
                self.move_down(unmoved..index, removed);
                removed += 1;
                unmoved = next;
            }
        }
        self.move_down(unmoved..count, removed);
        self.truncate(count - removed);
    }

    fn next_mark(&self, from: usize) -> Option<usize> {
        for (chunk, marks) in self.marks[from..].chunks(MARKS_PER_SEARCH).enumerate() {
            if marks.iter().fold(false, |any, &mark| any | mark) {
                let place = marks.iter().position(|&mark| mark)?;
                return Some(from + chunk * MARKS_PER_SEARCH + place);
            }
        }
        None
    }

    #[inline]
    fn get(&self, index: usize) -> Bullet {
        let Details { colour, size, split, was_grazed } = self.details[index];
        Bullet {
            position: self.positions[index],
            velocity: self.velocities[index],
            colour,
            size,
            path: Path {
                rotation: self.rotations[index],
                bends_until: self.bend_ends[index],
                split,
            },
            age: self.ages[index],
            was_grazed,
        }
    }

    fn set(&mut self, index: usize, bullet: Bullet) {
        let Bullet { position, velocity, colour, size, path, age, was_grazed } = bullet;
        self.splitters += usize::from(path.split.is_some());
        self.splitters -= usize::from(self.details[index].split.is_some());
        self.positions[index] = position;
        self.velocities[index] = velocity;
        self.rotations[index] = path.rotation;
        self.ages[index] = age;
        self.bend_ends[index] = path.bends_until;
        self.details[index] = Details { colour, size, split: path.split, was_grazed };
    }

    fn move_down(&mut self, range: std::ops::Range<usize>, places: usize) {
        if places == 0 {
            return;
        }
        let to = range.start - places;
        self.positions.copy_within(range.clone(), to);
        self.velocities.copy_within(range.clone(), to);
        self.rotations.copy_within(range.clone(), to);
        self.ages.copy_within(range.clone(), to);
        self.bend_ends.copy_within(range.clone(), to);
        self.details.copy_within(range, to);
    }

    fn truncate(&mut self, count: usize) {
        self.positions.truncate(count);
        self.velocities.truncate(count);
        self.rotations.truncate(count);
        self.ages.truncate(count);
        self.bend_ends.truncate(count);
        self.details.truncate(count);
    }
}

impl Extend<Bullet> for Bullets {
    fn extend<I: IntoIterator<Item = Bullet>>(&mut self, bullets: I) {
        for bullet in bullets {
            self.push(bullet);
        }
    }
}

/// A checkpoint has the bullets as a list, whatever their layout is.
impl Hashed for Bullets {
    fn add_to(&self, checkpoint: &mut Checkpoint) {
        Vec::from_iter(self.iter()).add_to(checkpoint);
    }
}
