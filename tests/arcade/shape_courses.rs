//! Tests Uber Shape's set courses and editor in the arcade, and the `course` commands.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_host::Key::{
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Enter, KeyC, KeyT, KeyV, KeyZ,
};
use quarters_host::{App, DeviceEvent, MemoryStore, PointerId, PointerPhase};
use serde_json::json;

use super::driver::{Driver, noon, profile};
use super::*;

const HURDLE: &str = "title: Hurdle\ntempo: 120\n............#\n------------------------------\n";
const WALL: &str = "..........#\n..........#\n..........#\n..........#\n--------------------\n";

fn at(screen: &str, store: &MemoryStore) -> Driver {
    Driver::at_launcher(store.clone(), noon).open("shape", screen)
}

/// The rows of cells in the first part of the player's first course.
fn drawn_rows(driver: &mut Driver, store: &MemoryStore) -> Vec<String> {
    driver.wait(0.2);
    let text = profile(store)["shape"]["own_courses"][0]["text"].as_str().unwrap().to_owned();
    let rows = text.lines().skip_while(|line| !line.is_empty()).skip(1);
    rows.take_while(|line| !line.starts_with('-')).map(String::from).collect()
}

fn drag(driver: &mut Driver, id: PointerId, from: Vec2, to: Vec2) {
    let steps = [
        (PointerPhase::Down, from),
        (PointerPhase::Moved, from),
        (PointerPhase::Moved, to),
        (PointerPhase::Up, to),
    ];
    for (phase, at) in steps {
        driver.arcade.event(DeviceEvent::Pointer { id, phase, at });
        driver.wait(0.05);
    }
    driver.wait(0.3);
}

#[test]
fn a_remote_plays_a_set_course_practises_it_and_cannot_enter_a_closed_world() {
    let store = MemoryStore::default();
    let mut remote = at("courses", &store);
    remote.wait(0.3).expect("Gentle").press(&[Enter]).wait_for("Try again");
    assert_eq!(profile(&store)["shape"]["courses"]["first-steps"]["tries"], 1);
    remote.wait(0.6).tap("Practise").wait_for("Practice · 2 crashes");
    remote.press(&[Backspace, ArrowUp, Enter]).wait(0.4).expect("Windmill Meadow");

    remote.press(&[ArrowUp, ArrowRight, ArrowRight]).expect("Finish 6 more goals");
    remote.press(&[ArrowDown, Enter]).wait(0.5).expect("Clockwork Quay");
}

#[test]
fn a_remote_builds_undoes_and_tests_a_course_and_the_solver_follows_each_edit() {
    let store = MemoryStore::default();
    let mut remote = at("editor", &store);
    remote.press(&[Enter]).expect("It needs no jump yet").press(&[ArrowRight; 12]).press(&[Enter]);
    remote.expect("tightest press").press(&[ArrowUp, Enter, ArrowUp, Enter, ArrowUp, Enter]);
    remote.expect("No way past bar 1");
    assert_eq!(drawn_rows(&mut remote, &store).len(), 4);

    // Up from the top row reaches the commands, and down from the ground reaches the tools.
    remote.press(&[ArrowUp; 7]).press(&[ArrowLeft; 4]).expect("Undo").press(&[Enter; 3]);
    remote.expect("tightest press").press(&[Backspace]).press(&[ArrowDown; 10]);
    remote.press(&[ArrowRight, ArrowRight, Enter]).expect("Spikes").press(&[ArrowRight, Enter]);
    assert_eq!(drawn_rows(&mut remote, &store), ["....................#!"]);

    remote.press(&[KeyT]).wait(0.1);
    assert!(!remote.texts().contains(&"0%"), "the test starts near the cursor");
    remote.wait_for("Try again");
    remote.wait(0.6).press(&[ArrowDown, Enter]).wait(0.4).press(&[KeyZ]);
    assert_eq!(drawn_rows(&mut remote, &store), ["....................#"], "undo outlasts a test");
    assert_eq!(profile(&store)["shape"]["career"]["runs"], 0);

    remote.press(&[ArrowLeft, KeyC, Enter, Enter]).expect("Choose where to paste");
    remote.press(&[ArrowRight, ArrowRight, Enter, KeyV, ArrowRight, ArrowRight, Enter]);
    assert_eq!(drawn_rows(&mut remote, &store), ["....................#.#.#"]);
    at("editor", &store).wait(0.3).expect("Windmill Meadow · 8 s");
}

#[test]
fn a_mouse_drags_out_a_rectangle_and_a_finger_taps_a_cell_and_drags_the_view() {
    let store = MemoryStore::default();
    let mut driver = at("editor", &store);
    driver.press(&[Enter]);
    drag(&mut driver, PointerId::Mouse, vec2(600.0, 540.0), vec2(700.0, 490.0));
    assert_eq!(drawn_rows(&mut driver, &store), ["............###"; 2]);

    let store = MemoryStore::default();
    let mut phone = Driver::on_phone(store.clone(), [390, 844]).open("shape", "editor");
    phone.wait(0.3).tap("New course").wait(0.3);
    let [left, right] = [vec2(60.0, 400.0), vec2(360.0, 400.0)];
    drag(&mut phone, PointerId::Touch(1), left, left);
    drag(&mut phone, PointerId::Touch(1), right, left);
    drag(&mut phone, PointerId::Touch(1), left, left);
    assert_eq!(drawn_rows(&mut phone, &store)[0], ".#......#");
}

#[test]
fn a_dropped_course_is_played_and_a_bad_one_names_its_line() {
    let mut driver = Driver::at_launcher(MemoryStore::default(), noon);
    driver.arcade.open_file(HURDLE.as_bytes()).unwrap();
    driver.wait_for("Hurdle");
    let error = driver.arcade.open_file(HURDLE.replace('#', "?").as_bytes()).unwrap_err();
    assert!(error.to_string().starts_with("line 3: '?' in column 13"), "{error}");
}

#[test]
fn course_check_reports_each_file_and_fails_if_one_is_impassable() {
    let sandbox = Sandbox::new();
    let utf_16: Vec<_> = format!("\u{feff}{}", HURDLE.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    std::fs::write(sandbox.path("hurdle.course"), utf_16).unwrap();
    std::fs::write(sandbox.path("wall.course"), WALL).unwrap();
    std::fs::write(sandbox.path("long.course"), "-".repeat(2401)).unwrap();

    let [hurdle] = &sandbox.json("course check hurdle.course")[..] else { panic!() };
    let fields = |line: &Value| json!([line["file"], line["passable"], line["tightest_ticks"]]);
    assert_eq!(fields(hurdle), json!(["hurdle.course", true, 26]));

    let output = sandbox.command("course check wall.course hurdle.course --json").output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    let lines: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((output.status.code(), lines.len()), (Some(1), 2));
    assert_eq!(fields(&lines[0]), json!(["wall.course", false, null]));

    let too_long = "long.course: line 1: the course is longer than the limit";
    assert_fails(&mut sandbox.command("course check long.course"), 1, too_long);
    assert_fails(&mut sandbox.command("course play long.course"), 1, too_long);

    let link = sandbox.run("course link hurdle.course --site https://example.org/");
    assert_eq!(sandbox.json(&format!("course check {}", link.trim()))[0]["tightest_ticks"], 26);
}
