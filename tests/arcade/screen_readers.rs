//! What a screen reader is told, and what it can do.

use quarters::GAMES;
use quarters_canvas::Role;
use quarters_host::ControlAction::{Activate, Decrease, Focus};
use quarters_host::{App, DeviceEvent, Key, MemoryStore};
use quarters_rules::RulesTable;
use quarters_session::RunRequest;
use quarters_shell::Opening;
use serde_json::json;
use tower_rules::puzzle::solver::{SolveResult, solve};
use tower_rules::puzzle::{BundledPuzzle, Puzzle};
use tower_rules::{Direction, Rules};

use super::driver::{Driver, game, noon, profile, set_profile};
use super::*;

fn at(id: &str, screen: &str) -> Driver {
    let mut driver = Driver::at_launcher(MemoryStore::default(), noon).open(id, screen);
    driver.wait(0.6);
    driver
}

#[test]
fn every_screen_has_named_controls_and_falls_silent_when_left_alone() {
    let mut faults = Vec::new();
    for game in GAMES {
        for screen in game.screens() {
            let mut driver = at(game.id, screen);
            let before = driver.wait(2.0).description().clone();
            let controls = Vec::from_iter(before.elements.iter().filter(|it| it.role.is_control()));
            for (is_faulty, fault) in [
                (controls.is_empty(), "no controls"),
                (controls.iter().any(|it| it.name.is_empty()), "a control has no name"),
                (before.announcement.is_empty(), "nothing is announced"),
                (driver.wait(1.5).description().announcement != before.announcement, "it talks on"),
            ] {
                if is_faulty {
                    faults.push(format!("{} {screen}: {fault}", game.id));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn settings_have_roles_values_and_a_focus_and_answer_commands_even_when_scrolled_away() {
    let mut driver = at("tower", "settings");
    assert_eq!(driver.description().elements[0].role, Role::Heading);
    assert!(driver.element("Language").has_focus);
    assert!(driver.press(&[Key::ArrowDown]).element("Accessibility").has_focus);
    assert_eq!(
        driver.command("Music", Decrease).element("Music").role,
        Role::Slider { level: 0.8 }
    );
    let rumble = driver.command("Gamepad rumble", Activate).element("Gamepad rumble");
    assert_eq!((rumble.role, rumble.has_focus), (Role::Switch { is_on: false }, true));
    driver.command("Back", Activate).element("Tower Topplers");
}

#[test]
fn a_shop_reads_out_the_item_in_focus_and_sells_it() {
    let store = MemoryStore::default();
    set_profile(&store, &json!({"shape": {"career": {"coins": 500}}}));
    let mut driver = Driver::at_launcher(store.clone(), noon).open("shape", "shop");
    driver.wait(0.6).command("Shield", Focus);
    assert!(driver.description().announcement.contains("Smashes through one crash"));
    assert!(driver.element("Shield").value.as_ref().unwrap().starts_with("Buy for"));
    driver.command("Shield", Activate).wait(2.0);
    assert_eq!(profile(&store)["shape"]["career"]["owned"]["shield"], 1);
}

#[test]
fn results_are_read_out_with_each_figure_beside_its_name_and_nothing_of_the_game_behind() {
    let mut driver = at("snowball", "results");
    let description = driver.wait(2.0).description();
    let names = Vec::from_iter(description.elements.iter().map(|element| element.name.as_str()));
    assert!(names.iter().any(|name| name.starts_with("Coins collected, ")), "{names:?}");
    assert!(description.announcement.starts_with(names[0]), "{description:?}");
    assert!(driver.element("Roll again").has_focus);
}

#[test]
fn a_question_in_the_middle_of_a_game_is_described_and_answered() {
    let mut driver = Driver::at_launcher(MemoryStore::default(), noon);
    let setup = json!({"items": {"revive": 1}}).as_object().unwrap().clone();
    let request = RunRequest { setup, ..RunRequest::default() };
    driver.arcade.open(game("snowball"), &Opening::Run(&request)).unwrap();
    assert_eq!(driver.wait(2.0).description().elements, []);
    driver.wait_for("Roll on at size");
    let elements = driver.wait(1.0).description().elements.clone();
    let answer = elements.iter().find(|element| element.has_focus).unwrap();
    assert!(!driver.command(&answer.name, Activate).shows("Roll on at size"));
    assert!(!driver.wait(2.0).shows("Roll again"));
}

#[test]
fn shot_prints_the_tree() {
    let tree: Value =
        serde_json::from_str(&Sandbox::new().run("shot --screen pause --describe")).unwrap();
    let children = tree["children"].as_array().unwrap();
    let [heading, resume] = [0, 1].map(|index| &children[index]);
    assert_eq!([&heading["role"], &heading["name"]], ["heading", "Paused"]);
    assert_eq!([&resume["role"], &resume["name"]], ["button", "Resume"]);
    assert_eq!(resume["focused"], true);
}

fn first_number(words: &str) -> usize {
    let mut runs = words.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    runs.next().unwrap().parse().unwrap()
}

/// The column that the last line says the player is in, from 0.
fn column_heard(driver: &Driver) -> usize {
    first_number(&driver.description().elements.last().unwrap().name) - 1
}

/// A block as a puzzle file has it, from words such as `bomb, top red, right blue, …`.
fn block_heard(words: &str) -> String {
    let (kind, sides) = words.split_once("top ").unwrap();
    let colours = sides.split(", ").map(|side| &side.rsplit(' ').next().unwrap()[..1]);
    let marks = [("bomb", "!"), ("up", "^"), ("right", ">"), ("down", "v"), ("left", "<")];
    let mark = marks.iter().find(|(word, _)| kind.contains(word)).map_or("", |entry| entry.1);
    format!("{}{mark}", String::from_iter(colours))
}

/// Writes the tower down from what has been read out.
fn tower_heard(driver: &Driver) -> String {
    let mut columns = vec![Vec::new(); 12];
    let mut last = Vec::new();
    let lines = Vec::from_iter(driver.description().announcement.lines());
    for (index, column) in columns.iter_mut().enumerate() {
        let start = format!("Column {}, height ", index + 1);
        if let Some(line) = lines.iter().find_map(|line| line.strip_prefix(&start)) {
            last = vec!["#".to_owned(); first_number(line)];
            for sentence in line.split('.').filter(|it| it.starts_with(" Row")) {
                last[first_number(sentence) - 1] = block_heard(sentence);
            }
        }
        column.clone_from(&last);
    }
    columns[column_heard(driver)].last_mut().unwrap().insert(0, '*');
    let mut tower = String::new();
    for row in (0..columns.iter().map(Vec::len).max().unwrap()).rev() {
        let places = columns.iter().map(|column| column.get(row).map_or(".", String::as_str));
        tower += &format!("{}\n", Vec::from_iter(places).join(" "));
    }
    tower
}

fn hold(driver: &mut Driver, key: Key, mut is_done: impl FnMut(&Driver) -> bool) {
    driver.arcade.event(DeviceEvent::KeyDown { key, types: None });
    assert!((0..1200).any(|_| is_done(driver.wait(1.0 / 60.0))));
    driver.arcade.event(DeviceEvent::KeyUp { key });
    driver.wait(0.8);
}

#[test]
fn a_puzzle_of_each_pack_is_solved_from_its_words_alone() {
    for pack in Rules::newest().packs {
        let puzzle = &BundledPuzzle::named(pack.puzzles[1]).unwrap().puzzle;
        let mut driver = Driver::at_launcher(MemoryStore::default(), noon);
        driver.arcade.open_file(puzzle.text().as_bytes()).unwrap();
        let tower = tower_heard(driver.wait(0.6));
        let file = format!("goal: {}\nmoves: {}\ntower:\n{tower}", puzzle.goal, puzzle.limit());
        let SolveResult::Solved(grabs) = solve(Rules::newest(), &file.parse::<Puzzle>().unwrap())
        else {
            panic!("{file}");
        };
        for grab in grabs {
            let column = grab.column.index();
            while column_heard(&driver) != column {
                let is_to_the_right = (column + 12 - column_heard(&driver)) % 12 < 6;
                let key = if is_to_the_right { Key::KeyD } else { Key::KeyA };
                hold(&mut driver, key, |driver| column_heard(driver) == column);
            }
            driver.arcade.event(DeviceEvent::KeyDown { key: Key::Space, types: None });
            for roll in grab.rolls {
                let key = if roll == Direction::Right { Key::KeyD } else { Key::KeyA };
                driver.wait(0.2).press(&[key]).wait(0.6);
            }
            driver.arcade.event(DeviceEvent::KeyUp { key: Key::Space });
            driver.wait(1.0);
        }
        driver.wait_for("Gold!");
    }
}
