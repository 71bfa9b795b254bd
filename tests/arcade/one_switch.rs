//! Playing with one switch, by scanning.

use quarters::GAMES;
use quarters_cabinet::theme::MINT;
use quarters_canvas::Rect;
use quarters_canvas::drawing::Drawing;
use quarters_host::{App, DeviceEvent, Key, MemoryStore};
use serde_json::json;

use super::driver::{Driver, noon, profile, set_profile};

const INTERVAL: f32 = 0.3;

fn scanning(store: MemoryStore) -> Driver {
    Driver::at_launcher(store, noon).with_settings(json!({"scan_tenths": 3}))
}

/// The ring that the player sees, in pixels.
fn ring(driver: &Driver) -> Option<Rect> {
    // It is drawn last, but for the arrow on a value.
    driver.canvas.items().iter().rev().take(3).find_map(|item| match &item.drawing {
        Drawing::Stroke { points, color: MINT, width: 5.0, .. } => {
            let points = driver.canvas.points()[points.clone()].iter().copied();
            let (min, max) =
                (points.clone().reduce(|a, b| a.min(b))?, points.reduce(|a, b| a.max(b))?);
            Some(Rect { min, max }.transformed(item.transform))
        }
        _ => None,
    })
}

/// Waits until the ring is round a control, and presses. A group takes one press more.
#[track_caller]
fn choose<'a>(driver: &'a mut Driver, name: &str) -> &'a mut Driver {
    for _ in 0..2000 {
        let area = driver.wait(INTERVAL / 6.0).element(name).area;
        let is_round_it = |ring: &Rect| ring.contains(area.min) && ring.contains(area.max);
        if let Some(ring) = ring(driver).filter(is_round_it) {
            driver.tap_key(Key::Space).wait(0.05);
            if ring.width() < area.width() + 20.0 {
                return driver.wait(0.3);
            }
        }
    }
    panic!("the ring never came to {name}");
}

#[test]
fn one_switch_finds_a_game_buys_in_its_shop_plays_and_pauses() {
    let store = MemoryStore::default();
    set_profile(&store, &json!({"shape": {"career": {"coins": 500}}}));
    let mut driver = scanning(store.clone());
    for name in ["Snowball Effect", "Back", "Uber Shape", "Shop", "Shield", "Back", "Back"] {
        choose(&mut driver, name);
    }
    assert_eq!(profile(&store)["shape"]["career"]["owned"]["shield"], 1);

    choose(choose(&mut driver, "Snowball Effect"), "Play");
    assert_eq!(ring(driver.wait(0.5)), None);
    driver.arcade.event(DeviceEvent::KeyDown { key: Key::Space, types: None });
    driver.wait(3.2).expect("Paused").arcade.event(DeviceEvent::KeyUp { key: Key::Space });
    choose(&mut driver, "Leave").expect("Daily");
}

#[test]
fn a_value_has_a_stop_for_down_and_one_for_up() {
    let mut driver = scanning(MemoryStore::default()).open("tower", "settings");
    let music = |driver: &Driver| driver.element("Music").value.clone().unwrap();
    assert_eq!(music(choose(&mut driver, "Music")), "80%");
    driver.wait(INTERVAL).tap_key(Key::Space).wait(0.1);
    assert_eq!(music(&driver), "90%");
}

#[test]
fn the_ring_comes_round_every_control_of_every_screen() {
    let mut missed = Vec::new();
    for game in GAMES {
        for screen in
            game.screens().into_iter().filter(|&it| game.id == "tower" || it != "launcher")
        {
            let mut driver = scanning(MemoryStore::default()).open(game.id, screen);
            let mut waiting = driver.wait(1.0).description().elements.clone();
            waiting.retain(|element| element.role.is_control());
            // Two of these frames are one step of the ring.
            for _ in 0..6 * waiting.len() + 6 {
                driver.frame(std::time::Duration::from_secs_f32(INTERVAL / 2.0 + 0.01));
                let Some(ring) = ring(&driver) else { continue };
                let description = driver.description();
                waiting.retain(|element| {
                    description
                        .find(element.key)
                        .is_some_and(|now| !ring.contains(now.area.center()))
                });
                if waiting.is_empty() {
                    break;
                }
            }
            missed.extend(waiting.iter().map(|it| format!("{} {screen}: {}", game.id, it.name)));
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}
