//! Tests of the replay list, the viewer, and taking a replay over.

use quarters_host::{Folder, OpenedFile, PlatformEvent, Store};

use super::*;

impl TestArcade {
    /// Plays a run with so many presses, and leaves it after ten seconds.
    fn leave_run(&mut self, presses: usize) -> &mut Self {
        self.play(&["1"]).press(&vec![Key::KeyA; presses]).wait(10.0).press(&[Key::Escape]);
        self.click("Leave").press(&[Key::Escape]).wait(0.5)
    }

    fn watching() -> Self {
        let mut rig = TestArcade::new();
        rig.leave_run(3).click("Replays").click("3  ·  Unfinished");
        rig
    }

    fn tick_shown(&self) -> u32 {
        let tick =
            self.texts().into_iter().find_map(|it| it.strip_prefix("tick ")?.strip_suffix(';'));
        tick.unwrap().parse().unwrap()
    }
}

#[test]
fn the_list_has_recent_and_best_runs_and_is_returned_to() {
    let mut rig = TestArcade::new();
    rig.click("Replays").expect("Nothing here yet").press(&[Key::Escape]).leave_run(2).leave_run(5);
    rig.click("Replays").click("Recent runs").expect("Best runs");
    let scores: Vec<_> =
        rig.texts().iter().filter_map(|it| it.strip_suffix("  ·  Unfinished")).collect();
    assert_eq!(scores, ["5", "2"]);
    rig.press(&[Key::ArrowDown, Key::Enter]).wait(3.0).expect("presses [5,");
    rig.press(&[Key::Escape]).wait(0.5).expect("Best runs");
}

#[test]
fn a_renamed_replay_is_listed_by_its_name_and_a_stray_file_is_not() {
    let mut rig = TestArcade::new();
    let request = RunRequest { bots: vec!["1".into(); 2], ..RunRequest::default() };
    let file = (GAMES[0].simulate)(&request, quarters_rules::Ticks(600)).unwrap().1();
    rig.store.write(&Folder::Replays.file("<b>my best.replay"), &file).unwrap();
    rig.store.write(&Folder::Replays.file("stray.replay"), b"?").unwrap();
    rig.leave_run(2).click("Replays").click("Recent runs").click("Best runs");
    let listed: Vec<_> = rig.texts().into_iter().filter(|it| it.contains('·')).collect();
    assert_eq!(listed, ["<b>my best  ·  Unfinished"]);
    assert!(rig.click("<b>my best  ·  Unfinished").wait(1.0).tick_shown() >= 60);
}

#[test]
fn a_paused_replay_steps_a_tick_either_way() {
    let mut rig = TestArcade::watching();
    let paused_at = rig.press(&[Key::Enter]).wait(1.0).tick_shown();
    assert_eq!(rig.press(&[Key::ArrowRight; 3]).tick_shown(), paused_at + 3);
    assert_eq!(rig.press(&[Key::ArrowLeft; 5]).tick_shown(), paused_at - 2);
}

#[test]
fn a_dropped_replay_plays_from_a_quarter_speed_to_sixteen_times() {
    let mut rig = TestArcade::new();
    let request = RunRequest { bots: vec!["1".into(); 2], ..RunRequest::default() };
    let file = (GAMES[0].simulate)(&request, quarters_rules::Ticks(3600)).unwrap().1();
    let drop = |rig: &mut TestArcade, bytes: &[u8]| {
        rig.arcade.platform_event(PlatformEvent::Dropped(OpenedFile {
            name: "mine".into(),
            contents: Ok(bytes.into()),
        }))
    };
    drop(&mut rig, &file[..40]);
    rig.wait(0.5).expect("Cannot open mine: cut short");
    drop(&mut rig, &file);
    for (key, ticks) in [(Key::ArrowDown, 15), (Key::ArrowUp, 960)] {
        let before = rig.press(&[key; 7]).expect("Button").tick_shown();
        assert!((rig.wait(1.0).tick_shown() - before).abs_diff(ticks) <= 1);
    }
}

#[test]
fn a_run_that_is_taken_over_goes_on_from_there_earns_nothing_and_has_a_whole_replay() {
    let mut rig = TestArcade::watching();
    let from = rig.wait(0.5).press(&[Key::Enter]).tick_shown();
    assert_eq!(rig.press(&[Key::KeyT]).tick_shown(), from);
    rig.wait(2.0).press(&[Key::KeyA; 4]).expect("presses [7,").wait(62.0).expect("earns nothing");
    assert_eq!(rig.click("Try from there again").expect("presses [3,").tick_shown(), from);
    let file = rig.store.read(&Folder::Replays.file("toy-1800000000000.replay"), 1 << 20);
    assert_eq!((GAMES[0].verify)(&file.unwrap().unwrap()).unwrap().score, 7);
    rig.arcade.close();
    TestArcade::with_store(&rig.store).press(&[Key::Enter]).expect("3 coins");
}
