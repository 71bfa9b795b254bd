//! Tests of the debug panel that F3 shows.

use quarters_host::PlatformEvent;

use super::*;

#[test]
fn the_panel_is_off_at_first_and_f3_toggles_it_on_any_screen() {
    let mut rig = TestArcade::new();
    assert!(!rig.shows("Frame "));
    rig.press(&[Key::F3]).expect("QUARTERS").expect("Frame 16.7 ms, worst 16.7 ms");
    rig.click("Settings").expect("Music").expect("Frame ");
    assert!(!rig.press(&[Key::F3]).expect("Music").shows("Frame "));
}

#[test]
fn a_slow_frame_is_the_worst_only_while_it_is_recent() {
    let mut rig = TestArcade::new();
    rig.frame(Duration::from_millis(90)).press(&[Key::F3]).expect("worst 90.0 ms");
    rig.wait(2.0).expect("worst 16.7 ms");
}

#[test]
fn the_panel_shows_what_the_renderer_reports() {
    let mut rig = TestArcade::new();
    rig.arcade.platform_event(PlatformEvent::FrameDrawn { draw_calls: 1, triangles: 1234 });
    rig.press(&[Key::F3]).expect("1 draw call, 1,234 triangles");
}

#[test]
fn the_tick_and_the_hitboxes_are_shown_for_a_run_and_not_for_a_demo() {
    let mut rig = TestArcade::new();
    rig.press(&[Key::F3]);
    assert!(!rig.shows("Tick ") && !rig.shows("hitboxes"));
    rig.play(&["1"]).wait(1.0).expect("Tick 60").expect("hitboxes");
    rig.press(&[Key::Escape]).expect("Paused").expect("Tick 60").expect("hitboxes");
    assert!(!rig.press(&[Key::F3]).shows("hitboxes"));
}

#[test]
fn f3_is_not_a_games_any_key() {
    let mut rig = TestArcade::new();
    rig.play(&["1"]).down(Key::F3).wait(0.1).expect("any key false");
    rig.down(Key::F4).wait(0.1).expect("any key true");
}
