//! Tests that the replays and links of each rules version still play the same, that release 1's are
//! still written the same, and that they catch a version 2 change made to version 1 by mistake.

use match_rules::BulletHell;
use quarters_host::MemoryStore;
use quarters_rules::{Game, Seed};
use quarters_session::{Playback, Replay, ReplayError};
use shape_rules::Runner;
use snowball_rules::Snowball;
use tower_rules::Topplers;

use super::driver::{Driver, game};
use super::*;

pub fn folder() -> PathBuf {
    folder_of(1)
}

fn folder_of(rules: u16) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/corpus/rules-{rules}"))
}

fn objects_in(rules: u16, name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(folder_of(rules).join(name)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each of a game's replay files, with its name.
fn replays_of<G: Game>() -> Vec<(String, Vec<u8>)> {
    let mut replays = Vec::new();
    for run in objects_in(1, "runs.jsonl").iter().filter(|run| run["game"] == G::ID) {
        let name = run["file"].as_str().unwrap();
        replays.push((name.to_owned(), std::fs::read(folder().join(name)).unwrap()));
    }
    assert!(replays.len() >= 25);
    replays
}

/// Fields and kinds of event may be added, but none that release 1 gave may change.
#[track_caller]
pub fn assert_includes(found: &Value, expected: &Value, name: &str) {
    match expected.as_object() {
        Some(fields) => {
            for (key, value) in fields {
                assert_includes(&found[key], value, &format!("{name} {key}"));
            }
        }
        None => assert_eq!(found, expected, "{name}"),
    }
}

#[test]
fn every_replay_gives_the_run_that_release_1_gave() {
    assert_runs_are_unchanged(1, 237);
}

#[test]
fn every_replay_of_rules_2_gives_the_run_that_was_recorded() {
    assert_runs_are_unchanged(2, 573);
}

fn assert_runs_are_unchanged(rules: u16, count: usize) {
    let expected = objects_in(rules, "runs.jsonl");
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("replay verify --json");
    command
        .current_dir(folder_of(rules))
        .args(expected.iter().map(|run| run["file"].as_str().unwrap()));
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let lines: Vec<_> = str::from_utf8(&output.stdout).unwrap().lines().collect();
    assert_eq!(lines.len(), count);
    for (line, expected) in lines.into_iter().zip(&expected) {
        let found: Value = serde_json::from_str(line).unwrap();
        assert_includes(&found, expected, expected["file"].as_str().unwrap());
        assert_eq!(found["rules"], rules);
    }
}

#[test]
fn every_link_opens_with_its_score_and_is_still_written_the_same() {
    assert_links_are_unchanged(1, 9);
    assert_links_are_unchanged(2, 4);
}

fn assert_links_are_unchanged(rules: u16, count: usize) {
    let runs = objects_in(rules, "runs.jsonl");
    let links = objects_in(rules, "links.jsonl");
    assert_eq!(links.len(), count);
    for sample in links {
        let run = runs.iter().find(|run| run["file"] == sample["file"]).unwrap();
        let game = game(run["game"].as_str().unwrap());
        let fragment = sample["link"].as_str().unwrap().split_once('#').unwrap().1;
        let mut driver = Driver::on_phone(MemoryStore::default(), [390, 844]);
        let target = game.info.score(run["score"].as_u64().unwrap());
        let words = format!("Beat {target} in {}", quarters_text::lookup(game.info.title));
        assert_eq!(driver.arcade.open_challenge(fragment), Some(words));

        let file = std::fs::read(folder_of(rules).join(run["file"].as_str().unwrap())).unwrap();
        assert_eq!((game.link)(&file).unwrap(), fragment);
    }
}

/// A setup's JSON and an input's bytes also go to release 1 in online play, so they must not grow.
#[test]
fn version_1_is_still_written_in_the_bytes_that_release_1_reads() {
    fn check<G: Game>() {
        // The compressor may change. The bytes between the header and the checksum are its output.
        let unpacked = |file: &[u8]| {
            miniz_oxide::inflate::decompress_to_vec(&file[10..file.len() - 8]).unwrap()
        };
        for (name, file) in replays_of::<G>() {
            let again = Replay::<G>::decode(&file).unwrap().encode();
            assert!(again[..6] == file[..6] && unpacked(&again) == unpacked(&file), "{name}");
        }
    }
    check::<Topplers>();
    check::<BulletHell>();
    check::<Runner>();
    check::<Snowball>();
}

/// The first replay that plays differently when its game is started by `start`.
fn first_to_diverge<G: Game>(start: impl Fn(&G::Setup, Seed) -> G) -> Option<String> {
    for (name, file) in replays_of::<G>() {
        let replay = Replay::<G>::decode(&file).unwrap();
        let game = start(&replay.run().setup, replay.run().seed);
        let mut playback = Playback::starting_from(game, replay);
        if let Err(ReplayError::Diverged(_)) = playback.seek(playback.length()) {
            return Some(name);
        }
    }
    None
}

/// Each table is version 1's with one of version 2's changes, as a careless edit would leave it.
mod a_change_that_leaks_into_version_1_is_caught {
    use super::*;

    #[test]
    fn in_tower_topplers() {
        use tower_rules::rules::{Rules, V1, V2};
        static LEAKY: Rules = Rules { bombs_chain: V2.bombs_chain, ..V1 };
        assert_eq!(first_to_diverge(|setup, seed| Topplers::new(&V1, setup, seed)), None);
        let caught_by = first_to_diverge(|setup, seed| Topplers::new(&LEAKY, setup, seed));
        assert_eq!(caught_by.unwrap(), "tower/bomb-destroys-a-bomb.replay");
    }

    #[test]
    fn in_the_bullet_hell() {
        use match_rules::rules::{Rules, V1, V2};
        static LEAKY: Rules =
            Rules { beaten_phase_bullet_points: V2.beaten_phase_bullet_points, ..V1 };
        assert_eq!(first_to_diverge(|setup, seed| BulletHell::new(&V1, setup, seed)), None);
        assert!(first_to_diverge(|setup, seed| BulletHell::new(&LEAKY, setup, seed)).is_some());
    }

    #[test]
    fn in_uber_shape() {
        use shape_rules::rules::{Rules, V1, V2};
        static LEAKY: Rules = Rules { tiers: V2.tiers, patterns: std::sync::OnceLock::new(), ..V1 };
        assert_eq!(first_to_diverge(|setup, seed| Runner::new(&V1, setup, seed)), None);
        assert!(first_to_diverge(|setup, seed| Runner::new(&LEAKY, setup, seed)).is_some());
    }

    #[test]
    fn in_snowball_effect() {
        use snowball_rules::rules::{Rules, V1, V2};
        static LEAKY: Rules = Rules { radius_per_size: V2.radius_per_size, ..V1 };
        assert_eq!(first_to_diverge(|setup, seed| Snowball::new(&V1, setup, seed)), None);
        assert!(first_to_diverge(|setup, seed| Snowball::new(&LEAKY, setup, seed)).is_some());
    }
}
