//! Monkey tests: random input from every device in each game, in windows of every shape. Nothing
//! may panic, the launcher must stay reachable, and the profile must stay readable.

use quarters_canvas::glam::vec2;
use quarters_canvas::{Quality, Viewport};
use quarters_host::Key::*;
use quarters_host::{
    App, DeviceEvent, Folder, MemoryStore, PadButton, PadId, PointerId, PointerPhase, Stick, Store,
};
use quarters_rules::{Rng, Seed};
use quarters_session::RunRequest;
use quarters_shell::Opening;
use rayon::prelude::*;
use serde_json::json;

use super::driver::{Driver, FRAME, noon, profile, set_profile};

fn send_random_input(driver: &mut Driver, rng: &mut Rng) {
    use PointerPhase::{Cancelled, Down, Moved, Up};
    let key = rng.pick(&[
        Enter, Enter, Space, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, KeyX, KeyZ, KeyC, KeyV,
    ]);
    let at = driver.canvas.bounds().size() * vec2(rng.within(-0.1..1.1), rng.within(-0.1..1.1));
    let id = rng.pick(&[PointerId::Mouse, PointerId::Touch(1), PointerId::Touch(2)]);
    match rng.below(100) {
        0 => _ = driver.tap_key(Escape),
        1..45 => _ = driver.tap_key(key),
        45..50 => driver.arcade.event(DeviceEvent::KeyDown { key, types: None }),
        _ => driver.arcade.event(DeviceEvent::Pointer {
            id,
            phase: rng.pick(&[Down, Moved, Up, Up, Cancelled]),
            at,
        }),
    }
}

/// Every kind of event, with values that no device should give among them.
fn any_event(driver: &Driver, rng: &mut Rng) -> DeviceEvent {
    use PadButton::*;
    use PointerPhase::{Cancelled, Moved};
    let keys =
        [Enter, Space, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, KeyA, KeyD, KeyE, KeyT, KeyX];
    let key = rng.pick(&keys);
    let pad = PadId(rng.below(3) as usize);
    let down = rng.percent(50);
    let spot = vec2(rng.within(-0.1..1.1), rng.within(-0.1..1.1));
    let id = rng.pick(&[PointerId::Mouse, PointerId::Touch(1), PointerId::Touch(2)]);
    let phase = rng.pick(&[PointerPhase::Down, Moved, Moved, PointerPhase::Up, Cancelled]);
    let button = rng.pick(&[South, West, North, Up, Down, Left, Right, LeftBumper, RightTrigger]);
    match rng.below(1000) {
        0 => DeviceEvent::FocusLost,
        1 => DeviceEvent::PadDisconnected(pad),
        2 => DeviceEvent::PadConnected(pad),
        3 => DeviceEvent::PasteAsked,
        4..8 => DeviceEvent::PadButton { pad, button: rng.pick(&[Start, East]), down },
        8..20 => DeviceEvent::Tilt { degrees: rng.pick(&[f32::NAN, -900.0, 4.0]) },
        20..40 => DeviceEvent::Scroll { lines: rng.within(-9.0..9.0) },
        40..60 => DeviceEvent::Typed(rng.pick(&['a', '7', '\u{8}', ':', 'é', '\0', '🙂'])),
        60..80 => DeviceEvent::RightMouseButton { down },
        80..300 => DeviceEvent::PadStick {
            pad,
            stick: rng.pick(&[Stick::Left, Stick::Right]),
            tilt: spot - 0.5,
        },
        300..350 => DeviceEvent::PadButton { pad, button, down },
        350..400 => DeviceEvent::KeyDown { key, types: None },
        400..600 => DeviceEvent::KeyUp { key },
        _ => DeviceEvent::Pointer { id, phase, at: spot * driver.canvas.bounds().size() },
    }
}

/// Goes back as a lost player would: by Escape, and by Leave where Escape only pauses.
fn find_the_launcher(driver: &mut Driver) -> bool {
    driver.arcade.event(DeviceEvent::FocusLost);
    for pad in 0..3 {
        driver.arcade.event(DeviceEvent::PadDisconnected(PadId(pad)));
    }
    // Queued presses are handled one to a frame.
    driver.wait(2.0);
    for _ in 0..30 {
        if driver.shows("Save and leave") {
            driver.wait(0.5).tap("Save and leave");
        } else if driver.shows("Resume") || driver.shows("Leave this run?") {
            driver.wait(0.5).tap("Leave");
        } else {
            driver.press(&[Escape]).wait(0.3);
        }
        if driver.shows("QUARTERS") {
            return true;
        }
    }
    false
}

fn send_random_events(seed: u64, events: u32) {
    let mut rng = Seed(seed).stream("monkey");
    let store = MemoryStore::default();
    let mut driver = match rng.pick(&[None, Some([390, 844]), Some([844, 390])]) {
        Some(size) => Driver::on_phone(store, size),
        None => Driver::at_launcher(store, noon),
    };
    let game = &quarters::GAMES[seed as usize % quarters::GAMES.len()];
    driver = driver.open(game.id, rng.pick(&game.screens()));
    for _ in 0..events {
        driver.arcade.event(any_event(&driver, &mut rng));
        if rng.percent(10) {
            driver.frame(FRAME * rng.below(8));
        }
    }
    // The way back is found by English words, and without scanning.
    driver = driver.with_settings(serde_json::json!({"language": "en"}));
    assert!(find_the_launcher(&mut driver), "seed {seed} is stuck at {:?}", driver.texts());
}

#[test]
fn every_kind_of_event_leaves_a_way_back_to_the_launcher() {
    for seed in 0..12 {
        send_random_events(seed, 2500);
    }
}

#[test]
#[ignore = "it is the long form of the test above"]
fn a_million_events() {
    (0..200).into_par_iter().for_each(|seed| send_random_events(seed, 5000));
}

#[test]
fn random_input_never_panics_and_the_profile_stays_readable() {
    let games = [["shape", "snowball"].repeat(4), ["match", "tower"].repeat(4)].concat();
    for (seed, game) in (0..).zip(games) {
        let store = MemoryStore::default();
        let mut rng = Seed(seed).stream("monkey");
        let owned = json!({"magnet": 9, "shield": 300, "super": 300, "revive": 2, "head_start": 2});
        set_profile(&store, &json!({game: {"career": {"coins": u32::MAX, "owned": owned}}}));
        let mut driver = Driver::at_launcher(store.clone(), noon);
        for step in 0..2500 {
            if step % 250 == 0 {
                let [width, height] = [(); 2].map(|()| rng.pick(&[0, 390, 720, 1280, 4000]));
                driver = driver.open(game, "title");
                // Chance alone seldom gets through these games' several menus.
                if step % 500 == 250 && matches!(game, "match" | "tower") {
                    let run = Opening::Run(&RunRequest::default());
                    driver.arcade.open(super::driver::game(game), &run).unwrap();
                }
                driver
                    .canvas
                    .begin(Viewport::new(width, height, rng.pick(&[1.0, 3.0])), Quality::Low);
            }
            send_random_input(&mut driver, &mut rng);
            driver.frame(FRAME * rng.below(12));
        }
        driver.arcade.close();
        let has_played = match game {
            "match" | "tower" => !store.list(Folder::Replays).unwrap().is_empty(),
            _ => profile(&store)[game]["career"]["runs"].as_u64() > Some(0),
        };
        assert!(has_played, "{game}, seed {seed}");
        assert!(!Driver::at_launcher(store, noon).wait(0.5).shows("could not be read"));
    }
}
