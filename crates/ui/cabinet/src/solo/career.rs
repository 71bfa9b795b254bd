//! A player's saved progress in a solo game: coins, items, goals and best distances.

use std::collections::{BTreeMap, BTreeSet};

use quarters_rules::RulesVersion;
use serde::{Deserialize, Serialize};

use crate::{BestByRules, Day, Score, Speed};

/// Items and goals are stored by id, so this version keeps those that a later version added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    pub coins: u32,
    /// The count of each consumable, or the level of each upgrade.
    pub owned: BTreeMap<String, u32>,
    /// The outfit in each slot.
    pub worn: BTreeMap<String, String>,
    pub goals_done: BTreeSet<String>,
    pub goal_progress: BTreeMap<String, u32>,
    pub runs: u32,
    /// The best distance in metres, on any course and under any rules.
    pub best_distance: u32,
    /// The game speed at which `best_distance` was set.
    pub best_speed: Speed,
    #[serde(skip_serializing_if = "BestByRules::is_empty")]
    pub best_by_rules: BestByRules<Score>,
    pub daily: DailyBest,
    /// This holds at most one day. The day is the key because release 1 changes `daily` without
    /// updating this field.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub daily_by_rules: BTreeMap<Day, BestByRules<Score>>,
}

/// The furthest run on the last daily course that was played, under any rules.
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

    /// The furthest runs on that day's course, or on any course.
    pub fn best(&self, daily: Option<Day>) -> BestByRules<Score> {
        match daily {
            None => self.best_by_rules.including(Score::new(self.best_distance, self.best_speed)),
            Some(day) => {
                let records = self.daily_by_rules.get(&day).cloned().unwrap_or_default();
                records.including(self.daily.on(day))
            }
        }
    }

    /// Raises each record that this distance beats.
    pub fn record_distance(
        &mut self,
        rules: RulesVersion,
        distance: u32,
        speed: Speed,
        daily: Option<Day>,
    ) {
        let reached = Score::new(distance, speed);
        let before = Score::new(self.best_distance, self.best_speed);
        let best = self.best_by_rules.raise(before, rules, reached);
        self.best_distance = best.small_value();
        self.best_speed = best.speed;
        if let Some(day) = daily {
            self.daily_by_rules.retain(|&kept, _| kept == day);
            let records = self.daily_by_rules.entry(day).or_default();
            let best = records.raise(self.daily.on(day), rules, reached);
            self.daily = DailyBest { day, distance: best.small_value(), speed: best.speed };
        }
    }
}

impl DailyBest {
    fn on(self, day: Day) -> Score {
        if day == self.day { Score::new(self.distance, self.speed) } else { Score::default() }
    }
}
