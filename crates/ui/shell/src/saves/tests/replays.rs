//! Tests of which replays are stored, listed and deleted.

use std::time::Duration;

use quarters_cabinet::Speed;

use super::*;

#[test]
fn the_newest_hundred_replays_the_ten_best_and_any_renamed_ones_are_kept() {
    let store = MemoryStore::default();
    let renamed = ["toy-1.replay", "toy-best.replay"];
    for name in renamed {
        store.write(&Folder::Replays.file(name), b"").unwrap();
    }
    for second in 0..115 {
        // The second run to the fourteenth have scores, each lower than the last.
        let run_score = RunScore { score: 200 - second, speed: 70.0.into() };
        let time = Duration::from_secs(1_800_000_000 + second);
        store_replay(&store, &GAMES[0], time, (1..14).contains(&second).then_some(run_score), b"")
            .unwrap();
    }
    let names = store.list(Folder::Replays).unwrap();
    assert_eq!(names.len(), 112);
    assert_eq!(names[1], "toy-1800000001000-199-70pc.replay");
    assert_eq!(names[10..12], ["toy-1800000010000-190-70pc.replay", "toy-1800000015000.replay"]);
}

fn store_with_files(names: &[&str]) -> MemoryStore {
    let store = MemoryStore::default();
    for &name in names {
        store.write(&Folder::Replays.file(name), b"").unwrap();
    }
    store
}

#[test]
fn runs_are_listed_newest_first_with_the_score_and_speed_in_their_names() {
    let store = store_with_files(&[
        "toy-1800000001000.replay",
        "toy-1800000002000-7.replay",
        "toy-1800000003000-9-70pc.replay",
    ]);
    let marks: Vec<_> =
        recent_runs(&store, "toy").unwrap().iter().map(|run| run.run_score).collect();
    let slowed = RunScore { score: 9, speed: 70.0.into() };
    assert_eq!(marks, [Some(slowed), Some(RunScore { score: 7, speed: Speed::FULL }), None]);
}

#[test]
fn only_replays_that_a_player_named_are_listed_as_renamed() {
    let store = store_with_files(&[
        "notes.txt",
        "toy-1800000001000.replay",
        "toy-daily-2027-01-31.replay",
        "toy-daily-2027-01-31-rules-2.replay",
        "toy-daily-2027-01-31-rules-mine.replay",
        "toy-1.replay",
    ]);
    assert_eq!(
        named_files(&store, &["toy"]).unwrap(),
        ["toy-1.replay", "toy-daily-2027-01-31-rules-mine.replay"]
    );
}

#[test]
fn each_rules_version_has_its_own_best_runs() {
    let store = MemoryStore::default();
    for (second, (version, score)) in (1_800_000_000..).zip([(1, 50), (2, 3), (1, 60), (2, 4)]) {
        let run_score = RunScore { score, speed: Speed::FULL };
        let replay = toy_replay(RulesVersion(version), Seed(0), 300);
        store_replay(&store, &GAMES[0], Duration::from_secs(second), Some(run_score), &replay)
            .unwrap();
    }
    let best = best_of(&store, &GAMES[0], &recent_runs(&store, "toy").unwrap());
    let scores: Vec<_> = best.iter().map(|run| run.run_score.unwrap().score).collect();
    assert_eq!(scores, [4, 3, 60, 50]);
}

#[test]
fn replays_dated_next_year_do_not_push_out_new_ones() {
    let store = MemoryStore::default();
    for second in (1_830_000_000..1_830_000_100).chain([1_800_000_000, 1_800_000_001]) {
        store_replay(&store, &GAMES[0], Duration::from_secs(second), None, b"").unwrap();
    }
    assert_eq!(recent_runs(&store, "toy").unwrap().len(), 102);
}

#[test]
fn a_replay_is_renamed_only_to_a_safe_name_that_is_free() {
    let run = "toy-1800000001000.replay";
    let store = store_with_files(&[run, "Mine.replay"]);
    let rename = |name| rename_replay(&store, &["toy"], run, name);
    for name in
        ["", "../profile", "a.b", "NUL", "com1", "toy-1800000002000", "toy-daily-2027-01-31"]
    {
        assert_eq!(rename(name), Err(RenameError::NotAllowed), "{name}");
    }
    assert_eq!(rename("mine"), Err(RenameError::Taken));
    assert_eq!(rename("Close call 2"), Ok(()));
    assert_eq!(store.list(Folder::Replays).unwrap(), ["Close call 2.replay", "Mine.replay"]);
}
