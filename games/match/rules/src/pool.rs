use std::ops::{Deref, DerefMut};

/// A list with room set aside, in its clones too, so that a tick does not allocate.
#[derive(Debug)]
pub struct Pool<T>(Vec<T>);

impl<T> Pool<T> {
    pub fn with_room(room: usize) -> Self {
        Self(Vec::with_capacity(room))
    }
}

impl<T: Clone> Clone for Pool<T> {
    fn clone(&self) -> Self {
        let mut clone = Self::with_room(self.capacity());
        clone.extend_from_slice(self);
        clone
    }
}

impl<T> Deref for Pool<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for Pool<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}
