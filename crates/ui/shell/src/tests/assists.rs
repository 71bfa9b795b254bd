//! Tests of the game speed setting, colour palettes, pad rebinding and medal announcements.

use quarters_canvas::Palette;

use super::*;

#[test]
fn a_slower_game_says_so_in_play_on_its_results_and_in_the_list() {
    let mut rig = TestArcade::new();
    rig.click("Settings").press(&[Key::ArrowDown; 8]).press(&[Key::ArrowLeft; 9]).expect("50%");
    rig.press(&[Key::Escape]).play(&["1"]).wait(2.02).expect("tick 60;").expect("50% speed");
    rig.wait(121.0).expect("All over at 50% speed").click("Leave").press(&[Key::Escape]);
    rig.wait(0.5).click("Replays").expect("0 at 50% speed");
}

#[test]
fn a_palette_reaches_the_canvas_and_outlasts_a_restart() {
    let mut rig = TestArcade::new();
    rig.click("Settings").click("Colour vision").expect("Red-weak");
    assert_eq!(TestArcade::with_store(&rig.store).canvas.palette, Palette::Protan);
}

#[test]
fn a_pad_button_can_be_rebound_and_a_clash_is_shown() {
    let mut rig = TestArcade::new();
    rig.click("Settings")
        .press(&[Key::ArrowUp, Key::Enter])
        .wait(0.5)
        .click("Pad: Press")
        .press_pad(0, PadButton::Right);
    rig.expect("Used twice").click("Pad: Press").press_pad(0, PadButton::East);
    assert!(!rig.expect("Pad: Press").shows("Used twice"));
    rig.press(&[Key::Escape; 2]).play(&["1"]).press_pad(0, PadButton::South).expect("presses [0,");
    rig.press_pad(0, PadButton::East).expect("presses [1,").expect("Pad(East");
}

#[test]
fn a_medal_is_announced_once_after_play_and_the_launcher_names_the_next() {
    let mut rig = TestArcade::new();
    rig.expect("Bronze medal: Save 50 coins").play(&["1"]).press(&[Key::KeyA; 50]);
    assert!(!rig.shows("medal"));
    rig.press(&[Key::Escape]).expect("Bronze medal in Toy!");
    assert!(
        !TestArcade::with_store(&rig.store).expect("Silver medal: Buy a hat").shows("medal in")
    );
}
