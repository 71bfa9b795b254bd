//! The entities on the slope (hazards, pickups and snowmen), and the list that holds them.

use std::collections::VecDeque;

use crate::dimensions::SEGMENTS_BEHIND;
use crate::rules::Behaviour;
use crate::{Fire, Hazard, Rules};

/// Entities are numbered in the order that the ball reaches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntityId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entity {
    pub id: EntityId,
    pub kind: EntityKind,
    /// The entity stands on this segment's near edge.
    pub segment: i64,
    pub x: f32,
    /// Whether the entity has been collected or destroyed.
    pub is_gone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntityKind {
    Hazard(Hazard),
    Coin,
    /// A pile is worth several coins.
    CoinPile,
    Crystal,
    /// A row of crystals from bank to bank comes before each trap.
    CrystalRow,
    /// A snowman stands on the bank beside every row that has a pit, and does the throwing.
    Snowman,
    /// It throws a ball that rolls over it high into the air.
    Ramp,
    /// The same, from bank to bank, with a drop behind it.
    Cliff,
    /// The arch at the start of a region's set piece.
    Landmark,
    /// Where the yeti begins to follow the ball.
    Lair,
}

impl Entity {
    /// The entity's hazard, if it can still do damage.
    pub fn threat(&self) -> Option<Hazard> {
        match self.kind {
            EntityKind::Hazard(hazard) if !self.is_gone && hazard != Hazard::Pit(Fire::Out) => {
                Some(hazard)
            }
            _ => None,
        }
    }

    /// Where it is across the slope while it is this many segments from the ball's front.
    pub fn x_at(&self, rules: &Rules, ahead: f32) -> f32 {
        let EntityKind::Hazard(hazard) = self.kind else { return self.x };
        let Behaviour::Drifts(rate) = rules.hazard(hazard).behaviour else { return self.x };
        self.x - self.heading() * rate * ahead
    }

    /// The way that it drifts, if it does: 1 to the right, or −1. A whole row goes one way.
    pub fn heading(&self) -> f32 {
        if self.segment % 2 == 0 { 1.0 } else { -1.0 }
    }

    pub fn can_be_thrown_at(&self) -> bool {
        self.threat() == Some(Hazard::PIT)
    }
}

/// The entities from a little behind the ball to beyond sight, nearest first.
#[derive(Clone, Debug)]
pub struct EntityList {
    pub(crate) ring: VecDeque<Entity>,
    /// The id of the oldest entity.
    pub(crate) first: u32,
    /// The id of the first entity that the ball has not reached.
    pub(crate) next_unreached: u32,
}

impl EntityList {
    /// More than the densest slope holds, so the ring never has to grow.
    const CAPACITY: usize = 384;

    pub(crate) fn new() -> Self {
        Self { ring: VecDeque::with_capacity(Self::CAPACITY), first: 0, next_unreached: 0 }
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Entity> + Clone {
        self.ring.iter()
    }

    /// The entities that the ball has yet to reach, nearest first.
    pub fn ahead(&self) -> impl Iterator<Item = &Entity> + Clone {
        self.ring.range((self.next_unreached - self.first) as usize..)
    }

    pub fn is_ahead(&self, id: EntityId) -> bool {
        id.0 >= self.next_unreached
    }

    pub fn get(&self, id: EntityId) -> Option<&Entity> {
        self.ring.get(id.0.checked_sub(self.first)? as usize)
    }

    pub(crate) fn ahead_mut(&mut self) -> impl Iterator<Item = &mut Entity> {
        self.ring.range_mut((self.next_unreached - self.first) as usize..)
    }

    pub(crate) fn get_mut(&mut self, id: EntityId) -> Option<&mut Entity> {
        self.ring.get_mut(id.0.checked_sub(self.first)? as usize)
    }

    /// Adds an entity, which must be no nearer than the last one added.
    pub fn add(&mut self, kind: EntityKind, segment: i64, x: f32) -> EntityId {
        debug_assert!(self.ring.back().is_none_or(|last| last.segment <= segment));
        let id = EntityId(self.first + self.ring.len() as u32);
        self.ring.push_back(Entity { id, kind, segment, x, is_gone: false });
        id
    }

    pub(crate) fn remove(&mut self, id: EntityId) {
        if let Some(entity) = self.get_mut(id) {
            entity.is_gone = true;
        }
    }

    /// Returns the next entity that the ball's front has reached. Each is returned only once.
    pub(crate) fn take_reached(&mut self, front: i64) -> Option<Entity> {
        let entity =
            *self.get(EntityId(self.next_unreached)).filter(|entity| entity.segment <= front)?;
        self.next_unreached += 1;
        Some(entity)
    }

    pub(crate) fn drop_passed(&mut self, ball: i64) {
        while self.ring.pop_front_if(|entity| entity.segment < ball - SEGMENTS_BEHIND).is_some() {
            self.first += 1;
        }
    }

    #[cfg(test)]
    pub(crate) fn capacity(&self) -> usize {
        self.ring.capacity()
    }
}
