//! Tests Snowball Effect in the arcade: how far idle players and bots roll, and buying, using and
//! replaying its items.

use quarters_host::Key::{ArrowDown, Enter};
use quarters_host::{App, DeviceEvent, Key, MemoryStore, PadButton, PadId};
use serde_json::json;

use super::driver::{Driver, noon, profile, set_profile};
use super::*;

#[test]
fn an_idle_players_run_soon_ends() {
    for setup in ["{}", r#"{"jump":true}"#] {
        let [first, newest] = [1, 2].map(|rules| {
            let line = format!("sim snowball --rules {rules} --runs 1000 --setup {setup}");
            sorted(&Sandbox::new().json(&line), "ticks")
        });
        assert!(first[999] < 60 * 60, "{setup}");
        // On the mountain, a lucky ball that goes straight on is fed by what it rolls up.
        assert!(newest[500] < 30 * 60 && newest[999] < 180 * 60, "{setup}");
    }
}

#[test]
fn each_bot_level_rolls_further_and_every_one_melts_in_the_end() {
    let metres = [1, 2, 3, 4, 5].map(|level| {
        let runs = Sandbox::new()
            .json(&format!(r#"sim snowball --bot {level} --runs 40 --setup {{"jump":true}}"#));
        assert!(
            sorted(&runs, "ticks")[39] < 60 * 60 * 60
                && runs.iter().all(|run| run["finished"] == true)
        );
        sorted(&runs, "score")[20]
    });
    assert!(metres.is_sorted_by(|below, above| below < above), "{metres:?}");
}

#[test]
fn a_run_that_uses_all_three_items_replays_to_the_same_hash() {
    let sandbox = Sandbox::new();
    let setup = r#"{"jump":true,"items":{"revive":1,"shield":1,"super":1}}"#;
    let run = &sandbox.json(&format!("sim snowball --bot 2 --setup {setup} --record run"))[0];
    assert_eq!((&run["events"]["used"], &run["events"]["revived"]), (&json!(2), &json!(1)));
    assert_eq!(sandbox.json("replay verify run")[0]["hash"], run["hash"]);
}

#[test]
fn keys_and_a_pad_each_buy_items_and_use_them() {
    type Press = fn(&mut Driver, Key, PadButton);
    let by_key: Press = |driver, key, _| _ = driver.press(&[key]);
    let by_pad: Press = |driver, _, button| {
        for down in [true, false] {
            driver.arcade.event(DeviceEvent::PadButton { pad: PadId(0), button, down });
        }
        driver.wait(0.1);
    };
    let accept = (Enter, PadButton::South);
    let down = (ArrowDown, PadButton::Down);
    let right = (Key::ArrowRight, PadButton::Right);
    let back = (Key::Escape, PadButton::East);
    for press in [by_key, by_pad] {
        let store = MemoryStore::default();
        set_profile(&store, &json!({"snowball": {"career": {"coins": 1000}}}));
        let owned = || profile(&store)["snowball"]["career"]["owned"].clone();
        let mut driver = Driver::at_launcher(store.clone(), noon).open("snowball", "title");
        let press = |driver: &mut Driver, presses: &[(Key, PadButton)]| {
            for &(key, button) in presses {
                press(driver, key, button);
            }
        };
        press(
            &mut driver,
            &[down, down, down, down, accept, accept, right, accept, right, accept, back],
        );
        assert_eq!(owned(), json!({"revive": 1, "shield": 1, "super": 1}));

        press(&mut driver, &[down, down, down, accept, (Key::KeyX, PadButton::West)]);
        press(&mut driver, &[(Key::KeyC, PadButton::East), (Key::KeyV, PadButton::North)]);
        driver.wait_for("Roll on at size");
        assert_eq!(owned(), json!({"revive": 1, "shield": 0, "super": 0}));
        press(driver.wait(0.5), &[accept]);
        driver.wait_for("Roll again");
        assert_eq!(owned()["revive"], 0);
    }
}
