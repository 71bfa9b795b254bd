use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::Day;

/// All that a player has earned in one game. Wares and goals are kept by name, so those of a later
/// version pass through this one unharmed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    pub coins: u32,
    /// How many of each ware, or which level.
    pub owned: BTreeMap<String, u32>,
    /// The outfit in each slot.
    pub worn: BTreeMap<String, String>,
    pub goals_done: BTreeSet<String>,
    pub goal_progress: BTreeMap<String, u32>,
    pub runs: u32,
    /// In metres, on any course.
    pub best_distance: u32,
    pub daily: DailyBest,
}

/// The furthest run on the last daily course that was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyBest {
    pub day: Day,
    pub distance: u32,
}

/// A save with a career in it.
pub trait HasCareer: 'static {
    fn career(&self) -> &Career;
    fn career_mut(&mut self) -> &mut Career;
}

impl Career {
    pub fn earn(&mut self, coins: u32) {
        self.coins = self.coins.saturating_add(coins);
    }

    /// The distance to beat on that day's course, or on any other.
    pub fn best(&self, daily: Option<Day>) -> u32 {
        match daily {
            None => self.best_distance,
            Some(day) if day == self.daily.day => self.daily.distance,
            Some(_) => 0,
        }
    }

    pub fn reach(&mut self, distance: u32, daily: Option<Day>) {
        self.best_distance = self.best_distance.max(distance);
        if let Some(day) = daily {
            self.daily = DailyBest { day, distance: self.best(daily).max(distance) };
        }
    }
}
