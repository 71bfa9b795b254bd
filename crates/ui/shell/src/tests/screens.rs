//! Tests of moving from screen to screen, by each device and under random input.

use quarters_canvas::glam::vec2;
use quarters_host::Stick;
use quarters_rules::Rng;

use super::*;

#[test]
fn keys_lead_from_the_launcher_through_a_run_and_its_replay_and_back() {
    let mut rig = TestArcade::new();
    rig.press(&[Key::Enter, Key::Enter, Key::KeyA]).wait(62.0).expect("All over");
    rig.press(&[Key::ArrowDown, Key::ArrowDown, Key::Enter]).wait(1.0).expect("0:01 / 1:00");
    rig.press(&[Key::ArrowRight]).expect("0:06 / 1:00").expect("presses [1, 0]");
    rig.press(&[Key::Escape]).expect("All over");
    rig.press(&[Key::Escape]).expect("Lobby, 1 coins").press(&[Key::Escape]).expect("QUARTERS");
    assert!(
        !rig.press(&[Key::Escape]).arcade.window_settings().quit,
        "one press too many must not quit"
    );
    assert!(rig.press(&[Key::Enter]).arcade.window_settings().quit);
}

#[test]
fn a_pad_alone_reaches_a_run_pauses_it_and_leaves() {
    let mut rig = TestArcade::new();
    rig.press_pad(0, PadButton::South).press_pad(0, PadButton::South).expect("tick");
    assert!(!rig.press_pad(0, PadButton::East).shows("Paused"), "a face button is the game's");
    rig.press_pad(0, PadButton::Start).expect("Paused");
    rig.press_pad(0, PadButton::Up).press_pad(0, PadButton::South).expect("Lobby");
}

#[test]
fn a_mouse_alone_reaches_a_run_and_its_results_and_plays_again() {
    TestArcade::new()
        .click("Play")
        .click("Begin")
        .wait(62.0)
        .click("Again")
        .expect("presses [0, 0]");
}

#[test]
fn presses_left_over_from_the_game_do_not_dismiss_the_results() {
    let mut rig = TestArcade::new();
    rig.play(&["1"]).wait(60.0).press(&[Key::Space; 13]).wait(1.0).expect("All over");
}

#[test]
fn a_game_stays_paused_behind_the_settings() {
    let mut rig = TestArcade::new();
    rig.play(&["1"]).wait(1.0).press(&[Key::Escape]).wait(0.5).click("Settings").wait(3.0);
    rig.press(&[Key::Escape]).expect("Paused").expect("tick 60;");
}

#[test]
fn taking_over_a_replay_from_the_results_closes_the_old_run() {
    let mut rig = TestArcade::new();
    rig.play(&["1"]).wait(62.0).click("Watch replay").press(&[Key::KeyT]).wait(1.0);
    rig.expect("Taken over").press(&[Key::Escape]).wait(0.5).click("Leave").expect("Lobby");
}

#[test]
fn the_results_lead_to_the_games_own_menu() {
    let mut rig = TestArcade::new();
    rig.play(&["1"]).wait(62.0).click("Change").expect("Lobby");
    rig.press(&[Key::Escape]).expect("QUARTERS");
}

fn random_event(rng: &mut Rng) -> DeviceEvent {
    use Key::*;
    let key = rng
        .pick(&[Enter, Enter, Escape, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, KeyA, Space, F11]);
    let pad = PadId(rng.below(3) as usize);
    let at = vec2(rng.within(-50.0..1300.0), rng.within(-50.0..750.0));
    let button = rng.pick(&[PadButton::South, PadButton::East, PadButton::Start, PadButton::Down]);
    let phase = rng.pick(&[
        PointerPhase::Down,
        PointerPhase::Moved,
        PointerPhase::Up,
        PointerPhase::Cancelled,
    ]);
    let choices = [
        DeviceEvent::KeyDown { key, types: None },
        DeviceEvent::KeyUp { key },
        DeviceEvent::KeyUp { key },
        DeviceEvent::Pointer { id: rng.pick(&[PointerId::Mouse, PointerId::Touch(1)]), phase, at },
        DeviceEvent::PadButton { pad, button, down: rng.percent(50) },
        DeviceEvent::PadStick { pad, stick: Stick::Left, tilt: at / 700.0 - 0.7 },
        DeviceEvent::Scroll { lines: rng.within(-9.0..9.0) },
        rng.pick(&[
            DeviceEvent::PadConnected(pad),
            DeviceEvent::PadDisconnected(pad),
            DeviceEvent::FocusLost,
        ]),
    ];
    rng.pick(&choices)
}

#[test]
fn random_input_in_windows_of_any_size_never_panics_or_traps_the_player() {
    for seed in 0..20 {
        let mut rig = TestArcade::new();
        let mut rng = Seed(seed).stream("monkey");
        for step in 0..1500 {
            if step % 100 == 0 {
                let [width, height] = [(); 2].map(|()| rng.pick(&[0, 1, 390, 1280, 4000]));
                rig.canvas
                    .begin(Viewport::new(width, height, rng.pick(&[1.0, 1.5, 3.0])), Quality::High);
            }
            rig.send(random_event(&mut rng)).frame(FRAME * rng.below(12));
        }
        rig.canvas.begin(Viewport::new(1280, 720, 1.0), Quality::High);
        for pad in 0..3 {
            rig.send(DeviceEvent::PadDisconnected(PadId(pad)));
        }
        // The way out below is by English words, and without scanning.
        rig.arcade.replace_settings(serde_json::json!({"language": "en"})).unwrap();
        rig.send(DeviceEvent::FocusLost).wait(1.0);
        for _ in 0..8 {
            if rig.shows("Paused") {
                rig.click("Leave")
            } else {
                rig.press(&[Key::Escape]).wait(0.6)
            };
        }
        rig.expect("QUARTERS");
    }
}
