//! What is stuck in the ball.

use std::collections::VecDeque;

use crate::{Hazard, Rules};

/// The ball shows no more than this. Older things are buried inside it.
const MAX_SHOWN: usize = 36;

#[derive(Clone, Debug)]
pub struct Load {
    /// What shows on the ball, oldest first, each with a number that it keeps.
    pub stuck: VecDeque<(u32, Hazard)>,
    /// How many of each hazard are in the ball, whether they show or not.
    counts: [u32; Hazard::COUNT],
    /// How many of each it has ever rolled up.
    rolled_up: [u32; Hazard::COUNT],
    pub(crate) total: u32,
}

impl Default for Load {
    fn default() -> Self {
        let none = [0; Hazard::COUNT];
        Self { stuck: VecDeque::with_capacity(MAX_SHOWN), counts: none, rolled_up: none, total: 0 }
    }
}

impl Load {
    pub fn count(&self, hazard: Hazard) -> u32 {
        self.counts[hazard.index()]
    }

    pub fn rolled_up(&self, hazard: Hazard) -> u32 {
        self.rolled_up[hazard.index()]
    }

    /// How many things the ball has ever rolled up.
    pub fn total(&self) -> u32 {
        self.total
    }

    /// Old litter is buried first, so that a trophy stays in sight.
    pub(crate) fn add(&mut self, hazard: Hazard, rules: &Rules) {
        if self.stuck.len() == MAX_SHOWN {
            let mut older = self.stuck.iter().take(2 * MAX_SHOWN / 3);
            let litter = older.position(|&(_, it)| rules.crushing_size(it) == Some(0.0));
            self.stuck.remove(litter.unwrap_or(0));
        }
        self.stuck.push_back((self.total, hazard));
        self.counts[hazard.index()] += 1;
        self.rolled_up[hazard.index()] += 1;
        self.total += 1;
    }

    /// Removes one in so many of the things that show, from the newest, and returns them.
    pub(crate) fn knock_off(&mut self, one_in: usize) -> impl Iterator<Item = Hazard> {
        let kept = self.stuck.len() - self.stuck.len().div_ceil(one_in);
        for &(_, hazard) in self.stuck.range(kept..) {
            self.counts[hazard.index()] -= 1;
        }
        self.stuck.drain(kept..).map(|(_, hazard)| hazard)
    }
}
