//! Tower Topplers' tutorial and puzzles, in the arcade and on the command line.

use quarters_host::Key::{ArrowDown, Enter, Escape, KeyD, KeyQ, Space};
use quarters_host::{App, DeviceEvent, MemoryStore, OpenedFile, PlatformEvent};

use super::driver::{Driver, noon, profile};
use super::*;

const MINE: &str =
    "title: <b>Mine</b> {0}\ngoal: matches 1\nmoves: 3\ngold: 2\ntower:\n*RYGB . .\n# GGGG RGGG\n";

fn roll_right(driver: &mut Driver, rolls: usize) -> &mut Driver {
    driver.arcade.event(DeviceEvent::KeyDown { key: Space, types: None });
    for _ in 0..rolls {
        driver.wait(0.1).press(&[KeyD]).wait(0.4);
    }
    driver.arcade.event(DeviceEvent::KeyUp { key: Space });
    driver.wait(0.2)
}

fn drop_file<'a>(driver: &'a mut Driver, bytes: &[u8]) -> &'a mut Driver {
    let file = OpenedFile { name: "mine.puzzle".into(), contents: Ok(bytes.into()) };
    driver.arcade.platform_event(PlatformEvent::Dropped(file));
    driver.wait(0.5)
}

#[test]
fn the_tutorial_is_offered_on_the_first_start_only() {
    for (answer, shows) in [(&[Enter][..], "1 of 6: Walk"), (&[ArrowDown, Enter], "Ladder")] {
        let store = MemoryStore::default();
        let mut driver = Driver::at_launcher(store.clone(), noon);
        driver.press(&[Enter]).expect("Learn by playing").press(answer).wait(1.5).expect(shows);
        let mut driver = Driver::at_launcher(store, noon);
        assert!(!driver.press(&[Enter]).expect("Versus").shows("Learn by playing"));
    }
}

#[test]
fn a_key_that_is_still_held_from_the_first_lesson_does_not_spoil_the_second() {
    let mut driver = Driver::at_launcher(MemoryStore::default(), noon);
    driver.press(&[Enter, Enter]).wait_for("1 of 6: Walk");
    driver.arcade.event(DeviceEvent::KeyDown { key: KeyD, types: None });
    driver.wait_for("2 of 6: Roll");
    driver.wait(0.7).arcade.event(DeviceEvent::KeyUp { key: KeyD });
    roll_right(driver.wait(0.1), 1).expect("1 of 3");
}

#[test]
fn the_first_puzzle_is_solved_by_keys_and_leads_to_the_second() {
    let store = MemoryStore::default();
    let mut driver = Driver::at_launcher(store.clone(), noon).open("tower", "puzzles");
    driver.wait(0.3).press(&[Enter]).wait(0.5).expect("One Good Turn");
    roll_right(&mut driver, 1).wait_for("Gold!");
    assert_eq!(profile(&store)["tower"]["puzzles"]["one-good-turn"], 1);
    driver.wait(1.0).press(&[Enter]).wait(0.5).expect("Keep Rolling");
}

#[test]
fn a_dropped_puzzle_opens_over_any_screen_in_any_encoding_and_can_be_undone() {
    let utf_16: Vec<u8> =
        format!("\u{feff}{MINE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (game, screen, bytes) in
        [("shape", "pause", MINE.as_bytes()), ("tower", "settings", &utf_16)]
    {
        let mut driver = Driver::at_launcher(MemoryStore::default(), noon).open(game, screen);
        drop_file(&mut driver, bytes).expect("<b>Mine</b> {0}");
        roll_right(&mut driver, 1).expect("Moves 1").press(&[KeyQ]).expect("Moves 0");
        roll_right(&mut driver, 2).wait_for("Gold!");
        driver.wait(1.0).press(&[Escape]).wait(0.5).expect("Tower");
    }
}

#[test]
fn a_dropped_file_with_a_mistake_says_where_and_changes_nothing() {
    let mut driver = Driver::at_launcher(MemoryStore::default(), noon).open("shape", "shop");
    drop_file(&mut driver, MINE.replace("GGGG", "GGG").as_bytes())
        .expect("Cannot open mine.puzzle: line 7:");
    drop_file(&mut driver, &[0x89, b'P', b'N', b'G', 0xff])
        .expect("not Unicode text")
        .expect("Magnet");
}

#[test]
fn puzzle_check_proves_a_file_or_names_what_is_wrong() {
    let sandbox = Sandbox::new();
    let write = |text: &str| std::fs::write(sandbox.path("a"), text).unwrap();
    write(MINE);
    let checked = &sandbox.json("puzzle check a")[0];
    assert_eq!((&checked["fewest_moves"], &checked["solution"][0]), (&2.into(), &"1>>".into()));
    let faults = [
        ("gold: 2", "gold: 1", "nobody can win gold"),
        ("RYGB", "YYYY", "cannot be solved"),
        ("moves: 3", "moves: many", "a: line 3: moves needs"),
    ];
    for (right, wrong, cause) in faults {
        write(&MINE.replace(right, wrong));
        let output = sandbox.command("puzzle check a").output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
    let output = sandbox.command("puzzle play a").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("a: line 3:"), "{output:?}");
}

#[test]
fn a_puzzles_replay_holds_the_puzzle() {
    let sandbox = Sandbox::new();
    let run =
        &sandbox.json(r#"sim tower --bot solver --setup {"mode":{"puzzle":32}} --record run"#)[0];
    assert_eq!((&run["events"]["solved"], &run["events"]["rolled"]), (&1.into(), &10.into()));
    let header =
        quarters_session::Header::read(&std::fs::read(sandbox.path("run")).unwrap()).unwrap();
    assert!(header.setup.contains("Perfect Ten"));
    assert_eq!(sandbox.json("replay verify run")[0]["hash"], run["hash"]);
}
