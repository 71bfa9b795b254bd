//! Tests of which run becomes a day's ghost, and how long ghosts are kept.

use std::time::Duration;

use quarters_cabinet::Day;

use super::*;

const OLD_RULES: RulesVersion = RulesVersion(1);
const NEW_RULES: RulesVersion = RulesVersion(2);

/// Day 0 is 2027-01-01.
fn day(number: u64) -> Day {
    Day::at(Duration::from_secs(1_798_761_600 + number * 24 * 60 * 60))
}

/// Offers a run with this score. A tap scores 2 under the old rules, and 1 under the new.
fn offer(store: &MemoryStore, day: Day, rules: RulesVersion, score: u32) {
    let taps = if rules == OLD_RULES { score / 2 } else { score };
    let replay = toy_replay(rules, day.seed(), taps);
    Ghost::<Toy>::offer(store, day, rules, Some(score.into()), &replay).unwrap();
}

fn ghost_score(store: &MemoryStore, day: Day, rules: RulesVersion) -> Option<u64> {
    Ghost::<Toy>::to_race(store, day, rules).map(|ghost| ghost.score)
}

#[test]
fn only_a_better_run_replaces_the_days_ghost() {
    let store = MemoryStore::default();
    for (score, best) in [(3, 3), (2, 3), (4, 4)] {
        offer(&store, day(0), NEW_RULES, score);
        assert_eq!(ghost_score(&store, day(0), NEW_RULES), Some(best));
    }
    assert_eq!(store.list(Folder::Replays).unwrap(), ["toy-daily-2027-01-01.replay"]);
}

#[test]
fn new_rules_race_the_days_first_ghost_until_they_have_their_own() {
    let store = MemoryStore::default();
    offer(&store, day(0), OLD_RULES, 8);
    assert_eq!(ghost_score(&store, day(0), NEW_RULES), Some(8));
    offer(&store, day(0), NEW_RULES, 3);
    assert_eq!(ghost_score(&store, day(0), NEW_RULES), Some(3));
    assert_eq!(ghost_score(&store, day(0), OLD_RULES), Some(8));
    assert_eq!(store.list(Folder::Replays).unwrap()[0], "toy-daily-2027-01-01-rules-2.replay");
}

#[test]
fn a_replay_of_another_days_course_is_not_a_ghost() {
    let store = MemoryStore::default();
    let replay = toy_replay(NEW_RULES, day(1).seed(), 3);
    store.write(&Folder::Replays.file("toy-daily-2027-01-01.replay"), &replay).unwrap();
    assert_eq!(ghost_score(&store, day(0), NEW_RULES), None);
}

#[test]
fn the_ghosts_of_the_newest_hundred_days_are_kept() {
    let store = MemoryStore::default();
    offer(&store, day(0), OLD_RULES, 2);
    for number in 0..=100 {
        offer(&store, day(number), NEW_RULES, 1);
    }
    let names = store.list(Folder::Replays).unwrap();
    assert_eq!(names.len(), 100);
    assert_eq!(names[0], "toy-daily-2027-01-02.replay");
}
