//! Tests Match Made in Bullet Hell in the arcade: how its bots fare, co-op replays, bad setups,
//! draw calls with many bullets, and the way from its menus to saved results.

use quarters::cli::arcade_at_tick;
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_host::Key::{ArrowDown, ArrowRight, ArrowUp, Enter, Escape};
use quarters_host::{App, MemoryStore};
use quarters_render::{Gpu, Offscreen, Pacing};
use quarters_rules::Ticks;
use quarters_session::RunRequest;
use quarters_shell::Opening;
use serde_json::json;

use super::driver::{Driver, FRAME, game, noon, profile, set_profile};
use super::*;

fn sim(bot: &str, difficulty: &str, runs: u32) -> Vec<Value> {
    let setup = format!(r#"{{"difficulty":"{difficulty}"}}"#);
    Sandbox::new().json(&format!("sim match --bot {bot} --runs {runs} --setup {setup}"))
}

#[test]
fn a_bot_that_never_swaps_and_one_that_never_moves_both_fail_stage_1() {
    for (bot, runs) in [("no-swap", 10), ("no-move", 100)] {
        for run in sim(bot, "normal", runs) {
            assert!(
                run["events"]["lost"] == 1 && run["events"]["stage_cleared"].is_null(),
                "{run}"
            );
        }
    }
}

#[test]
fn level_5_wins_with_matches_dealing_three_quarters_of_the_damage() {
    for run in ["normal", "hard"].into_iter().flat_map(|difficulty| sim("5", difficulty, 3)) {
        let [matches, shots] =
            ["match_damage", "shot_damage"].map(|it| run["figures"][it].as_u64().unwrap());
        assert!(run["events"]["won"] == 1 && matches >= 3 * shots && shots > 0, "{run}");
    }
}

#[test]
fn level_2_loses_on_hard() {
    assert!(sim("2", "hard", 30).iter().all(|run| run["events"]["lost"] == 1));
}

#[test]
fn two_bots_win_together_and_their_run_replays() {
    let sandbox = Sandbox::new();
    let run = &sandbox
        .json(r#"sim match --bot 4 --bot 4 --setup {"players":2,"stage":5} --record run"#)[0];
    assert_eq!(run["events"]["won"], 1);
    assert_eq!(sandbox.json("replay verify run")[0]["hash"], run["hash"]);
}

#[test]
fn a_stage_or_a_phase_that_does_not_exist_is_refused_by_name() {
    for (setup, cause) in
        [(r#"{"stage":8}"#, "1 to 7"), (r#"{"phase":5}"#, "1 to 4"), (r#"{"players":3}"#, "1 or 2")]
    {
        let output =
            Sandbox::new().command(&format!("sim match --setup {setup}")).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn draw_calls_do_not_grow_with_the_number_of_bullets() {
    let viewport = Viewport::default();
    let mut picture = Offscreen::new(
        pollster::block_on(Gpu::headless()).unwrap(),
        viewport.pixels,
        Pacing::Complete,
    )
    .unwrap();
    let setup = serde_json::from_str(r#"{"stage":3,"phase":3,"difficulty":"hard"}"#).unwrap();
    let request = RunRequest { setup, bots: vec!["no-swap".into()], ..RunRequest::default() };
    let [(few, calls_for_few), (many, calls_for_many)] = [322, 700].map(|ticks| {
        let mut arcade =
            arcade_at_tick(game("match"), &Opening::Run(&request), Ticks(ticks)).unwrap();
        let mut canvas = Canvas::new(viewport, Quality::High);
        for _ in 0..40 {
            canvas.begin(viewport, Quality::High);
            arcade.frame(FRAME, &mut canvas, &mut Cues::default());
        }
        (canvas.items().len(), picture.draw(&canvas).unwrap().draw_calls)
    });
    assert!(many > few + 150, "{few} and {many}");
    assert_eq!(calls_for_many, calls_for_few);
}

#[test]
fn the_menus_lead_to_a_story_a_continue_and_results_with_the_score_saved() {
    let store = MemoryStore::default();
    let mut driver = Driver::at_launcher(store.clone(), noon).open("match", "title");
    driver.wait(0.5).expect("Tutorial: start here");
    driver.press(&[ArrowDown, Enter, ArrowDown, ArrowRight]).expect("Normal");
    driver.press(&[ArrowUp, Enter]).wait(1.0).expect("Neon Boulevard");
    driver.wait_for("Continue?");
    driver.wait(1.0).press(&[Enter]);
    assert!(!driver.shows("Continue?"));
    driver.wait_for("Continue?");
    driver.wait(1.0).press(&[ArrowRight, Enter]).wait_for("Shot down");
    driver.wait(1.5).expect("Continues");
    assert!(profile(&store)["match"]["solo"]["normal"]["story_score"].as_u64() > Some(0));
}

#[test]
fn the_results_lead_to_a_practice_of_what_hit_the_ship() {
    let mut driver = Driver::at_launcher(MemoryStore::default(), noon).open("match", "story");
    driver
        .wait(0.5)
        .press(&[ArrowDown, ArrowRight, ArrowRight, ArrowUp, Enter])
        .wait_for("Continue?");
    driver.wait(1.0).press(&[ArrowRight, Enter]).wait_for("Last hit by");
    driver.wait(1.5).press(&[ArrowDown, ArrowDown, ArrowDown, Enter]).wait(1.0);
    assert!(!driver.shows("Last hit by"));
    // A practice has no continue.
    driver.wait_for("Shot down");
}

#[test]
fn an_expedition_is_put_down_at_a_choice_and_taken_up_after_a_restart() {
    let store = MemoryStore::default();
    let resume = json!({ "seed": 5, "route": [1], "step": "relic", "lives": 2, "shield": 0, "life": 0, "score": { "enemies": 700 } });
    let setup = json!({
        "mode": "expedition", "difficulty": "easy", "stage": 1, "phase": null, "colour": "blue", "players": 1, "resume": resume
    });
    set_profile(&store, &json!({ "match": { "expedition": { "put_down": [setup] } } }));
    let put_down = || profile(&store)["match"]["expedition"]["put_down"][0].clone();
    let mut driver = Driver::at_launcher(store.clone(), noon).open("match", "expedition");
    driver.wait(0.5).expect("Go on from stop 1").press(&[Enter]).wait(1.5).expect("Take a relic");
    driver.press(&[ArrowRight, Enter]).wait(1.5).expect("Choose your way");
    driver.press(&[Escape]).wait(0.5).expect("Save and leave").press(&[ArrowUp, Enter]).wait(1.0);
    assert_eq!(put_down()["relics"].as_array().unwrap().len(), 1);

    let mut driver = Driver::at_launcher(store.clone(), noon).open("match", "expedition");
    driver.wait(0.5).press(&[Enter]).wait(1.5).expect("Act 1 · 700");
    driver.press(&[ArrowRight, ArrowRight, Enter]).wait(2.0).expect("Stop 2 of 15");
    assert_eq!(
        (&put_down()["resume"]["route"], &put_down()["resume"]["lives"]),
        (&json!([1, 2]), &json!(2))
    );
    driver.wait_for("Shot down");
    assert!(put_down().is_null());
}
