//! Every bullet on the field, in the order that they were fired. A bullet that is removed leaves a
//! gap, and the gaps are closed only once there are many.

use glam::Vec2;
use quarters_rules::{Checkpoint, Hashed};

use super::Bullet;
use super::bullet_block::{BulletBlock, SLOTS};
use crate::reserved_vec::ReservedVec;
use crate::{BulletColour, Colour, Event};

/// Room for more than any attack fires before its time limit, and for the gaps between them. Beyond
/// it, the list allocates.
const RESERVED_SLOTS: usize = 4096;

#[derive(Clone, Debug)]
pub struct Bullets {
    blocks: ReservedVec<BulletBlock>,
    /// The bullets and the gaps between them.
    used_slots: usize,
    len: usize,
}

impl Default for Bullets {
    fn default() -> Self {
        Self { blocks: ReservedVec::with_capacity(RESERVED_SLOTS / SLOTS), used_slots: 0, len: 0 }
    }
}

impl Bullets {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Bullet> + Clone {
        self.blocks.iter().flat_map(|block| block.live.map(|slot| block.get(slot)))
    }

    pub fn push(&mut self, bullet: Bullet) {
        if self.used_slots == self.blocks.len() * SLOTS {
            self.blocks.push(BulletBlock::default());
        }
        self.blocks[self.used_slots / SLOTS].set(self.used_slots % SLOTS, bullet);
        self.used_slots += 1;
        self.len += 1;
    }

    /// Bursts or redirects each bullet that is due. A bullet's first piece takes its place in the
    /// order.
    pub(super) fn change_paths(&mut self) {
        for block in 0..self.blocks.len() {
            for slot in self.blocks[block].changing {
                let bullet = self.blocks[block].get(slot);
                if let Some(mut pieces) = bullet.pieces()
                    && let Some(first) = pieces.next()
                {
                    self.blocks[block].set(slot, first);
                    self.extend(pieces);
                } else if let Some(redirected) = bullet.redirected() {
                    self.blocks[block].set(slot, redirected);
                }
            }
        }
    }

    /// Turns and moves every bullet. Between the two, `keep` may change or remove each bullet whose
    /// position and velocity pass the cheap test `matters`.
    pub(super) fn step(
        &mut self,
        matters: impl Fn(Vec2, Vec2) -> bool,
        mut keep: impl FnMut(&mut Bullet) -> bool,
    ) {
        for block in self.blocks.iter_mut() {
            block.turn();
            self.len -= block.retain(&matters, &mut keep);
            block.fly();
        }
        self.close_gaps();
    }

    /// Lets `keep` change or remove each bullet whose position passes a test.
    fn retain(&mut self, is_in: impl Fn(Vec2) -> bool, mut keep: impl FnMut(&mut Bullet) -> bool) {
        for block in self.blocks.iter_mut() {
            self.len -= block.retain(|position, _| is_in(position), &mut keep);
        }
        self.close_gaps();
    }

    /// Removes the bullets within `radius` of `centre`.
    pub(crate) fn erase(&mut self, centre: Vec2, radius: f32, events: &mut Vec<Event>) {
        self.erase_where(|at| at.distance_squared(centre) < radius * radius, events);
    }

    /// Removes the bullets whose position passes a test.
    pub(crate) fn erase_where(&mut self, is_in: impl Fn(Vec2) -> bool, events: &mut Vec<Event>) {
        let erase = |bullet: &mut Bullet| {
            events.push(Event::BulletErased { position: bullet.position, colour: bullet.colour });
            false
        };
        self.retain(is_in, erase);
    }

    /// Removes every white bullet, and returns how many there were.
    pub(crate) fn erase_white(&mut self, events: &mut Vec<Event>) -> u32 {
        let len_before = self.len;
        let keep = |&mut Bullet { position, colour, .. }: &mut Bullet| {
            if colour == BulletColour::White {
                events.push(Event::BulletErased { position, colour });
            }
            colour != BulletColour::White
        };
        self.retain(|_| true, keep);
        (len_before - self.len) as u32
    }

    /// Gives a colour to the bullets within `radius` of `centre`. White ones stay white.
    pub(crate) fn recolour(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        let recolour = |bullet: &mut Bullet| {
            if bullet.colour != BulletColour::White {
                bullet.colour = BulletColour::Of(colour);
            }
            true
        };
        self.retain(|at| at.distance_squared(centre) < radius * radius, recolour);
    }

    fn close_gaps(&mut self) {
        let gaps = self.used_slots - self.len;
        if gaps <= self.len / 3 {
            return;
        }
        self.used_slots = 0;
        for block in 0..self.blocks.len() {
            for slot in self.blocks[block].live {
                let bullet = self.blocks[block].get(slot);
                self.blocks[block].remove(slot);
                self.blocks[self.used_slots / SLOTS].set(self.used_slots % SLOTS, bullet);
                self.used_slots += 1;
            }
        }
        self.blocks.truncate(self.used_slots.div_ceil(SLOTS));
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
