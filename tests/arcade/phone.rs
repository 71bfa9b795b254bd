//! Tests what only a browser has: touch on a phone's screen, steering by tilt, challenge links, and
//! exporting and importing the profile as a file.

use quarters_canvas::glam::vec2;
use quarters_host::PointerPhase::{Down, Up};
use quarters_host::{App, DeviceEvent, MemoryStore, OpenedFile, PlatformEvent, PlatformRequest};
use quarters_session::RunRequest;
use quarters_shell::Opening;
use quarters_text::lookup;
use serde_json::json;

use super::driver::{Driver, game, profile, set_profile};
use super::*;

const UPRIGHT: [u32; 2] = [390, 844];
const SIDEWAYS: [u32; 2] = [844, 390];

fn playing(id: &str, store: &MemoryStore, size: [u32; 2], request: &RunRequest) -> Driver {
    let mut driver = Driver::on_phone(store.clone(), size);
    driver.arcade.open(game(id), &Opening::Run(request)).unwrap();
    driver
}

fn link_to_sample(id: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.add_sample(&format!("{id}-1.replay"), "run");
    let link = sandbox.run("replay link run --site https://example.org/arcade/");
    link.trim().strip_prefix("https://example.org/arcade/#").unwrap().into()
}

fn pick(driver: &mut Driver, bytes: &[u8]) {
    let file = OpenedFile { name: "mine.json".into(), contents: Ok(bytes.into()) };
    driver.arcade.platform_event(PlatformEvent::Picked(file));
    driver.wait(0.5);
}

#[test]
fn swipes_and_arrows_each_lead_along_the_cabinets() {
    let mut driver = Driver::on_phone(MemoryStore::default(), UPRIGHT);
    let screen = driver.canvas.viewport().safe_area();
    let [left, right] = [0.1, 0.9].map(|across| screen.at(across, 0.53));
    for game in &quarters::GAMES[1..] {
        driver
            .finger(0, Down, right)
            .finger(0, Up, left)
            .wait(1.0)
            .expect(lookup(game.info.tagline));
    }
    for game in quarters::GAMES.iter().rev().skip(1) {
        driver
            .finger(0, Down, left)
            .finger(0, Up, left)
            .wait(1.0)
            .expect(lookup(game.info.tagline));
    }
}

#[test]
fn two_thumbs_roll_a_block_into_a_match_whichever_way_the_phone_is_held() {
    for size in [UPRIGHT, SIDEWAYS] {
        let store = MemoryStore::default();
        let request = RunRequest {
            seed: quarters_rules::Seed(6),
            bots: vec!["1".into()],
            ..RunRequest::default()
        };
        let mut driver = playing("tower", &store, size, &request);
        let grab = driver.wait(4.0).place_of("Grab");
        let right = vec2(driver.canvas.viewport().safe_area().min.x + 150.0, grab.y);
        driver.finger(0, Down, grab).finger(1, Down, right).finger(1, Up, right).wait(0.5);
        driver.finger(0, Up, grab).wait(2.0);
        assert_eq!(profile(&store)["tower"]["matches_made"], 1, "{size:?}");
    }
}

#[test]
fn tilt_steers_from_where_it_was_centred_and_only_when_it_is_on() {
    let distance = |settings: &[&str], degrees| {
        let store = MemoryStore::default();
        let mut driver = Driver::on_phone(store.clone(), UPRIGHT);
        driver.arcade.event(DeviceEvent::Tilt { degrees: 20.0 });
        driver.tap("Settings");
        for row in settings {
            driver.tap(row);
        }
        driver.press(&[quarters_host::Key::Escape]);
        driver.arcade.open(game("snowball"), &Opening::Run(&RunRequest::default())).unwrap();
        driver.arcade.event(DeviceEvent::Tilt { degrees });
        driver.wait(70.0);
        profile(&store)["snowball"]["career"]["best_distance"].as_u64().unwrap()
    };
    let straight = distance(&[], 0.0);
    assert_eq!(distance(&[], 20.0), straight);
    assert_ne!(distance(&["Steer by tilt"], 20.0), straight);
    assert_eq!(distance(&["Steer by tilt", "Tap to centre tilt"], 21.0), straight);
}

#[test]
fn tilt_is_turned_off_with_a_reason_when_the_device_refuses() {
    let mut driver = Driver::on_phone(MemoryStore::default(), UPRIGHT);
    assert!(driver.tap("Settings").tap("Steer by tilt").arcade.window_settings().tilt);
    driver.arcade.platform_event(PlatformEvent::TiltRefused);
    assert!(!driver.wait(0.5).expect("Tilt is off").arcade.window_settings().tilt);
}

#[test]
fn a_finished_run_becomes_a_link_that_another_player_opens_and_earns_nothing_from() {
    let store = MemoryStore::default();
    let mut sender = playing("shape", &store, SIDEWAYS, &RunRequest::default());
    sender.wait_for("Challenge a friend");
    let requests = sender.wait(1.5).tap("Challenge a friend").arcade.take_requests();
    let [.., PlatformRequest::ShareLink { fragment }] = &requests[..] else {
        panic!("{requests:?}")
    };
    let distance = &profile(&store)["shape"]["career"]["best_distance"];

    let store = MemoryStore::default();
    let mut friend = Driver::on_phone(store.clone(), UPRIGHT);
    let words = friend.arcade.open_challenge(fragment);
    assert_eq!(words, Some(format!("Beat {distance} m in Uber Shape")));
    friend.wait(1.0).tap("Take it on").wait_for("Challenge a friend");
    assert!(!friend.wait(2.0).shows("Coins"));
    assert_eq!(profile(&store)["shape"]["career"]["best_distance"].as_u64().unwrap_or(0), 0);
}

#[test]
fn every_game_takes_a_challenge_and_names_the_fault_in_a_link_that_was_cut_short() {
    for game in quarters::GAMES {
        let link = link_to_sample(game.id);
        let mut driver = Driver::on_phone(MemoryStore::default(), UPRIGHT);
        assert_eq!(driver.arcade.open_challenge(&link[..link.len() - 9]), None);
        driver.wait(0.5).expect("Cannot open the");
        assert!(driver.arcade.open_challenge(&link).unwrap().ends_with(lookup(game.info.title)));
        assert!(!driver.wait(1.0).tap("Take it on").wait(5.0).shows("Take it on"));
    }
}

#[test]
fn an_exported_profile_imports_elsewhere_and_a_wrong_file_changes_nothing() {
    let store = MemoryStore::default();
    let mut sample: Value =
        serde_json::from_str(include_str!("../samples/profile-1.json")).unwrap();
    sample["tower"]["matches_made"] = json!(77);
    set_profile(&store, &sample);
    let mut driver = Driver::on_phone(store, UPRIGHT);
    let requests = driver.tap("Settings").tap("Export your profile").arcade.take_requests();
    let [PlatformRequest::Download { bytes, .. }] = &requests[..] else { panic!("{requests:?}") };

    let store = MemoryStore::default();
    let mut driver = Driver::on_phone(store.clone(), UPRIGHT);
    pick(&mut driver, bytes);
    pick(&mut driver, &bytes[..bytes.len() / 2]);
    driver.expect("Cannot import mine.json");
    assert_eq!(profile(&store)["tower"]["matches_made"], 77);
}
