use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Day, Speed};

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
    /// The game speed that it was set at.
    pub best_speed: Speed,
    pub daily: DailyBest,
}

/// The furthest run on the last daily course that was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyBest {
    pub day: Day,
    pub distance: u32,
    pub speed: Speed,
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

    /// The distance to beat on that day's course, or on any other, and the speed it was set at.
    pub fn best(&self, daily: Option<Day>) -> (u32, Speed) {
        match daily {
            None => (self.best_distance, self.best_speed),
            Some(day) if day == self.daily.day => (self.daily.distance, self.daily.speed),
            Some(_) => (0, Speed::FULL),
        }
    }

    /// Of two equal distances, the one with less help stands.
    pub fn reach(&mut self, reached: (u32, Speed), daily: Option<Day>) {
        (self.best_distance, self.best_speed) = self.best(None).max(reached);
        if let Some(day) = daily {
            let (distance, speed) = self.best(daily).max(reached);
            self.daily = DailyBest { day, distance, speed };
        }
    }
}
