//! Tests ranks against a plain count, and names, claims, removal, migrations and backups.

use std::collections::BTreeMap;

use quarters_rules::{Measure, RankedMode, RulesVersion, Seed, Ticks};
use quarters_scores::{
    Bytes, CheckedRun, Fingerprint, Page, PageQuery, Posted, PublicKey, RunId, Who,
};
use tempfile::TempDir;

use super::*;

const MONDAY: &str = "2027-01-04";

fn database() -> (Database, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::open_or_create(&folder.path().join("scores")).unwrap();
    database.0.execute_batch("PRAGMA synchronous = OFF").unwrap();
    (database, folder)
}

fn key(player: u32) -> PublicKey {
    PublicKey(Bytes(player.to_le_bytes().into()))
}

fn run(day: &str, score: u64) -> CheckedRun {
    let mut fingerprint = [0; 32];
    fingerprint[..16].copy_from_slice(uuid::Uuid::new_v4().as_bytes());
    CheckedRun {
        game: "shape",
        mode: RankedMode::daily("endless"),
        rules: RulesVersion(2),
        day: day.parse().unwrap(),
        score,
        ticks: Ticks(60),
        fingerprint: Fingerprint(fingerprint),
        opening: None,
    }
}

fn post(database: &mut Database, player: u32, run: &CheckedRun) -> Result<Posted> {
    database.post(&key(player), &format!("p{player}").parse().unwrap(), run, b"replay")
}

/// `period` is 0 for Monday, 1 for its week and 2 for all time.
fn page(database: &mut Database, period: usize, after: Option<RunId>, player: u32) -> Page {
    let board = run(MONDAY, 0).boards()[period].clone();
    let query = PageQuery { board, after, length: 7, player: Some(Who::Key(key(player))) };
    database.page(&query, Measure::Score).unwrap()
}

fn scores(database: &mut Database, period: usize) -> Vec<u64> {
    page(database, period, None, 0).entries.iter().map(|entry| entry.score).collect()
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T>, expected: Refusal) {
    assert!(matches!(&result, Err(DatabaseError::Refused(it)) if *it == expected), "{result:?}");
}

#[test]
fn pages_ranks_and_neighbours_agree_with_a_plain_count() {
    let (mut database, _folder) = database();
    let mut rng = Seed(1).stream("posts");
    let mut best = BTreeMap::new();
    for _ in 0..600 {
        let player = rng.below(80);
        // Scores on both sides of each tally's boundary, with many ties.
        let score = (1 << (8 * rng.below(5))) * u64::from(rng.below(3)) + u64::from(rng.below(3));
        if rng.percent(10) {
            database.delete_player(&key(player)).unwrap();
            best.remove(&player);
        } else {
            post(&mut database, player, &run([MONDAY, "2026-01-01"][rng.below(2) as usize], score))
                .unwrap();
            best.entry(player).and_modify(|it| *it = score.max(*it)).or_insert(score);
        }
    }
    let mut all = page(&mut database, 2, None, 0).entries;
    while let next @ [_, ..] = &page(&mut database, 2, all.last().map(|it| it.id), 0).entries[..] {
        all.extend_from_slice(next);
    }
    assert_eq!(all.len(), best.len());
    assert!(all.is_sorted_by_key(|entry| (entry.rank, entry.id.0)));
    for (&player, &score) in &best {
        let at = all.iter().position(|entry| entry.name.as_str() == format!("p{player}")).unwrap();
        let better = best.values().filter(|&&other| other > score).count();
        assert_eq!((all[at].score, all[at].rank), (score, better as u64 + 1));
        let page = page(&mut database, 2, None, player);
        assert_eq!((page.own, page.players), (Some(all[at].id), best.len() as u64));
        assert_eq!(page.neighbours, all[at.saturating_sub(2)..all.len().min(at + 3)]);
    }
}

#[test]
fn a_run_counts_for_its_day_its_week_and_all_time_until_it_is_removed() {
    let (mut database, _folder) = database();
    let runs = [run(MONDAY, 10), run("2027-01-10", 20), run("2027-01-11", 30), run(MONDAY, 5)];
    let posted = runs.each_ref().map(|run| post(&mut database, 1, run).unwrap().standings);
    assert_eq!(posted.each_ref().map(|it| it[2].is_new_best), [true, true, true, false]);
    assert_eq!([0, 1, 2].map(|period| scores(&mut database, period)), [[10], [20], [30]]);

    database.remove_run(posted[2][0].id).unwrap();
    assert_eq!([0, 1, 2].map(|period| scores(&mut database, period)), [[10], [20], [20]]);
    assert_eq!(page(&mut database, 2, None, 1).players, 1);
    assert_refused(post(&mut database, 1, &runs[2]), Refusal::Copied);
    assert_refused(database.replay(posted[2][0].id), Refusal::NoSuchEntry);
}

#[test]
fn a_run_stays_its_posters_after_it_is_beaten_or_deleted() {
    let (mut database, _folder) = database();
    let first = CheckedRun { opening: Some(Fingerprint([7; 32])), ..run(MONDAY, 10) };
    post(&mut database, 1, &first).unwrap();
    post(&mut database, 1, &run(MONDAY, 20)).unwrap();
    database.delete_player(&key(1)).unwrap();
    assert_refused(post(&mut database, 2, &first), Refusal::Copied);
    let new_ending = CheckedRun { opening: first.opening, ..run(MONDAY, 11) };
    assert_refused(post(&mut database, 2, &new_ending), Refusal::Copied);
    assert!(scores(&mut database, 2).is_empty());
    post(&mut database, 1, &first).unwrap();
}

#[test]
fn a_name_belongs_to_one_key_and_so_do_its_look_alikes() {
    let (mut database, _folder) = database();
    database.set_name(&key(1), &"Ice Pop".parse().unwrap()).unwrap();
    for alike in ["ICE POP", "IcePop", "lce P0p", "Ice \u{420}op"] {
        assert_refused(database.set_name(&key(2), &alike.parse().unwrap()), Refusal::NameTaken);
    }
    database.ban_player("ice pop").unwrap();
    assert_refused(post(&mut database, 1, &run(MONDAY, 1)), Refusal::Banned);
    database.set_name(&key(2), &"Ice Pop".parse().unwrap()).unwrap();
}

#[test]
fn a_migration_keeps_the_entries_and_is_all_or_nothing() {
    let (mut database, folder) = database();
    post(&mut database, 1, &run(MONDAY, 10)).unwrap();
    let copy = folder.path().join("copy");
    database.back_up(&copy).unwrap();
    let upgraded = |steps: &[&str]| {
        Database::open_with(&copy, OpenFlags::empty(), &[MIGRATIONS, steps].concat())
    };

    assert!(upgraded(&["DELETE FROM entries", "not SQL"]).is_err());
    assert_eq!(scores(&mut Database::open(&copy).unwrap(), 0), [10]);
    assert_eq!(scores(&mut upgraded(&["ALTER TABLE players ADD note TEXT"]).unwrap(), 0), [10]);
    assert!(matches!(Database::open(&copy), Err(DatabaseError::Newer(2))));
}

#[test]
fn another_programs_database_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("other");
    Connection::open(&file).unwrap().execute_batch("CREATE TABLE notes (text)").unwrap();
    let before = std::fs::read(&file).unwrap();
    assert!(matches!(Database::open_or_create(&file), Err(DatabaseError::Foreign)));
    assert_eq!(std::fs::read(&file).unwrap(), before);
}
