//! The things that stand on the slope.

use std::collections::VecDeque;

use crate::dimensions::BEHIND;

/// Things are numbered in the order that they are met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ThingId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thing {
    pub id: ThingId,
    pub kind: Kind,
    /// It stands on this segment's near edge.
    pub segment: i64,
    pub x: f32,
    /// Collected or destroyed.
    pub is_gone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Hazard(Hazard),
    Coin,
    /// Several coins in one.
    Hoard,
    Crystal,
    /// Crystals from bank to bank, before a trap.
    Band,
    /// On the bank beside every row with a pit in it.
    Snowman,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Hazard {
    Pit(Fire),
    Rock,
    Tree,
    Cabin,
    /// From bank to bank.
    Trap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fire {
    Burning,
    /// Still burning, with a throw on its way.
    Targeted,
    Out,
}

impl Hazard {
    pub const PIT: Self = Self::Pit(Fire::Burning);
    pub const ALL: [Self; 5] = [Self::PIT, Self::Rock, Self::Tree, Self::Cabin, Self::Trap];
}

impl Thing {
    /// What it is, if it can still do harm.
    pub fn threat(&self) -> Option<Hazard> {
        match self.kind {
            Kind::Hazard(hazard) if !self.is_gone && hazard != Hazard::Pit(Fire::Out) => {
                Some(hazard)
            }
            _ => None,
        }
    }

    pub fn can_be_thrown_at(&self) -> bool {
        self.threat() == Some(Hazard::PIT)
    }
}

/// From a little behind the ball to beyond sight, in order.
#[derive(Clone, Debug)]
pub struct Field {
    pub(crate) things: VecDeque<Thing>,
    /// These two are ids: of the oldest, and of the first that the ball has not met.
    pub(crate) first: u32,
    pub(crate) unmet: u32,
}

impl Field {
    /// More than the thickest slope holds, so the ring never has to grow.
    const ROOM: usize = 256;

    pub(crate) fn new() -> Self {
        Self { things: VecDeque::with_capacity(Self::ROOM), first: 0, unmet: 0 }
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Thing> + Clone {
        self.things.iter()
    }

    /// Those that the ball has yet to meet, the nearest first.
    pub fn ahead(&self) -> impl Iterator<Item = &Thing> + Clone {
        self.things.range((self.unmet - self.first) as usize..)
    }

    pub fn next_threat(&self) -> Option<ThingId> {
        self.ahead().find(|thing| thing.threat().is_some()).map(|thing| thing.id)
    }

    pub fn is_ahead(&self, id: ThingId) -> bool {
        id.0 >= self.unmet
    }

    pub fn get(&self, id: ThingId) -> Option<&Thing> {
        self.things.get(id.0.checked_sub(self.first)? as usize)
    }

    pub(crate) fn get_mut(&mut self, id: ThingId) -> Option<&mut Thing> {
        self.things.get_mut(id.0.checked_sub(self.first)? as usize)
    }

    /// It must be no nearer than the last.
    pub fn add(&mut self, kind: Kind, segment: i64, x: f32) -> ThingId {
        debug_assert!(self.things.back().is_none_or(|last| last.segment <= segment));
        let id = ThingId(self.first + self.things.len() as u32);
        self.things.push_back(Thing { id, kind, segment, x, is_gone: false });
        id
    }

    pub(crate) fn remove(&mut self, id: ThingId) {
        self.get_mut(id).into_iter().for_each(|thing| thing.is_gone = true);
    }

    /// Each thing is met once, when the ball's front has reached its segment.
    pub(crate) fn meet(&mut self, front: i64) -> Option<Thing> {
        let thing = *self.get(ThingId(self.unmet)).filter(|thing| thing.segment <= front)?;
        self.unmet += 1;
        Some(thing)
    }

    pub(crate) fn drop_passed(&mut self, ball: i64) {
        while self.things.pop_front_if(|thing| thing.segment < ball - BEHIND).is_some() {
            self.first += 1;
        }
    }

    #[cfg(test)]
    pub(crate) fn room(&self) -> usize {
        self.things.capacity()
    }
}
