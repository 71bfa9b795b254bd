//! Tests that keys, pads and pointers reach the right seat and menu, also when rebound or
//! unplugged, and that frame times give the right number of ticks.

use quarters_canvas::glam::vec2;
use quarters_host::Stick;

use super::*;

fn tilt(x: f32) -> DeviceEvent {
    DeviceEvent::PadStick { pad: PadId(0), stick: Stick::Left, tilt: vec2(x, 0.0) }
}

fn with_pads(pads: &[usize]) -> TestArcade {
    let mut rig = TestArcade::new();
    for &pad in pads {
        rig.send(DeviceEvent::PadConnected(PadId(pad)));
    }
    rig
}

#[test]
fn ten_seconds_are_600_ticks_on_any_display() {
    for hertz in [30, 60, 144, 240] {
        let mut rig = TestArcade::new();
        rig.play(&["1"]);
        let time_of = |frame: u32| Duration::from_secs(frame.into()) / hertz;
        for frame in 0..10 * hertz {
            rig.frame(time_of(frame + 1) - time_of(frame));
        }
        rig.expect("tick 600;");
    }
}

#[test]
fn a_stall_pauses_the_game() {
    TestArcade::new()
        .play(&["1"])
        .wait(1.0)
        .frame(Duration::from_secs(5))
        .wait(1.0)
        .expect("Paused")
        .expect("tick 60;");
}

#[test]
fn a_key_down_and_up_between_two_ticks_is_one_press() {
    let mut rig = TestArcade::new();
    rig.play(&[]).down(Key::KeyA).send(DeviceEvent::KeyUp { key: Key::KeyA });
    rig.frame(FRAME / 4).wait(0.5).expect("presses [1, 0], held [false, false]");
}

#[test]
fn a_key_up_and_down_between_two_ticks_is_another_press() {
    let mut rig = TestArcade::new();
    rig.play(&[])
        .down(Key::KeyA)
        .wait(0.1)
        .send(DeviceEvent::KeyUp { key: Key::KeyA })
        .down(Key::KeyA);
    rig.wait(0.1).expect("presses [2, 0], held [true, false]");
}

#[test]
fn losing_focus_releases_keys_and_pauses() {
    let mut rig = TestArcade::new();
    rig.play(&[]).down(Key::KeyA).wait(0.5).send(DeviceEvent::FocusLost).wait(1.0);
    rig.expect("Paused").expect("tick 30;").expect("held [true, false]");
    rig.press(&[Key::Enter]).wait(2.0).expect("held [false, false]");
}

#[test]
fn keys_are_physical_and_prompts_learn_the_layout() {
    for typed in ['q', 'Q'] {
        let mut rig = TestArcade::new();
        rig.play(&[]).expect("Key(\"A\")");
        rig.send(DeviceEvent::KeyDown { key: Key::KeyA, types: Some(typed) }).wait(0.1);
        rig.expect("presses [1, 0]").expect("Key(\"Q\")");
    }
}

#[test]
fn someone_playing_alone_has_every_device_and_prompts_follow_the_one_in_use() {
    let mut rig = with_pads(&[0]);
    rig.play(&["1"]).press(&[Key::KeyA, Key::KeyL]).press_pad(0, PadButton::South);
    rig.expect("presses [3, ").expect("Pad(South");
}

#[test]
fn a_pad_plugged_in_during_play_is_picked_up() {
    let mut rig = TestArcade::new();
    rig.play(&[])
        .wait(0.1)
        .send(DeviceEvent::PadConnected(PadId(7)))
        .press_pad(7, PadButton::South);
    rig.expect("presses [0, 1]");
}

#[test]
fn pulling_a_pad_pauses_and_it_gets_its_player_back() {
    for returns_as in [0, 5] {
        let mut rig = with_pads(&[0, 1]);
        rig.play(&[])
            .press_pad(0, PadButton::South)
            .press_pad(1, PadButton::South)
            .expect("presses [1, 1]");
        rig.send(DeviceEvent::PadDisconnected(PadId(0)))
            .wait(0.5)
            .expect("A gamepad was unplugged");
        rig.send(DeviceEvent::PadConnected(PadId(returns_as)))
            .press_pad(returns_as, PadButton::Start)
            .wait(2.0);
        rig.press_pad(returns_as, PadButton::South).expect("presses [2, 1]");
    }
}

#[test]
fn a_stick_at_rest_moves_nothing() {
    let mut rig = with_pads(&[0]);
    rig.play(&["1"]).send(tilt(0.12)).wait(0.1).expect("leaning false, stick 0.00");
    rig.send(tilt(1.0)).wait(0.1).expect("leaning true, stick 1.00");
    rig.send(tilt(0.45)).wait(0.1).expect("leaning true");
    rig.send(tilt(0.12)).wait(0.1).expect("leaning false");
}

#[test]
fn in_a_shared_menu_each_device_belongs_to_one_player() {
    let mut rig = with_pads(&[0, 1]);
    rig.press(&[Key::Enter, Key::KeyA]).expect("lefts [1, 0]");
    rig.press(&[Key::ArrowLeft]).expect("lefts [1, 1]");
    rig.press_pad(0, PadButton::Left).expect("lefts [2, 1]");
    rig.press_pad(1, PadButton::Left).expect("lefts [2, 2]");
}

#[test]
fn menus_still_work_with_every_key_rebound_and_clashes_are_shown_and_reset() {
    let mut rig = TestArcade::new();
    rig.click("Settings").press(&[Key::ArrowUp, Key::Enter]).wait(0.5);
    for key in [Key::Enter, Key::ArrowDown, Key::ArrowUp, Key::Enter] {
        rig.press(&[Key::Enter]).expect("Press a key").press(&[key, Key::ArrowDown]);
    }
    assert_eq!(rig.texts().iter().filter(|text| **text == "Used twice").count(), 2);

    rig.press(&[Key::Escape, Key::Escape])
        .play(&[])
        .press(&[Key::KeyA, Key::ArrowUp])
        .expect("presses [0, 1]");
    rig.press(&[Key::Escape, Key::ArrowDown, Key::ArrowDown, Key::Enter, Key::ArrowUp, Key::Enter]);
    rig.expect("Used twice").press(&[Key::ArrowUp, Key::Enter]);
    assert!(!rig.shows("Used twice"));
    rig.press(&[Key::Escape; 3]).wait(2.0).press(&[Key::KeyA]).expect("presses [1, 1]");
}

#[test]
fn a_cancelled_touch_is_released_and_is_no_tap() {
    let mut rig = TestArcade::new();
    rig.touch("Play", PointerId::Touch(1), PointerPhase::Cancelled).expect("QUARTERS");
    rig.touch("Play", PointerId::Touch(1), PointerPhase::Up).expect("Lobby");

    let finger = |phase| DeviceEvent::Pointer { id: PointerId::Touch(2), phase, at: Vec2::ONE };
    rig.play(&["1"]).send(finger(PointerPhase::Down)).wait(0.1).expect("pointers 1");
    rig.send(finger(PointerPhase::Cancelled)).wait(0.1).expect("pointers 0");
}

#[test]
fn a_click_lands_on_what_is_drawn_under_it_in_any_window() {
    let windows = [
        (1920, 1080, 1.5),
        (1170, 2532, 3.0),
        (2532, 1170, 3.0),
        (700, 700, 1.0),
        (3000, 400, 1.0),
        (200, 900, 1.5),
    ];
    for (width, height, scale_factor) in windows {
        let mut rig = TestArcade::new();
        rig.canvas.begin(Viewport::new(width, height, scale_factor), Quality::High);
        rig.wait(0.1).click("Settings").click("Fullscreen");
        assert!(rig.arcade.window_settings().fullscreen, "{width} × {height}");
        for (_, area) in rig.canvas.texts().filter(|(text, _)| *text == "Settings") {
            let shape = area.width() / area.height();
            assert!((shape - 2.95).abs() < 0.15, "the heading is stretched to {shape}");
        }
    }
}
