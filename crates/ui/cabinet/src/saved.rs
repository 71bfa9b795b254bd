//! A stored value that merges its changes with those of other running copies.

use std::collections::VecDeque;
use std::ops::Deref;

type Change<T> = Box<dyn Fn(&mut T)>;

/// A lost write is noticed within moments, long before this many changes have followed it.
const MAX_RECENT_CHANGES: usize = 1000;

/// Numbers the writes to a file that has no lock. Each is higher than any that its writer has seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveNumber(pub u64);

/// A value that lives in a file which another copy of the program may be changing too.
///
/// The value changes only through functions. Each runs at once, and runs again on the newest stored
/// value when the file is written. So two copies never erase each other's progress, and all of
/// one change, such as paying and receiving, is stored together or not at all.
#[derive(Default)]
pub struct Saved<T> {
    value: T,
    unsaved: Vec<Change<T>>,
    /// Changes that were written with no lock, each with the number of its first write.
    recent: VecDeque<(SaveNumber, Change<T>)>,
    /// How many of the last of `recent` another copy has written over.
    lost: usize,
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
        !self.unsaved.is_empty() || self.lost > 0
    }

    /// Starts again from `stored`, and makes the unsaved changes on top of it.
    pub fn rebase(&mut self, stored: T) {
        self.value = stored;
        for (_, change) in self.recent.range(self.recent.len() - self.lost..) {
            change(&mut self.value);
        }
        for change in &self.unsaved {
            change(&mut self.value);
        }
    }

    /// A write that has a number may yet be lost, so its changes are kept.
    pub fn mark_saved(&mut self, number: Option<SaveNumber>) {
        self.lost = 0;
        let Some(number) = number else {
            self.unsaved.clear();
            self.recent.clear();
            return;
        };
        for change in self.unsaved.drain(..) {
            self.recent.push_back((number, change));
        }
        self.recent.drain(..self.recent.len().saturating_sub(MAX_RECENT_CHANGES));
    }

    /// Takes the changes that were first written after `last_stored` to be unsaved again.
    pub fn mark_lost_after(&mut self, last_stored: SaveNumber) {
        self.lost = self.recent.iter().filter(|(number, _)| *number > last_stored).count();
    }
}
