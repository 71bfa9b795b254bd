//! Tests finding one's way: the launcher's focus, going back, help in a run, prompts that wait for a
//! pause in the tapping, and the replay viewer's controls.

use quarters::GAMES;
use quarters_host::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Space};
use quarters_host::MemoryStore;
use quarters_session::RunRequest;
use quarters_shell::Opening;
use quarters_text::lookup;
use serde_json::json;

use super::driver::{Driver, FRAME, game, noon, set_profile};

fn at_launcher() -> Driver {
    let store = MemoryStore::default();
    set_profile(&store, &json!({"tower": {"was_offered_tutorial": true, "matches_made": 9}}));
    Driver::at_launcher(store, noon)
}

fn playing(id: &str) -> Driver {
    let mut driver = at_launcher();
    driver.arcade.open(game(id), &Opening::Run(&RunRequest::default())).unwrap();
    driver.wait(0.5);
    driver
}

#[test]
fn moving_along_the_launchers_buttons_keeps_the_chosen_cabinet() {
    let tagline = lookup(game("shape").info.tagline);
    let mut driver = at_launcher();
    driver.press(&[ArrowRight, ArrowRight, ArrowDown, ArrowRight]).expect(tagline);
    driver.press(&[ArrowRight, ArrowLeft]).expect(tagline);
    driver.press(&[ArrowRight, Enter]).wait(0.5).expect("Recent runs").expect("Uber Shape");
}

#[test]
fn going_back_in_tower_finds_the_page_and_the_row_that_one_came_from() {
    let mut driver = at_launcher().open("tower", "versus");
    driver.wait(0.5).press(&[ArrowDown, ArrowDown, Enter]).wait(0.5).press(&[Escape]).wait(0.5);
    driver.expect("Play a set level").press(&[ArrowDown, ArrowRight]).press(&[Escape]);
    driver.press(&[ArrowDown, ArrowDown, Enter]).wait(0.5).press(&[ArrowRight, Enter]).wait(1.0);
    driver.press(&[Escape, ArrowUp, Enter]).wait(0.5);
    let second =
        tower_rules::puzzle::BundledPuzzle::all_of(quarters_rules::RulesTable::newest())[1];
    driver.expect("Puzzles").expect(&second.puzzle.title);
    driver.press(&[Escape]).wait(0.5).press(&[Enter]).wait(0.5).expect("Puzzles");
    assert!(!driver.shows("Versus"));
}

#[test]
fn leaving_a_duel_does_not_start_it_again() {
    let mut driver = at_launcher().open("tower", "versus");
    driver
        .wait(0.5)
        .press(&[ArrowDown, ArrowDown, Enter])
        .wait(0.5)
        .press(&[Enter, Space])
        .wait(2.0);
    driver.press(&[Escape]).expect("Paused").press(&[ArrowUp, Enter]).wait(3.0);
    driver.expect("Characters").press(&[Escape]).wait(0.5).expect("Play a set level");
}

#[test]
fn every_pause_menu_leads_to_the_games_help_and_back() {
    for game in GAMES {
        let mut driver = playing(game.id);
        driver.press(&[Escape]).wait(0.5).tap("How to play");
        assert!(
            driver.expect("How to play").texts().len() > 5 && !driver.shows("Paused"),
            "{}",
            game.id
        );
        driver.press(&[Escape]).expect("Paused");
    }
}

#[test]
fn steady_tapping_skips_no_results_and_answers_no_question() {
    for (id, prompt) in [("snowball", "Watch replay"), ("match", "Continue")] {
        let mut driver = playing(id);
        let tap = |driver: &mut Driver| {
            driver.tap_key(Space);
            for _ in 0..4 {
                driver.frame(3 * FRAME);
            }
        };
        let mut taps = 0;
        while !driver.shows(prompt) {
            tap(&mut driver);
            taps += 1;
            assert!(taps < 3000, "{id} never ended");
        }
        for _ in 0..15 {
            tap(&mut driver);
            driver.expect(prompt);
        }
        driver.wait(0.7).press(&[Space]).wait(0.3);
        assert!(!driver.shows(prompt), "{id}");
    }
}

#[test]
fn the_viewers_controls_never_cover_the_game() {
    for game in GAMES {
        let path = format!("{}/tests/samples/{}-1.replay", env!("CARGO_MANIFEST_DIR"), game.id);
        let mut driver = at_launcher();
        driver.arcade.open(game, &Opening::Replay(&std::fs::read(path).unwrap())).unwrap();
        driver.wait(5.0);
        let (label, before) =
            driver.canvas.texts().map(|(text, area)| (text.to_owned(), area)).next().unwrap();
        driver.press(&[Enter]).wait(1.0);
        let bar_top = driver.place_of("Step").y;
        let (_, after) = driver.canvas.texts().next().unwrap();
        let scale = after.height() / before.height();
        assert!(720.0 * scale < bar_top, "{}: {label} is at {scale} of its size", game.id);
    }
}
