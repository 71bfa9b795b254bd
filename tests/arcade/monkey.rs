//! Random input at each game, in windows of every shape.

use quarters_canvas::glam::vec2;
use quarters_canvas::{Quality, Viewport};
use quarters_host::Key::*;
use quarters_host::{App, DeviceEvent, Folder, MemoryStore, PointerId, PointerPhase, Store};
use quarters_rules::{Rng, Seed};
use quarters_session::RunRequest;
use quarters_shell::Opening;
use serde_json::json;

use super::driver::{Driver, FRAME, noon, profile, set_profile};

fn throw_input(driver: &mut Driver, rng: &mut Rng) {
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

#[test]
fn random_input_never_panics_and_the_profile_stays_readable() {
    let games = [["shape", "snowball"].repeat(4), ["match", "tower"].repeat(4)].concat();
    for (seed, game) in (0..).zip(games) {
        let (store, mut rng) = (MemoryStore::default(), Seed(seed).stream("monkey"));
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
            throw_input(&mut driver, &mut rng);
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
