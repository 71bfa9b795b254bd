//! A stored value that merges its changes with those of other running copies.

use std::ops::Deref;

type Change<T> = Box<dyn Fn(&mut T)>;

/// A value that lives in a file which another copy of the program may be changing too.
///
/// The value changes only through functions. Each runs at once, and runs again on the newest stored
/// value when the file is written. So two copies never erase each other's progress, and all of
/// one change, such as paying and receiving, is stored together or not at all.
#[derive(Default)]
pub struct Saved<T> {
    value: T,
    unsaved: Vec<Change<T>>,
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> Saved<T> {
    pub fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
    }

    pub fn has_unsaved_changes(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Starts again from `stored`, and makes the unsaved changes on top of it.
    pub fn rebase(&mut self, stored: T) {
        self.value = stored;
        for change in &self.unsaved {
            change(&mut self.value);
        }
    }

    pub fn mark_saved(&mut self) {
        self.unsaved.clear();
    }
}
