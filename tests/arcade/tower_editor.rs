//! Tower Topplers' puzzle editor, links to puzzles, and the daily puzzle.

use quarters_host::Key::{ArrowDown, ArrowLeft, ArrowRight, Enter, Escape};
use quarters_host::{
    App, Folder, MemoryStore, PlatformEvent, PlatformRequest, PointerPhase, Store,
};
use quarters_shell::file_link;

use super::driver::{Driver, noon, profile};
use super::*;

fn in_editor(store: &MemoryStore) -> Driver {
    let mut driver = Driver::at_launcher(store.clone(), noon).open("tower", "editor");
    driver.wait_for("Fewest moves: 2");
    driver
}

fn stored_text(store: &MemoryStore) -> String {
    profile(store)["tower"]["own_puzzles"][0]["text"].as_str().unwrap().into()
}

#[test]
fn keys_change_a_puzzle_the_solver_answers_and_undo_takes_it_back() {
    let store = MemoryStore::default();
    let mut driver = in_editor(&store);
    // The first tool is chosen, and puts a wall of two blocks beside the player.
    driver.press(&[Enter, ArrowRight, Enter, quarters_host::Key::ArrowUp, Enter]).wait(1.0);
    let built = stored_text(&store);
    assert_eq!(built.matches("RYGB").count(), 3, "{built}");
    driver.tap("Undo").tap("Undo").wait_for("Fewest moves: 2");
    assert_eq!(stored_text(&store).matches("RYGB").count(), 1);
    driver.tap("Redo").tap("Redo");
    assert_eq!(stored_text(&store), built);

    let mut driver = Driver::at_launcher(store, noon).open("tower", "own-puzzles");
    driver.wait(0.5).expect("1: Make a match");
}

#[test]
fn a_finger_builds_on_a_phone_and_the_puzzle_can_be_played_from_the_editor() {
    let store = MemoryStore::default();
    let mut driver = Driver::on_phone(store.clone(), [390, 844]).open("tower", "editor");
    driver.wait_for("Fewest moves: 2");
    let at = driver.canvas.bounds().at(0.8, 0.4);
    driver.finger(0, PointerPhase::Down, at).finger(0, PointerPhase::Up, at).wait(1.0);
    assert_eq!(stored_text(&store).matches("RYGB").count(), 2);
    driver.tap("Play").wait(1.0).expect("Moves 0");
}

#[test]
fn a_shared_link_or_file_opens_as_the_same_puzzle_and_a_cut_link_is_refused() {
    let store = MemoryStore::default();
    let mut driver = in_editor(&store);
    driver.tap("More").tap("Save as a file").tap("Share a link");
    let requests = driver.arcade.take_requests();
    let link = requests.iter().find_map(|request| match request {
        PlatformRequest::Invite { link } => Some(link.clone()),
        _ => None,
    });
    let link = link.unwrap_or_else(|| panic!("{requests:?}"));
    let file = store.read(&Folder::Creations.file("puzzle-1.puzzle"), 1 << 20).unwrap();
    assert_eq!(file_link::file_in(&link).unwrap().ok(), file);
    assert_eq!(Sandbox::new().json(&format!("puzzle check {link}"))[0]["gold"], 2);

    let mut friend = Driver::at_launcher(MemoryStore::default(), noon).open("tower", "own-puzzles");
    friend.wait(0.5).press(&[ArrowDown, Enter]);
    friend.arcade.platform_event(PlatformEvent::Pasted(link[..link.len() - 8].into()));
    friend.wait(0.5).expect("cut short").press(&[Enter]);
    friend.arcade.platform_event(PlatformEvent::Pasted(format!(" {link}\r\n")));
    friend.wait(1.0).expect("My puzzle 1").expect("Moves 0");
}

#[test]
fn a_puzzle_with_no_solution_says_so_and_is_not_shared() {
    let mut driver = in_editor(&MemoryStore::default());
    driver.tap("More").press(&[ArrowLeft]).wait(0.5).expect("Add a bomb");
    driver.arcade.take_requests();
    assert!(driver.tap("Share a link").arcade.take_requests().is_empty());
    driver.press(&[Escape]).wait(0.5).expect("Redo");
}

#[test]
fn the_daily_puzzle_is_the_same_in_the_arcade_and_on_the_command_line_and_is_proved() {
    let store = MemoryStore::default();
    let mut driver = Driver::at_launcher(store.clone(), noon).open("tower", "puzzles");
    driver.wait(0.5).tap("Daily puzzle").wait_for("Moves 0");
    let sandbox = Sandbox::new();
    let text = sandbox.run("puzzle daily --day 2027-01-15");
    assert_eq!(profile(&store)["tower"]["daily_puzzle"]["text"], text);
    assert_ne!(sandbox.run("puzzle daily --day 2027-01-16"), text);

    std::fs::write(sandbox.path("daily"), text).unwrap();
    let link = sandbox.run("puzzle link daily --site https://example.com/");
    let checked = &sandbox.json(&format!("puzzle check {link}"))[0];
    assert!(checked["fewest_moves"] == checked["gold"] && checked["gold"].as_u64() >= Some(4));
}
