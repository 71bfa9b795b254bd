//! Tests the real window on an X server of its own, with real key presses and mouse input: playing
//! each game, keeping purchases over a restart, resizing, and stopping on a signal.

use std::thread::sleep;
use std::time::Duration;

use quarters_platform::DiskStore;
use quarters_rules::{Game, Seat, Seed};
use quarters_session::Header;
use tower_rules::{Direction, RollMode, Setup, Topplers};

use super::x_server::{Desktop, wait_for};
use super::*;

fn seed_where_one_roll_right_matches() -> u64 {
    let matches = |seed: &u64| {
        let game = Topplers::start(&Setup::default(), Seed(*seed));
        let tower = &game.round[Seat::FIRST].tower;
        let player = &game.round[Seat::FIRST].player;
        let (from, block) = tower.top(player.column()).unwrap();
        let landing = tower.landing(block, from, Direction::Right, RollMode::Rolling).unwrap();
        tower.contacts(landing.block, landing.cell).reward(game.rules).is_some()
    };
    (0..).find(matches).unwrap()
}

#[test]
fn keys_lead_from_the_launcher_into_a_match_and_score() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::new();
    sandbox.add_sample("profile-1.json", "data/profile.json");
    let mut profile = sandbox.read_json("data/profile.json");
    profile["tower"]["wants_lessons"] = false.into();
    std::fs::write(sandbox.path("data/profile.json"), profile.to_string()).unwrap();
    let saved = |field: &str| sandbox.read_json("data/profile.json")["tower"][field].clone();
    let mut arcade =
        desktop.open(&sandbox, &format!("--seed {}", seed_where_one_roll_right_matches()));

    desktop.press("Return Return Up Up Left");
    wait_for("level 1 to be chosen", || saved("level") == 1);
    desktop.press("Up Return Return");
    sleep(Duration::from_secs(2));
    // Nothing counts until the countdown ends, so the move is tried until it does. Each pause saves.
    wait_for("a match", || {
        desktop.xdotool("sleep 2 keydown space key d keyup space sleep 1.5 key Escape sleep 1");
        let has_scored = saved("matches_made") == 413;
        if !has_scored {
            desktop.press("Escape");
        }
        has_scored
    });

    desktop.press("Up Return Escape Escape Escape Escape");
    desktop.xdotool("key Return");
    arcade.expect_clean_exit();
    let replay = std::fs::read_dir(sandbox.path("data/replays")).unwrap().next().unwrap().unwrap();
    let run = &sandbox.json(&format!("replay verify {}", replay.path().display()))[0];
    // The least that a match deals is 2, and this profile's Warden hits for less than full.
    assert!(run["events"]["matched"] == 1 && run["score"].as_u64() >= Some(1), "{run}");
}

#[test]
fn coins_earned_in_uber_shape_buy_a_magnet_that_is_there_after_a_restart() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::new();
    let saved = |field: &str| {
        let store = DiskStore::new(Some(sandbox.path("data")));
        driver::profile(&store).pointer(&format!("/shape/career/{field}")).and_then(Value::as_u64)
    };
    let nearly_enough = serde_json::json!({"shape": {"career": {"coins": 90}}});
    driver::set_profile(&DiskStore::new(Some(sandbox.path("data"))), &nearly_enough);
    let mut arcade = desktop.open(&sandbox, "");
    desktop.press("Right Right Return");
    // Return starts a run, jumps during it, and starts the next run.
    wait_for("a hundred coins", || {
        desktop.xdotool("key Return sleep 0.25 key Return sleep 0.25 key Return sleep 2");
        saved("coins") >= Some(100)
    });
    desktop.xdotool("sleep 1 key Return sleep 0.5");
    // By now a run has just begun or is under way, and it ends by itself.
    sleep(Duration::from_secs(12));
    let coins = saved("coins").unwrap();
    desktop.press("Down Return Return");
    wait_for("the magnet", || saved("owned/magnet") == Some(1));
    assert_eq!(saved("coins"), Some(coins - 100));
    desktop.press("Escape Escape Escape");
    desktop.xdotool("key Return");
    arcade.expect_clean_exit();

    std::fs::remove_dir_all(sandbox.path("data/replays")).unwrap();
    let _arcade = desktop.open(&sandbox, "");
    desktop.press("Right Right Return Return");
    let replay = || {
        let mut files = std::fs::read_dir(sandbox.path("data/replays")).ok()?.flatten();
        let file = files.find(|file| file.path().extension().is_some_and(|it| it == "replay"))?;
        Header::read(&std::fs::read(file.path()).ok()?).ok()
    };
    wait_for("a run to end", || replay().is_some());
    assert!(replay().unwrap().setup.contains(r#""magnet":1"#));
}

#[test]
fn a_click_of_the_mouse_puts_out_a_pit() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::new();
    let _arcade = desktop.open(&sandbox, "play snowball --seed 0");
    assert!(desktop.xdotool("search --name Quarters windowsize 800 450 windowmove 0 0"));
    // This seed's first wall of pits comes down the middle, and passes through this point.
    wait_for("a pit to be put out", || {
        assert!(desktop.xdotool("mousemove 404 232 click 1"));
        let profile = driver::profile(&DiskStore::new(Some(sandbox.path("data"))));
        profile["snowball"]["career"]["goal_progress"]["pits-5"].as_u64() >= Some(1)
    });
}

#[test]
fn dragging_a_gem_with_the_mouse_makes_a_match() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::new();
    let game = match_rules::BulletHell::start(&Default::default(), Seed(3));
    let (swap, _) = game.board.moves().next().unwrap();
    // Where the board's cells are in a window of this size.
    let [from, to] = [swap.from, swap.to().unwrap()]
        .map(|cell| format!("{} {}", 351 + 42 * cell.column(), 77 + 42 * cell.row()));
    let mut arcade = desktop.open(&sandbox, "play match --seed 3 --record run");
    assert!(desktop.xdotool("search --name Quarters windowsize 800 450 windowmove 0 0 sleep 3"));
    let drag = format!("mousemove {from} mousedown 1 sleep 0.3 mousemove {to} sleep 0.3 mouseup 1");
    assert!(desktop.xdotool(&format!("{drag} sleep 3")));
    arcade.signal("TERM");
    arcade.expect_clean_exit();
    let events = &sandbox.json("replay verify run")[0]["events"];
    assert!(events["swapped"] == 1 && events["fired"].as_u64() >= Some(1), "{events}");
}

#[test]
fn play_survives_being_resized_and_records_its_run_when_told_to_stop() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::new();
    let mut arcade = desktop.open(&sandbox, "play tower --seed 5 --bot 5 --record run");
    for size in ["1 1", "300 450", "800 450"] {
        assert!(desktop.xdotool(&format!("search --name Quarters windowsize {size} sleep 0.5")));
    }
    // The signal is sent twice, as `timeout` sends it.
    let kill = format!("kill {0} && {{ sleep 0.002; kill {0}; true; }}", arcade.0.id());
    assert!(Command::new("sh").arg("-c").arg(kill).status().unwrap().success());
    arcade.expect_clean_exit();
    assert_eq!(sandbox.json("replay verify run")[0]["seed"], 5);
}
