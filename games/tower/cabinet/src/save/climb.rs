//! The player's progress in the Climb: the stars of each fight, and which fights are open.

use std::collections::BTreeMap;

use quarters_rules::RulesTable;
use serde::{Deserialize, Serialize};
use tower_rules::Rules;
use tower_rules::climb::FightNumber;

/// How many fights past the furthest win are open. With two, no one fight can bar the way.
const OPEN_AHEAD: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClimbProgress {
    /// The name of the fight last chosen.
    chosen: String,
    /// By the fight's name. A star is kept once won, so they need not all come from one win.
    stars: BTreeMap<String, [bool; 3]>,
}

fn name_of(fight: FightNumber) -> &'static str {
    Rules::newest().fight(fight).name
}

impl ClimbProgress {
    pub fn chosen(&self) -> FightNumber {
        FightNumber::all().find(|&it| name_of(it) == self.chosen).unwrap_or(FightNumber::FIRST)
    }

    pub fn choose(&mut self, fight: FightNumber) {
        self.chosen = name_of(fight).into();
    }

    pub fn stars(&self, fight: FightNumber) -> [bool; 3] {
        self.stars.get(name_of(fight)).copied().unwrap_or_default()
    }

    pub fn star_count(&self) -> usize {
        FightNumber::all().flat_map(|fight| self.stars(fight)).filter(|&is_won| is_won).count()
    }

    pub fn is_open(&self, fight: FightNumber) -> bool {
        let furthest_win = FightNumber::all().rfind(|&it| self.stars(it)[0]);
        fight.index() < furthest_win.map_or(0, |it| it.index() + 1) + OPEN_AHEAD
    }

    pub fn record_win(&mut self, fight: FightNumber, stars: [bool; 3]) {
        let kept = self.stars.entry(name_of(fight).into()).or_default();
        for (kept, is_won) in kept.iter_mut().zip(stars) {
            *kept |= is_won;
        }
        self.choose(fight.next().unwrap_or(fight));
    }
}
