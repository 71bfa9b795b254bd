//! Kills the program again and again as it saves coins and purchases, and checks the profile.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant};

use quarters_host::Key::{ArrowRight, ArrowUp, Enter, Escape};
use quarters_host::{Key, MemoryStore, Store};
use quarters_platform::DiskStore;
use quarters_rules::Seed;
use serde_json::json;

use super::driver::{Driver, noon, profile, set_profile};
use super::*;

const KILLS: u32 = 1000;
const FOLDER_VARIABLE: &str = "QUARTERS_TEST_SHOPPER";
const STEP_MARK: &str = "step done";
/// The longest frame that drops no ticks.
const LONG_FRAME: Duration = Duration::from_millis(250);

/// The key for each frame. They collect six coins, then buy two magnets and four shields.
fn script() -> Vec<Option<Key>> {
    let to_the_shop = [Escape, ArrowUp, Enter, ArrowUp, ArrowUp, ArrowUp, Enter];
    let purchases = [Enter, Enter, ArrowRight, Enter, Enter, Enter, Enter];
    let keys = to_the_shop.into_iter().chain(purchases).map(Some);
    [Some(Enter)].into_iter().chain([None; 9]).chain(keys).collect()
}

fn shop(store: impl Store + 'static, mut after_each_frame: impl FnMut()) {
    let mut driver = Driver::at_launcher(store, noon).open("shape", "title");
    after_each_frame();
    for key in script() {
        if let Some(key) = key {
            driver.tap_key(key);
        }
        driver.frame(LONG_FRAME);
        after_each_frame();
    }
}

#[test]
#[ignore = "the process that the test below kills"]
fn shopper() {
    if let Some(folder) = std::env::var_os(FOLDER_VARIABLE) {
        shop(DiskStore::new(Some(folder.into())), || println!("{STEP_MARK}"));
    }
}

#[test]
fn a_thousand_kills_lose_no_purchase_and_duplicate_no_coin() {
    let start = json!({"format": "quarters-profile", "shape": {"career": {"coins": 1000}}});
    let career = |store: &dyn Store| {
        let career = &profile(store)["shape"]["career"];
        [&career["coins"], &career["owned"]["magnet"], &career["owned"]["shield"]]
            .map(|count| count.as_u64().unwrap_or(0))
    };
    let unharmed = MemoryStore::default();
    let mut expected = Vec::new();
    set_profile(&unharmed, &start);
    shop(unharmed.clone(), || expected.push(career(&unharmed)));
    assert_eq!(expected.last(), Some(&[1000 + 6 - 100 - 400 - 4 * 70, 2, 4]));
    let saving_steps: Vec<_> =
        (1..expected.len()).filter(|&n| expected[n] != expected[n - 1]).collect();

    let mut rng = Seed(1).stream("kills");
    let mut cut_short = 0;
    let mut step_time = Duration::from_millis(2);
    for kill in 0..KILLS {
        let sandbox = Sandbox::new();
        let store = DiskStore::new(Some(sandbox.path("data")));
        store
            .write_unsynced(
                &quarters_host::Folder::Data.file("profile.json"),
                start.to_string().as_bytes(),
            )
            .unwrap();
        let mut shopper = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "kills::shopper", "--ignored", "--nocapture"])
            .env(FOLDER_VARIABLE, sandbox.path("data"))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(shopper.stdout.take().unwrap()).lines();
        let mut marks = lines.map_while(Result::ok).filter(|line| line.ends_with(STEP_MARK));
        let step = rng.pick(&saving_steps);
        let mut done = marks.by_ref().take(step).count();
        // Every tenth process finishes its step, to measure how long a step takes on this disk.
        if kill % 10 == 0 {
            let began = Instant::now();
            done += marks.by_ref().take(1).count();
            step_time = began.elapsed();
        }
        std::thread::sleep(step_time.mul_f32(rng.within(0.0..1.0)));
        shopper.kill().unwrap();
        shopper.wait().unwrap();
        done += marks.count();

        let drafts = ["data/profile.json.draft", "data/profile.json.backup.draft"];
        cut_short += u32::from(drafts.iter().any(|draft| sandbox.path(draft).exists()));
        drop(Driver::at_launcher(DiskStore::new(Some(sandbox.path("data"))), noon));
        let found = career(&store);
        let may_be = &expected[done - 1..expected.len().min(done + 1)];
        assert!(may_be.contains(&found), "kill {kill}: {found:?} is not among {may_be:?}");
    }
    println!("{cut_short} of {KILLS} kills left a file half written");
    assert!(cut_short > 0, "no kill landed inside a write");
}
