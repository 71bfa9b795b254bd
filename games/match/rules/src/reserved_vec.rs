//! A `Vec` whose clones keep its capacity, so that a tick does not allocate even after a rollback.

use std::ops::{Deref, DerefMut};

#[derive(Debug)]
pub struct ReservedVec<T>(Vec<T>);

impl<T> ReservedVec<T> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }
}

impl<T: Clone> Clone for ReservedVec<T> {
    fn clone(&self) -> Self {
        let mut clone = Self::with_capacity(self.capacity());
        clone.extend_from_slice(self);
        clone
    }
}

impl<T> Deref for ReservedVec<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for ReservedVec<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}
