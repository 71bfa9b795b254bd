//! Tests of what is stored, and when: on closing, pausing, a kill or a panic, with storage blocked,
//! and while only watching.

use std::panic::{AssertUnwindSafe, catch_unwind};

use quarters_host::{Folder, Store, close_on_panic};
use quarters_rules::Ticks;

use super::*;

impl TestArcade {
    fn stored_coins(&self) -> String {
        let mut other = Self::with_store(&self.store);
        other
            .press(&[Key::Enter])
            .texts()
            .into_iter()
            .find(|text| text.contains("coins"))
            .unwrap()
            .into()
    }

    fn replay_lengths(&self) -> Vec<Ticks> {
        let length = |name| {
            let file = self.store.read(&Folder::Replays.file(name), usize::MAX).unwrap().unwrap();
            (GAMES[0].verify)(&file).unwrap().ticks
        };
        self.store.list(Folder::Replays).unwrap().into_iter().map(length).collect()
    }
}

#[test]
fn closing_in_the_middle_of_a_run_keeps_its_progress_and_its_replay() {
    let mut rig = TestArcade::new();
    rig.play(&["1"]).press(&[Key::KeyA; 2]).arcade.close();
    assert!(rig.stored_coins().contains("2 coins"));
    assert_eq!(rig.replay_lengths(), [Ticks(12)]);
}

#[test]
fn a_kill_in_play_loses_at_most_a_second_and_the_backup_waits_for_a_pause() {
    let mut rig = TestArcade::new();
    let backup =
        |rig: &TestArcade| rig.store.read(&Folder::Data.file("profile.json.backup"), 999).unwrap();
    rig.play(&["1"]).press(&[Key::KeyA; 3]).wait(1.0);
    assert!(rig.stored_coins().contains("3 coins") && backup(&rig).is_none());
    assert!(backup(rig.press(&[Key::Escape])).is_some());
}

#[test]
fn pausing_saves() {
    let mut rig = TestArcade::new();
    assert!(rig.play(&["1"]).press(&[Key::KeyA, Key::Escape]).stored_coins().contains("1 coins"));
}

#[test]
fn a_panic_saves_the_profile_and_the_replay_first() {
    let mut rig = TestArcade::new();
    let setup = serde_json::from_str(r#"{"panics_at": 50}"#).unwrap();
    rig.open(&RunRequest { setup, ..RunRequest::default() }).press(&[Key::KeyA; 3]);
    let TestArcade { arcade, canvas, .. } = &mut rig;
    let play_on = |arcade: &mut Arcade| {
        for _ in 0..100 {
            arcade.frame(FRAME, canvas, &mut Cues::default());
        }
    };
    assert!(catch_unwind(AssertUnwindSafe(|| close_on_panic(arcade, play_on))).is_err());
    assert!(rig.stored_coins().contains("3 coins"));
    assert_eq!(rig.replay_lengths(), [Ticks(49)]);
}

#[test]
fn with_storage_blocked_the_game_plays_says_so_and_saves_when_it_can() {
    let mut rig = TestArcade::new();
    rig.store.fail_writes(Some("read-only file system"));
    rig.play(&["1"])
        .press(&[Key::KeyA, Key::Escape])
        .expect("Cannot save your profile: read-only file system");
    rig.store.fail_writes(None);
    assert!(rig.wait(11.0).expect("works again").stored_coins().contains("1 coins"));
}

#[test]
fn settings_outlast_a_restart() {
    let mut rig = TestArcade::new();
    rig.press(&[Key::F11]).wait(1.0);
    assert!(TestArcade::with_store(&rig.store).arcade.window_settings().fullscreen);
}

#[test]
fn watching_a_replay_or_a_demo_earns_nothing() {
    let mut rig = TestArcade::new();
    rig.wait(5.0)
        .play(&["1"])
        .press(&[Key::KeyA])
        .wait(62.0)
        .click("Watch replay")
        .wait(2.0)
        .arcade
        .close();
    assert!(rig.stored_coins().contains("1 coins"));
}
