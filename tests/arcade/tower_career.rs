//! Tower Topplers from a first fight to its review: lessons, the Climb, the rating and the coach.

use quarters_host::Key::{Enter, KeyD, Space};
use quarters_host::{App, DeviceEvent, MemoryStore};

use super::driver::{Driver, noon, profile, set_profile, without_lessons};
use super::*;

#[test]
fn the_first_fight_of_the_climb_waits_for_lessons_on_the_players_abilities() {
    let mut driver = Driver::at_launcher(MemoryStore::default(), noon).open("tower", "climb");
    driver.wait(0.5).expect("First Footing").press(&[Enter]).wait(0.5).press(&[Enter]);
    driver.wait(0.5).expect("How to play").press(&[Enter]).wait_for("1 of 2: Crane");
    driver.wait_for("2 of 2: Foundation");
    driver.wait_for("On to the game");
    driver.wait(1.0).press(&[Enter]).wait_for("Pip");
}

#[test]
fn a_lost_round_lowers_the_rating_and_is_reviewed_and_taken_over() {
    let store = MemoryStore::default();
    let mut rated = without_lessons();
    rated["tower"]["rating"] = serde_json::json!({"points": 1850, "rounds": 20});
    rated["tower"]["best_of"] = 1.into();
    set_profile(&store, &rated);
    let mut driver = Driver::at_launcher(store.clone(), noon).open("tower", "versus");
    driver.wait(0.5).expect("Vesper").press(&[Enter]).wait(0.5).press(&[Enter]).wait(4.0);
    for _ in 0..4 {
        driver.wait(2.0).arcade.event(DeviceEvent::KeyDown { key: Space, types: None });
        driver.press(&[KeyD]).wait(0.3).arcade.event(DeviceEvent::KeyUp { key: Space });
    }
    driver.wait_for("Review with the coach");
    assert_eq!(profile(&store)["tower"]["rating"]["points"], 1825);
    driver.wait(1.0).tap("Review with the coach").expect("Better: ");
    driver.wait_for("The better move");
    driver.tap("Take over from here").wait(4.0).expect("Lines");
    assert!(!driver.shows("Better: "));
    driver.wait_for("You lose");
    assert_eq!(profile(&store)["tower"]["rating"]["points"], 1825, "a second try is not rated");
}

#[test]
fn replay_review_gives_each_rounds_heights_and_advice_or_says_why_it_cannot() {
    let sandbox = Sandbox::new();
    sandbox.run(r#"sim tower --bot 2 --bot 3 --setup {"best_of":3} --record duel"#);
    let rounds = sandbox.json("replay review duel");
    assert_eq!(
        (rounds.len(), &rounds[1]["round"], &rounds[1]["winner"]),
        (2, &2.into(), &1.into())
    );
    assert_eq!(rounds[0]["heights"][0]["lines"], serde_json::json!([8, 8]));
    let moments = rounds[0]["moments"].as_array().unwrap();
    assert_eq!(moments.len(), 3);
    assert!(moments.iter().all(|it| it["advice"]["gain"].as_f64() > it["played"]["gain"].as_f64()));
    assert!(sandbox.run("replay review duel --seat 1").starts_with("Round 1, for seat 1"));

    sandbox.run("sim shape --record run");
    assert_fails(&mut sandbox.command("replay review run"), 1, "only tower has a coach");
}
