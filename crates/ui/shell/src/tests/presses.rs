//! Tests that a press does what it was meant for: menus, system chords, the number pad, and labels.

use quarters_host::{Folder, Store};

use super::*;

#[test]
fn a_press_that_a_menu_took_never_reaches_play() {
    let mut rig = TestArcade::new();
    rig.press(&[Key::Enter]).wait(0.5).down(Key::Enter).wait(0.5).expect("any key false");
    rig.send(DeviceEvent::KeyUp { key: Key::Enter })
        .down(Key::Enter)
        .wait(0.1)
        .expect("any key true");
}

#[test]
fn a_key_that_goes_down_during_the_count_in_is_held_when_play_goes_on() {
    let mut rig = TestArcade::new();
    rig.play(&["1"]).press(&[Key::Escape, Key::Enter]).down(Key::KeyS).wait(0.1);
    for number in ["3", "2", "1"] {
        assert!(rig.texts().contains(&number), "{:?}", rig.texts());
        rig.expect("tick 0;").wait(0.5);
    }
    rig.expect("leaning true");
}

#[test]
fn alt_and_enter_switch_fullscreen_and_open_nothing() {
    let mut rig = TestArcade::new();
    rig.down(Key::AltLeft).press(&[Key::Enter]).wait(0.5);
    assert!(rig.arcade.window_settings().fullscreen && !rig.shows("Lobby"));
}

#[test]
fn a_chord_is_no_game_key() {
    for modifier in [Key::AltLeft, Key::MetaLeft, Key::ControlLeft] {
        let mut rig = TestArcade::new();
        rig.play(&["1"]).down(modifier).down(Key::KeyS).wait(0.1).expect("leaning false");
    }
}

#[test]
fn switching_windows_while_rebinding_keeps_the_old_key() {
    let mut rig = TestArcade::new();
    rig.arcade.open(&GAMES[0], &Opening::Screen("controls", &RunRequest::default())).unwrap();
    rig.wait(0.5).press(&[Key::Enter]).down(Key::AltLeft).wait(0.1).press(&[Key::Tab]);
    rig.send(DeviceEvent::FocusLost).wait(0.1);
    assert!(rig.texts().contains(&"A") && !rig.shows("Alt") && !rig.shows("Press a key"));
}

fn with_lean_on(key: &str) -> TestArcade {
    let store = MemoryStore::default();
    let settings =
        format!(r#"{{"controls": {{"toy": {{"keys": {{"lean": ["{key}", "KeyK"]}}}}}}}}"#);
    store.write(&Folder::Settings.file("settings.json"), settings.as_bytes()).unwrap();
    TestArcade::with_store(&store)
}

#[test]
fn alt_that_was_bound_in_release_1_still_plays_along_with_other_keys() {
    let mut rig = with_lean_on("AltLeft");
    rig.play(&["1"]).down(Key::AltLeft).down(Key::KeyA).wait(0.1);
    rig.expect("leaning true").expect("held [true");
}

#[test]
fn the_number_pads_enter_is_enter() {
    with_lean_on("Enter").play(&["1"]).down(Key::NumpadEnter).wait(0.1).expect("leaning true");
}

#[test]
fn a_label_that_was_learnt_is_remembered_until_the_system_says_otherwise() {
    let mut first = TestArcade::new();
    first.send(DeviceEvent::KeyDown { key: Key::KeyA, types: Some('q') }).wait(1.0);
    let mut second = TestArcade::with_store(&first.store);
    second.play(&["1"]).expect(r#"Key("Q")"#);
    second
        .send(DeviceEvent::KeyLabel { key: Key::KeyA, types: 'a' })
        .wait(0.1)
        .expect(r#"Key("A")"#);
}
