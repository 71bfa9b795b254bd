//! Tests setting up a pad whose layout is unknown, each maker's labels, rumble and the wake lock.

use quarters_host::{PlatformEvent, PlatformRequest, RawControl};

use super::*;

const PAD: PadId = PadId(0);

fn plug_in(rig: &mut TestArcade, name: &str) {
    rig.arcade.platform_event(PlatformEvent::PadNamed { pad: PAD, name: name.into() });
    rig.send(DeviceEvent::PadConnected(PAD));
}

fn press_raw(rig: &mut TestArcade, control: RawControl) {
    for down in [true, false] {
        rig.send(DeviceEvent::RawPadControl { pad: PAD, control, down }).wait(0.1);
    }
}

#[test]
fn a_pad_with_an_unknown_layout_is_set_up_once() {
    let south = RawControl::Button(2);
    let mut rig = TestArcade::new();
    plug_in(&mut rig, "Old pad");
    press_raw(&mut rig, RawControl::Button(9));
    rig.expect("Press the bottom face button");
    press_raw(&mut rig, south);
    press_raw(&mut rig, RawControl::AxisLow(5));
    rig.expect("Press the right face button");
    for _ in 0..12 {
        press_raw(&mut rig, south);
    }
    rig.wait(1.0).expect("Settings");

    let mut later = TestArcade::with_store(&rig.store);
    plug_in(&mut later, "Old pad");
    press_raw(&mut later, south);
    later.expect("Lobby");
}

#[test]
fn buttons_have_their_makers_labels() {
    for (name, label) in [("054c-0ce6-Pad", "L1"), ("057e-2009-Pad", "L"), ("Pad", "LB")] {
        let mut rig = TestArcade::new();
        plug_in(&mut rig, name);
        rig.arcade.open(&GAMES[0], &Opening::Screen("controls", &RunRequest::default())).unwrap();
        rig.wait(0.5).press(&[Key::ArrowDown; 4]).press_pad(0, PadButton::South);
        rig.press_pad(0, PadButton::LeftBumper);
        assert!(rig.texts().contains(&label), "{:?}", rig.texts());
    }
}

#[test]
fn only_the_pad_in_use_rumbles_and_only_if_the_setting_allows() {
    let mut rig = TestArcade::new();
    plug_in(&mut rig, "Pad");
    assert_eq!(rig.play(&["1"]).press(&[Key::KeyA]).arcade.take_requests(), []);
    let requests = rig.press_pad(0, PadButton::South).arcade.take_requests();
    assert_eq!(requests, [PlatformRequest::Rumble { pad: PAD, percent: 40 }]);

    rig.arcade.open(&GAMES[0], &Opening::Screen("settings", &RunRequest::default())).unwrap();
    rig.wait(0.5).press(&[Key::ArrowUp, Key::ArrowUp, Key::Enter]);
    assert_eq!(rig.play(&["1"]).press_pad(0, PadButton::South).arcade.take_requests(), []);
}

#[test]
fn the_screen_is_kept_on_in_play_and_for_a_minute_after_a_pads_press() {
    let is_awake = |rig: &mut TestArcade| rig.arcade.window_settings().keep_awake;
    let mut rig = TestArcade::new();
    assert!(!is_awake(&mut rig));
    assert!(is_awake(rig.play(&["1"])));
    assert!(!is_awake(rig.press(&[Key::Escape])));
    assert!(is_awake(rig.press_pad(0, PadButton::Down)));
    assert!(!is_awake(rig.wait(61.0)));
}
