//! Tests that ten minutes of replay stay within their size limits, and that each game's daily
//! course uses the date's seed and stores a replay to race as a ghost.

use match_rules::BulletHell;
use quarters_canvas::glam::{Vec2, vec2};
use quarters_host::{App, Folder, Key, MemoryStore, Store};
use quarters_rules::{Game, Occupant, Rng, Seed, Ticks};
use quarters_session::{Header, Recorder, Run};

use super::driver::{Driver, noon, set_profile, without_lessons};

/// The size of a replay of ten minutes. A game that ends starts again, so that the hashes never repeat.
fn replay_bytes<G: Game>(mut input: impl FnMut(&mut Rng) -> G::Input) -> usize {
    let setup = G::Setup::default();
    let mut rng = Seed(1).stream("hands");
    let seats = G::seats(&setup);
    let mut game = G::start(&setup, Seed(1));
    let recorder = Recorder::<G>::new(Run {
        rules: game.rules_version(),
        setup: setup.clone(),
        seed: Seed(1),
        occupants: vec![Occupant::Person; seats],
    });
    for _ in 0..Ticks::seconds(600).0 {
        if game.status().is_over() {
            game = G::start(&setup, rng.seed());
        }
        let inputs: Vec<_> = (0..seats).map(|_| input(&mut rng)).collect();
        game.tick(&inputs, &mut Vec::new());
        recorder.record(&inputs, &game);
    }
    recorder.replay(Some(&game)).encode().len()
}

/// Keys that change six times a second, or a stick that never rests.
fn hand(is_stick: bool) -> impl FnMut(&mut Rng) -> Vec2 {
    let mut at = Vec2::ZERO;
    move |rng| {
        if is_stick {
            at = (at + 0.15 * vec2(rng.normal(), rng.normal())).clamp_length_max(1.0);
        } else if rng.percent(10) {
            at = Vec2::from([(); 2].map(|()| rng.pick(&[-1.0, 0.0, 1.0])));
        }
        at
    }
}

#[test]
fn ten_minutes_take_under_20_kb_by_keys_and_100_kb_by_stick() {
    for (is_stick, most) in [(false, 20_000), (true, 100_000)] {
        let mut hand = hand(is_stick);
        let hell = replay_bytes::<BulletHell>(|rng| {
            let from = rng.pick(&Vec::from_iter(match_rules::board::Cell::all()));
            let swap = match_rules::board::Swap {
                from,
                direction: rng.pick(&match_rules::board::Direction::ALL),
            };
            let steer = match_rules::Steer::new(hand(rng));
            let swap = rng.percent(1).then_some(swap);
            match_rules::Input { steer, swap, ..Default::default() }
        });
        let snowball = replay_bytes::<snowball_rules::Snowball>(|rng| snowball_rules::Input {
            steer: snowball_rules::Steer::new(hand(rng).x),
            jump: rng.percent(1),
            ..Default::default()
        });
        println!("stick {is_stick}: match {hell} bytes, snowball {snowball}");
        assert!(hell < most && snowball < most);
    }
    let request = quarters_session::RunRequest {
        setup: serde_json::from_str(r#"{"best_of": 5}"#).unwrap(),
        bots: vec!["5".into(); 2],
        ..Default::default()
    };
    let (report, replay) =
        (super::driver::game("tower").simulate)(&request, Ticks::seconds(600)).unwrap();
    let tower = replay().len();
    println!("tower {tower} bytes for {}", report.ticks);
    assert!(tower < 20_000 && report.ticks == Ticks::seconds(600));
}

#[test]
fn each_games_daily_has_the_dates_seed_and_leaves_a_ghost() {
    let dailies =
        [("tower", "solo"), ("match", "title"), ("shape", "title"), ("snowball", "title")];
    for (game, screen) in dailies {
        let store = MemoryStore::default();
        set_profile(&store, &without_lessons());
        for has_ghost in [false, true] {
            let mut driver = Driver::at_launcher(store.clone(), noon).open(game, screen);
            let row = driver
                .wait(1.0)
                .texts()
                .into_iter()
                .find(|it| it.starts_with("Daily"))
                .unwrap()
                .to_owned();
            driver.tap(&row);
            if game == "tower" {
                // The character screen comes first.
                driver.press(&[Key::Enter]);
            }
            assert_eq!(driver.wait(1.5).shows("Best today"), has_ghost, "{game}");
            driver.arcade.close();
        }
        let ghost =
            store.read(&Folder::Replays.file(format!("{game}-daily-2027-01-15.replay")), 1 << 20);
        assert_eq!(Header::read(&ghost.unwrap().unwrap()).unwrap().seed, Seed(20_270_115));
    }
}
