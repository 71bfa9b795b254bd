//! Tests Uber Shape in the arcade: how long its bots last, its menus by remote control, jumping and
//! restarting with any button, saved coins, and the daily course's ghost.

use std::time::Duration;

use quarters_canvas::drawing::Drawing;
use quarters_canvas::glam::vec2;
use quarters_host::Key::{
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, BrowserBack, Enter,
};
use quarters_host::{
    App, DeviceEvent, Folder, Key, MemoryStore, PadButton, PadId, PointerId, PointerPhase, Store,
};
use quarters_session::Report;
use serde_json::json;

use super::driver::{Driver, game, noon, profile, set_profile};
use super::*;

fn at_title(store: &MemoryStore, unix_time: fn() -> Duration) -> Driver {
    Driver::at_launcher(store.clone(), unix_time).open("shape", "title")
}

fn replay(store: &MemoryStore, name: &str) -> Report {
    let names = store.list(Folder::Replays).unwrap();
    let name = names.iter().rfind(|it| it.starts_with(&format!("shape-{name}"))).unwrap();
    let file = store.read(&Folder::Replays.file(name), 1 << 20).unwrap();
    (game("shape").verify)(&file.unwrap()).unwrap()
}

fn last_run(store: &MemoryStore) -> Report {
    replay(store, &noon().as_millis().to_string())
}

#[test]
fn an_idle_player_crashes_within_fifteen_seconds() {
    assert!(sorted(&Sandbox::new().json("sim shape --runs 1000"), "ticks")[999] < 15 * 60);
}

#[test]
fn each_bot_level_lasts_longer_from_half_a_minute_to_several() {
    let seconds = [(1, 200), (2, 60), (3, 20), (4, 10), (5, 4)].map(|(level, runs)| {
        let runs = Sandbox::new().json(&format!("sim shape --bot {level} --runs {runs}"));
        sorted(&runs, "ticks")[runs.len() / 2] / 60
    });
    assert!(seconds.is_sorted_by(|below, above| below < above), "{seconds:?}");
    assert!((20..=40).contains(&seconds[0]) && seconds[4] >= 180, "{seconds:?}");
}

#[test]
fn every_menu_and_a_run_work_with_a_remote_control() {
    let store = MemoryStore::default();
    set_profile(&store, &json!({"shape": {"career": {"coins": 165}}}));
    let mut remote = Driver::at_launcher(store.clone(), noon);
    remote.press(&[ArrowRight, ArrowRight, Enter]).expect("Daily course");
    remote.press(&[ArrowDown; 4]).press(&[Enter]).expect("Buy for 100").press(&[Enter]);
    remote
        .expect("Level 1 of 3")
        .press(&[ArrowDown, ArrowRight, Enter])
        .expect("You are wearing it");
    remote.press(&[ArrowLeft, Enter, BrowserBack, ArrowDown, Enter]).expect("Run 100 m");
    assert!(remote.press(&[ArrowRight; 14]).wait(0.5).shows("Run 5000 m"));
    remote.press(&[Backspace, ArrowDown, Enter]).expect("One button").press(&[BrowserBack]);

    remote.press(&[ArrowDown, Enter]).wait(0.3).press(&[Key::Select, Backspace]).expect("Paused");
    remote.press(&[BrowserBack]).wait_for("Run again");
    assert_eq!(last_run(&store).events["jumped"], 1);
    remote.press(&[ArrowDown, Enter]).expect("Level 1 of 3").press(&[BrowserBack; 2]);
    remote.press(&[ArrowUp]).expect("QUARTERS");
    let career = &profile(&store)["shape"]["career"];
    assert_eq!(career["owned"], json!({"magnet": 1, "sleepy": 1}));
    assert_eq!(career["worn"], json!({"face": "eager"}));
}

#[test]
fn any_key_button_click_or_tap_jumps_but_the_pause_button_does_not() {
    let pad =
        |button| [true, false].map(|down| DeviceEvent::PadButton { pad: PadId(0), button, down });
    let key = |key| [DeviceEvent::KeyDown { key, types: None }, DeviceEvent::KeyUp { key }];
    let tap = |id, at| {
        [PointerPhase::Down, PointerPhase::Up].map(|phase| DeviceEvent::Pointer { id, phase, at })
    };
    let presses = [
        (key(Key::Space), 1),
        (key(Key::KeyJ), 1),
        (pad(PadButton::South), 1),
        (pad(PadButton::RightTrigger), 1),
        (tap(PointerId::Mouse, vec2(5.0, 700.0)), 1),
        (tap(PointerId::Touch(7), vec2(900.0, 300.0)), 1),
        (tap(PointerId::Touch(7), vec2(1236.0, 44.0)), 0),
        (key(Key::AltLeft), 0),
    ];
    for (events, jumps) in presses {
        let store = MemoryStore::default();
        let mut driver = at_title(&store, noon);
        driver.press(&[Enter]);
        for event in events {
            driver.arcade.event(event);
        }
        driver.wait(0.2).arcade.close();
        assert_eq!(last_run(&store).events.get("jumped").unwrap_or(&0), &jumps, "{events:?}");
    }
}

#[test]
fn one_press_within_half_a_second_of_a_crash_starts_the_next_run() {
    let seconds_to_crash = {
        let store = MemoryStore::default();
        at_title(&store, noon).press(&[Enter]).wait_for("Run again");
        last_run(&store).ticks.as_seconds()
    };
    for key in [Enter, Key::Space, Key::KeyJ, ArrowUp] {
        let mut driver = at_title(&MemoryStore::default(), noon);
        driver.tap_key(Enter).wait(seconds_to_crash + 0.1).press(&[key]).wait(0.22);
        assert!(!driver.shows("0:00"), "a press that came too late to save the run is ignored");
        driver.tap_key(key).wait(0.05).expect("0:00");
    }
}

#[test]
fn coins_are_kept_by_a_player_who_leaves_in_the_middle_of_a_run() {
    let leave = |driver: &mut Driver| _ = driver.press(&[Key::Escape, ArrowUp, Enter]);
    let close = |driver: &mut Driver| driver.arcade.close();
    let be_killed = |driver: &mut Driver| _ = driver.wait(0.9);
    for quit in [leave, close, be_killed] {
        let store = MemoryStore::default();
        quit(at_title(&store, noon).press(&[Enter]).wait(2.0));
        assert_eq!(profile(&store)["shape"]["career"]["coins"], 6);
    }
}

#[test]
fn the_daily_course_keeps_its_best_run_as_a_ghost_until_midnight() {
    let store = MemoryStore::default();
    let figures = |driver: &Driver| {
        let is_a_face = |drawing: &Drawing| matches!(drawing, Drawing::Sprite { sprite, .. } if sprite.id == "eager");
        driver.canvas.items().iter().filter(|item| is_a_face(&item.drawing)).count()
    };
    let mut driver = at_title(&store, noon);
    assert_eq!(figures(driver.press(&[ArrowDown, Enter]).wait(1.0)), 1);
    driver.wait_for("Run again");
    let best = replay(&store, "daily-2027-01-15");
    assert_eq!(best.seed.0, 20_270_115);

    assert_eq!(figures(driver.press(&[Enter]).wait(1.0)), 2);
    driver.arcade.close();
    assert_eq!(replay(&store, "daily-2027-01-15"), best, "a shorter run does not replace it");
    at_title(&store, noon)
        .press(&[ArrowDown])
        .expect(&format!("your {} m ghost · new in 12 h 0 min", best.score));

    let mut tomorrow = at_title(&store, || noon() + Duration::from_hours(12));
    assert_eq!(figures(tomorrow.press(&[ArrowDown, Enter]).wait(2.0)), 1);
    let restart = [Key::Escape, ArrowDown, Enter];
    assert_eq!(
        figures(tomorrow.press(&restart).wait(1.0)),
        2,
        "a run that was left is a ghost too"
    );
    tomorrow.arcade.close();
    assert_eq!(replay(&store, "daily-2027-01-16").seed.0, 20_270_116);
}

#[test]
fn a_damaged_ghost_is_no_ghost_and_the_next_run_replaces_it() {
    let store = MemoryStore::default();
    store.write(&Folder::Replays.file("shape-daily-2027-01-15.replay"), b"QRTR junk").unwrap();
    at_title(&store, noon).press(&[ArrowDown, Enter]).wait_for("Run again");
    assert!(replay(&store, "daily-2027-01-15").finished);
}
