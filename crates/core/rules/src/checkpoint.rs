//! The bytes that a state hash covers, listed field by field.
//!
//! A derived `Serialize` would tie the hash to each struct's layout. A game lists its fields with
//! [`hashed_fields!`](crate::hashed_fields) and [`hashed_variants!`](crate::hashed_variants)
//! instead, so its structs can gain, rename and reorder fields while old replays still verify.

use std::collections::VecDeque;

use serde::ser::SerializeTuple;
use serde::{Serialize, Serializer};

use crate::{Outcome, Rng, RulesVersion, Seat, Ticks, Tracked};

/// The values that were added to it, in order, as postcard encodes them.
pub struct Checkpoint(Vec<u8>);

impl Checkpoint {
    /// Enough bytes for most games' states, so that the buffer seldom has to grow.
    const INITIAL_CAPACITY: usize = 4096;

    pub fn of(value: &impl Hashed) -> Self {
        Self(Vec::with_capacity(Self::INITIAL_CAPACITY)).and(value)
    }

    pub fn and(mut self, value: &impl Hashed) -> Self {
        value.add_to(&mut self);
        self
    }

    fn add_encoded(&mut self, value: &(impl Serialize + ?Sized)) {
        postcard::to_io(value, &mut self.0).expect("writing to a Vec cannot fail");
    }
}

/// Serialises as a tuple, which has no length in front, so the hash covers only the added bytes.
impl Serialize for Checkpoint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut bytes = serializer.serialize_tuple(self.0.len())?;
        for byte in &self.0 {
            bytes.serialize_element(byte)?;
        }
        bytes.end()
    }
}

/// A value that can be part of a [`Checkpoint`].
pub trait Hashed {
    fn add_to(&self, checkpoint: &mut Checkpoint);
}

/// Implements [`Hashed`] for structs, from the fields to add, in order: `Combo { step, left }`.
#[macro_export]
macro_rules! hashed_fields {
    ($($type:ty { $($field:tt),+ $(,)? })+) => {$(
        impl $crate::Hashed for $type {
            fn add_to(&self, checkpoint: &mut $crate::Checkpoint) {
                $(self.$field.add_to(checkpoint);)+
            }
        }
    )+};
}

/// Implements [`Hashed`] for enums, from a permanent code for each variant and the fields to add
/// after it: `Curse { 0 => Ice, 1 => Fuse(left) }`.
#[macro_export]
macro_rules! hashed_variants {
    ($($type:ty {
        $($code:literal => $variant:ident $(($($item:ident),+))? $({ $($field:ident),+ })?),+ $(,)?
    })+) => {$(
        impl $crate::Hashed for $type {
            fn add_to(&self, checkpoint: &mut $crate::Checkpoint) {
                match self {$(
                    Self::$variant $(($($item),+))? $({ $($field),+, .. })? => {
                        u32::add_to(&$code, checkpoint);
                        $($($item.add_to(checkpoint);)+)?
                        $($($field.add_to(checkpoint);)+)?
                    }
                )+}
            }
        }
    )+};
}

/// Implements [`Hashed`] for types whose postcard encoding can never change.
macro_rules! hashed_as_encoded {
    ($($type:ty),+) => {$(
        impl Hashed for $type {
            #[inline]
            fn add_to(&self, checkpoint: &mut Checkpoint) {
                checkpoint.add_encoded(self);
            }
        }
    )+};
}

hashed_as_encoded!(bool, u8, u16, u32, u64, usize, i8, i16, i32, i64, f32, f64, str, Rng);

hashed_fields! {
    glam::Vec2 { x, y }
    RulesVersion { 0 }
    Seat { 0 }
    Ticks { 0 }
}

hashed_variants! {
    Outcome { 0 => Won(seat), 1 => Draw, 2 => Finished }
}

impl<T: Hashed> Hashed for Tracked<T> {
    fn add_to(&self, checkpoint: &mut Checkpoint) {
        self.before.add_to(checkpoint);
        self.now.add_to(checkpoint);
    }
}

impl<T: Hashed> Hashed for Option<T> {
    fn add_to(&self, checkpoint: &mut Checkpoint) {
        self.is_some().add_to(checkpoint);
        if let Some(value) = self {
            value.add_to(checkpoint);
        }
    }
}

impl<A: Hashed, B: Hashed> Hashed for (A, B) {
    fn add_to(&self, checkpoint: &mut Checkpoint) {
        self.0.add_to(checkpoint);
        self.1.add_to(checkpoint);
    }
}

/// An array is added without its length. A slice or a queue has its length first.
impl<T: Hashed, const N: usize> Hashed for [T; N] {
    fn add_to(&self, checkpoint: &mut Checkpoint) {
        for item in self {
            item.add_to(checkpoint);
        }
    }
}

impl<T: Hashed> Hashed for [T] {
    fn add_to(&self, checkpoint: &mut Checkpoint) {
        self.len().add_to(checkpoint);
        for item in self {
            item.add_to(checkpoint);
        }
    }
}

impl<T: Hashed> Hashed for VecDeque<T> {
    fn add_to(&self, checkpoint: &mut Checkpoint) {
        self.len().add_to(checkpoint);
        for item in self {
            item.add_to(checkpoint);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Before {
        score: u32,
        path: Vec<i16>,
        mood: MoodBefore,
    }

    enum MoodBefore {
        Calm,
        Angry { left: Ticks },
    }

    /// `Before`, with a field and a variant added in front, and the rest renamed and reordered.
    struct After {
        _added: bool,
        mood: MoodAfter,
        route: Vec<i16>,
        points: u32,
    }

    enum MoodAfter {
        Added,
        Angry { _added: bool, time_left: Ticks },
        Calm,
    }

    hashed_fields! {
        Before { score, path, mood }
        After { points, route, mood }
    }

    hashed_variants! {
        MoodBefore { 0 => Calm, 1 => Angry { left } }
        MoodAfter { 0 => Calm, 1 => Angry { time_left }, 2 => Added }
    }

    fn bytes(value: &impl Hashed) -> Vec<u8> {
        postcard::to_stdvec(&Checkpoint::of(value)).unwrap()
    }

    #[test]
    fn the_bytes_follow_the_list_and_not_the_layout() {
        let before =
            Before { score: 300, path: vec![-1, 2], mood: MoodBefore::Angry { left: Ticks(7) } };
        let mood = MoodAfter::Angry { _added: true, time_left: Ticks(7) };
        let after = After { _added: true, mood, route: vec![-1, 2], points: 300 };
        assert_eq!(bytes(&before), [0xac, 0x02, 2, 1, 4, 1, 7]);
        assert_eq!(bytes(&after), bytes(&before));
        assert_eq!(bytes(&MoodAfter::Calm), bytes(&MoodBefore::Calm));
        assert_eq!(bytes(&MoodAfter::Added), [2]);
    }

    #[test]
    fn a_container_adds_every_item_and_only_a_queue_or_option_adds_a_prefix() {
        assert_eq!(bytes(&Tracked { before: 4_u8, now: 5 }), [4, 5]);
        assert_eq!(bytes(&(4_u8, 5_u8)), [4, 5]);
        assert_eq!(bytes(&[4_u8, 5]), [4, 5]);
        assert_eq!(bytes(&VecDeque::from([4_u8, 5])), [2, 4, 5]);
        assert_eq!(bytes(&Some(4_u8)), [1, 4]);
        assert_eq!(bytes(&None::<u8>), [0]);
    }
}
