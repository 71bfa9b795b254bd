//! Damages valid replays, puzzles, profiles and settings at random. Each must then be refused or
//! work, and never cause a panic. `QUARTERS_FUZZ_RUNS` sets how many are tried.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use quarters::GAMES;
use quarters_host::{App, Folder, MemoryStore, Store};
use quarters_rules::{Rng, Seed, Ticks};
use quarters_session::RunRequest;
use rayon::prelude::*;

use super::driver::{Driver, FRAME, noon};

/// Runs `attempt` on each seed, and checks that the damage is neither always nor never fatal.
fn fuzz(attempt: impl Fn(&mut Rng) -> bool + Sync) {
    let runs: u64 = std::env::var("QUARTERS_FUZZ_RUNS").map_or(300, |it| it.parse().unwrap());
    let works = |&seed: &u64| {
        let attempt = std::panic::AssertUnwindSafe(|| attempt(&mut Seed(seed).stream("damage")));
        std::panic::catch_unwind(attempt).unwrap_or_else(|_| panic!("seed {seed}"))
    };
    let worked = (0..runs).into_par_iter().filter(works).count() as u64;
    assert!(0 < worked && worked < runs, "{worked} of {runs}");
}

fn damage(whole: &[u8], rng: &mut Rng) -> Vec<u8> {
    const EXTREMES: [&str; 7] =
        ["0", "-1", "255", "65535", "4294967295", "18446744073709551615", "1e38"];
    let mut bytes = whole.to_vec();
    for _ in 0..=rng.below(3) {
        let [at, other] = [(); 2].map(|()| rng.below(bytes.len() as u32) as usize);
        let digits =
            |from: usize| bytes[from..].iter().take_while(|it| it.is_ascii_digit()).count();
        match (rng.below(6), (at..bytes.len()).find(|&it| digits(it) > 0)) {
            (0..3, Some(start)) => {
                bytes.splice(start..start + digits(start), rng.pick(&EXTREMES).bytes());
            }
            (3, _) => bytes[at] = rng.below(256) as u8,
            (4, _) => bytes.insert(at, bytes[other]),
            _ => bytes[at] = bytes[other],
        }
    }
    bytes
}

/// Opens a file in the arcade, and lets it run for a moment.
fn opens(file: &[u8]) -> bool {
    let mut driver = Driver::at_launcher(MemoryStore::default(), noon);
    let has_opened = driver.arcade.open_file(file).is_ok();
    if has_opened {
        for _ in 0..8 {
            driver.frame(FRAME * 15);
        }
    }
    has_opened
}

/// The checksum is computed again, so that the damage reaches the parser.
#[test]
fn a_damaged_replay_is_refused_or_plays() {
    let setups = [
        r#"{"best_of":3}"#,
        r#"{"stage":3,"phase":2}"#,
        "{}",
        r#"{"jump":true,"items":{"shield":2}}"#,
    ];
    let record = |(game, setup): (&quarters_shell::GameEntry, &str)| {
        let request = RunRequest {
            setup: serde_json::from_str(setup).unwrap(),
            bots: vec!["5".into()],
            seed: Seed(1),
            rules: None,
        };
        let file = (game.simulate)(&request, Ticks(400)).unwrap().1();
        (file[..6].to_vec(), decompress_to_vec(&file[10..file.len() - 8]).unwrap())
    };
    let valid_files: Vec<_> = GAMES.iter().zip(setups).map(record).collect();
    fuzz(|rng| {
        let (front, contents) = &valid_files[rng.below(4) as usize];
        let body = compress_to_vec(&damage(contents, rng), 1);
        let mut file = [front, &(body.len() as u32).to_le_bytes()[..], &body].concat();
        file.extend(xxhash_rust::xxh3::xxh3_64(&file).to_le_bytes());
        opens(&file)
    });
}

#[test]
fn a_damaged_puzzle_is_refused_or_plays() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/games/tower/rules/puzzles");
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    fuzz(|rng| {
        opens(&damage(&std::fs::read(&paths[rng.below(paths.len() as u32) as usize]).unwrap(), rng))
    });
}

#[test]
fn a_damaged_profile_or_settings_file_is_set_aside_or_loads() {
    let files = [
        (Folder::Data, "profile.json", &include_bytes!("../samples/profile-1.json")[..]),
        (Folder::Settings, "settings.json", include_bytes!("../samples/settings-1.json")),
    ];
    fuzz(|rng| {
        let (folder, name, whole) = rng.pick(&files);
        let store = MemoryStore::default();
        store.write(&folder.file(name), &damage(whole, rng)).unwrap();
        let game = &GAMES[rng.below(4) as usize];
        let mut driver = Driver::at_launcher(store.clone(), noon);
        for screen in game.info.screens.iter().chain(&["settings", "controls"]) {
            driver = driver.open(game.id, screen);
            driver.frame(FRAME).tap_key(quarters_host::Key::Enter).frame(FRAME).frame(FRAME * 15);
        }
        driver.arcade.close();
        store.list(folder).unwrap().iter().all(|name| !name.contains("damaged"))
    });
}
