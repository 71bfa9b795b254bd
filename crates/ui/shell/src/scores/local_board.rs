//! This device's own top ten for each mode. Any finished run counts, on any seed and with any items.

use std::time::Duration;

use quarters_cabinet::{Day, Speed};
use quarters_rules::{RankedMode, RulesVersion};
use quarters_scores::Period;
use serde::{Deserialize, Serialize};

use super::Player;

const LENGTH: usize = 10;

/// What a finished run has achieved.
#[derive(Clone, Copy)]
pub struct RankedResult {
    pub game: &'static str,
    pub mode: RankedMode,
    pub rules: RulesVersion,
    pub score: u64,
    pub speed: Speed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LocalEntry {
    pub score: u64,
    pub speed: Speed,
    /// When the run ended, which is also in the name of its replay.
    pub unix_milliseconds: u64,
}

impl LocalEntry {
    pub fn day(self) -> Day {
        Day::at(Duration::from_millis(self.unix_milliseconds))
    }
}

impl Player {
    pub fn top_ten(
        &self,
        game: &str,
        mode: &str,
        rules: RulesVersion,
        period: Period,
    ) -> Vec<LocalEntry> {
        let runs = self.best_runs.get(&key_of(game, mode, rules));
        runs.map(|runs| top_ten_of(runs, period)).unwrap_or_default()
    }

    /// Only the runs that are in the top ten of today, of this week or of all time are kept.
    pub fn add_run(&mut self, result: RankedResult, now: Duration) {
        let RankedResult { game, mode, rules, score, speed } = result;
        let runs = self.best_runs.entry(key_of(game, mode.name, rules)).or_default();
        runs.push(LocalEntry { score, speed, unix_milliseconds: now.as_millis() as u64 });
        runs.sort_by_key(|run| (mode.measure.sort_key(run.score), run.unix_milliseconds));
        runs.dedup();
        let kept = Period::containing(Day::at(now)).map(|period| top_ten_of(runs, period)).concat();
        runs.retain(|run| kept.contains(run));
    }
}

fn key_of(game: &str, mode: &str, rules: RulesVersion) -> String {
    format!("{game}/{mode}/{rules}")
}

fn top_ten_of(runs: &[LocalEntry], period: Period) -> Vec<LocalEntry> {
    let in_period = runs.iter().filter(|run| Period::containing(run.day()).contains(&period));
    in_period.take(LENGTH).copied().collect()
}

#[test]
fn a_poor_day_keeps_its_own_top_ten_and_loses_nothing_of_all_time() {
    let mut player = Player::default();
    let (mode, rules) = (RankedMode::daily("endless"), RulesVersion(2));
    let days = [0, 100].map(|day| Duration::from_hours(24 * day));
    for (now, scores) in days.into_iter().zip([100..115, 0..15]) {
        for score in scores {
            player
                .add_run(RankedResult { game: "toy", mode, rules, score, speed: Speed::FULL }, now);
        }
    }
    let best_and_tenth = Period::containing(Day::at(days[1])).map(|period| {
        let runs = player.top_ten("toy", "endless", rules, period);
        [runs[0].score, runs[9].score]
    });
    assert_eq!(best_and_tenth, [[14, 5], [14, 5], [114, 105]]);
    assert_eq!(player.best_runs["toy/endless/2"].len(), 20);
}
