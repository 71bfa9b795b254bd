//! What the profile keeps of expeditions: wins and what they unlock, the daily score, and the runs
//! that have been put down.

use match_rules::{BulletHell, Rules, Setup};
use quarters_cabinet::Score;
use quarters_rules::{Game, RulesTable};
use serde::{Deserialize, Serialize};

/// Several are kept, so that a daily run or another copy of the game does not end one.
const MAX_PUT_DOWN: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Expeditions {
    pub wins: u32,
    pub highest_rank_won: u8,
    /// The setups that take up the runs which were put down, latest first.
    put_down: Vec<Setup>,
    /// The date of the last daily expedition, as in 20270131, and the best score on it.
    pub daily: Option<(u32, Score)>,
}

impl Expeditions {
    /// Each win opens a set of relics.
    pub fn relic_sets(&self) -> u8 {
        let all = Rules::newest().expedition.map_or(1, |rules| rules.relic_sets);
        self.wins.saturating_add(1).min(all.into()) as u8
    }

    /// A win on the highest open rank opens the next.
    pub fn highest_rank(&self) -> u8 {
        let all = Rules::newest().expedition.map_or(1, |rules| rules.ranks.len() as u8);
        self.highest_rank_won.saturating_add(1).min(all)
    }

    /// The runs that can be taken up. One that an edit of the profile has spoilt is left out.
    pub fn put_down(&self) -> Vec<Setup> {
        let is_sound =
            |setup: &Setup| BulletHell::check_setup(Rules::newest().version, setup).is_ok();
        self.put_down.iter().copied().filter(is_sound).collect()
    }

    /// Whether starting this run would end one that was put down.
    pub fn would_end_one(&self, new: &Setup) -> bool {
        let is_same_daily = |setup: &Setup| new.daily.is_some() && setup.daily == new.daily;
        self.put_down.len() >= MAX_PUT_DOWN || self.put_down.iter().any(is_same_daily)
    }

    /// Replaces what is kept of the run with this seed. With no room, the shortest other run goes.
    pub fn update_run(&mut self, seed: u32, setup: Option<Setup>) {
        self.put_down.retain(|kept| kept.resume.is_none_or(|resume| resume.seed != seed));
        let Some(setup) = setup else { return };
        let row = |&index: &usize| self.put_down[index].resume.map(|resume| resume.route.row());
        if self.put_down.len() >= MAX_PUT_DOWN
            && let Some(shortest) = (0..self.put_down.len()).min_by_key(row)
        {
            self.put_down.remove(shortest);
        }
        self.put_down.insert(0, setup);
    }

    pub fn daily_best(&self, date: u32) -> Option<Score> {
        self.daily.filter(|&(day, _)| day == date).map(|(_, score)| score)
    }
}
