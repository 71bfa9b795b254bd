//! Tests that a sample of each version of the replay, profile and settings formats still opens.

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
