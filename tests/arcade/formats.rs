//! Tests that a sample of each version of the replay, profile, settings, course and database formats still opens.

use quarters_canvas::Quality;
use quarters_host::App;
use quarters_platform::{DiskStore, unix_time};
use quarters_rules::Seed;
use quarters_shell::{Arcade, Surroundings, Venue};

use super::*;

#[test]
fn a_replay_of_format_1_verifies_in_each_game() {
    let samples = [
        ("snowball", "7909d5f0c8962252", 14101),
        ("tower", "63d0731a8816e017", 9965),
        ("match", "1e3312f89f340569", 13326),
        ("shape", "7edd01c01ee66841", 11469),
    ];
    for (game, hash, ticks) in samples {
        let sandbox = Sandbox::new();
        sandbox.add_sample(&format!("{game}-1.replay"), "sample");
        let run = &sandbox.json("replay verify sample")[0];
        assert_eq!((run["hash"].as_str(), run["ticks"].as_u64()), (Some(hash), Some(ticks)));
    }
}

#[test]
fn a_profile_of_format_1_is_exported_whole() {
    let sandbox = Sandbox::new();
    sandbox.add_sample("profile-1.json", "data/profile.json");
    sandbox.run("profile export out.json");
    assert_eq!(sandbox.read_json("out.json"), sandbox.read_json("data/profile.json"));
    assert_eq!(sandbox.read_json("out.json")["tower"]["against_level"]["2"]["won"], 3);
}

#[test]
fn settings_of_format_1_are_applied() {
    let sandbox = Sandbox::new();
    sandbox.add_sample("settings-1.json", "data/settings.json");
    let store = Box::new(DiskStore::new(Some(sandbox.path("data"))));
    let window_settings = Arcade::new(
        quarters::GAMES,
        Surroundings { store, seed: Seed(0), unix_time, venue: Venue::Desktop },
    )
    .window_settings();
    assert_eq!((window_settings.fullscreen, window_settings.quality), (true, Some(Quality::Low)));
    assert!(window_settings.tilt);
}

#[test]
fn a_replay_that_names_its_aids_still_does() {
    let sandbox = Sandbox::new();
    sandbox.add_sample("shape-1-slowed.replay", "sample");
    assert_eq!(sandbox.json("replay verify sample")[0]["aids"], serde_json::json!(["slowed"]));
}

#[test]
fn a_profile_and_settings_with_the_newer_fields_are_kept_whole() {
    let sandbox = Sandbox::new();
    for name in ["profile", "settings"] {
        sandbox.add_sample(&format!("{name}-1-newer.json"), &format!("{name}.json"));
        sandbox.add_sample(&format!("{name}-1-newer.json"), &format!("data/{name}.json"));
    }
    sandbox.run("profile export out.json");
    corpus::assert_includes(&sandbox.read_json("out.json"), &sandbox.read_json("profile.json"), "");

    let store = DiskStore::new(Some(sandbox.path("data")));
    let mut driver = driver::Driver::at_launcher(store, driver::noon).open("shape", "scores");
    assert_eq!(driver.arcade.window_settings().extra_zoom, 20);
    driver.wait(1.0).expect("Bestenliste").expect("Tempo");
}

#[test]
fn a_course_file_and_its_link_still_open() {
    let sandbox = Sandbox::new();
    sandbox.add_sample("course-1.course", "sample");
    let link = include_str!("../samples/course-1.link").trim();
    assert_eq!(sandbox.run("course link sample --site https://example.org/").trim(), link);
    sandbox.run(&format!("course check sample {link}"));
}

#[cfg(feature = "online")]
#[test]
fn a_database_of_schema_1_is_served_with_its_replays() {
    let sandbox = Sandbox::new();
    sandbox.add_sample("scores-1.sqlite", "scores");
    let server = score_screens::start_server(&sandbox, "127.0.0.1:0");
    let entries = sandbox.json(&format!("scores list shape --top 100 --server {server}"));
    assert_eq!((entries.len(), entries[0]["name"].as_str()), (19, Some("Egret")));
    let database = quarters_server::Database::open(&sandbox.path("scores")).unwrap();
    for entry in entries {
        let file = database.replay(quarters_scores::RunId(entry["id"].as_i64().unwrap())).unwrap();
        assert_eq!(entry["score"], (driver::game("shape").verify)(&file.0).unwrap().score);
    }
}
