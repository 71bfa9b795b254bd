//! Tests what comes between two moments of play or two screens: slow motion, and screen changes.

use std::cell::Cell;
use std::rc::Rc;

use quarters_host::Key::{ArrowDown, Enter, Escape};
use quarters_host::MemoryStore;
use quarters_session::{MAX_REPLAY_LENGTH, RunRequest};
use quarters_shell::Opening;

use super::driver::{Driver, FRAME, game, noon};

#[test]
fn a_slow_motion_finish_takes_longer_but_leaves_the_run_as_it_was() {
    let snowball = game("snowball");
    let request = RunRequest { bots: vec!["1".into()], ..RunRequest::default() };
    let (expected, _) = (snowball.simulate)(&request, MAX_REPLAY_LENGTH).unwrap();

    let mut driver = Driver::at_launcher(MemoryStore::default(), noon);
    let hash = Rc::new(Cell::new(None));
    let played = Rc::clone(&hash);
    driver.arcade.open(snowball, &Opening::Run(&request)).unwrap();
    driver
        .arcade
        .on_next_replay(move |file| played.set(Some((snowball.verify)(file).unwrap().hash)));
    let mut frames = 0;
    while hash.get().is_none() {
        driver.frame(FRAME);
        frames += 1;
    }
    assert_eq!(hash.get(), Some(expected.hash));
    assert!((20..40).contains(&(frames - expected.ticks.0)), "{frames} {:?}", expected.ticks);
}

#[test]
fn going_in_zooms_in_going_back_zooms_out_and_a_shared_picture_dissolves() {
    let mut driver = Driver::at_launcher(MemoryStore::default(), noon).open("shape", "launcher");
    let mut zoom_after = |key| {
        assert!(driver.wait(1.0).canvas.screen_change.is_none());
        let change = driver.tap_key(key).wait(0.05).canvas.screen_change;
        change.map(|change| change.zoom.total_cmp(&1.0) as i8)
    };
    // Into the game's menus, down to the daily run and the shop, into it, and out again twice.
    let zooms = [Enter, ArrowDown, ArrowDown, Enter, Escape, Escape].map(&mut zoom_after);
    assert_eq!(zooms, [Some(1), None, None, Some(0), Some(0), Some(-1)]);
}
