//! Tests which replays each game's boards take, and that a copy of a run is known for one.

use match_rules::BulletHell;
use quarters::GAMES;
use quarters_host::MemoryStore;
use quarters_rules::{Day, Game, Occupant, RulesVersion, Seat, Seed, Seeding, Ticks};
use quarters_scores::{CheckedRun, Refusal, check};
use quarters_session::{Aids, Playback, Run, RunRequest, Session};
use serde_json::json;
use shape_rules::Runner;
use snowball_rules::Snowball;
use tower_rules::Topplers;

use super::driver::{Driver, game, noon};
use super::*;

fn checked(file: &[u8]) -> Result<CheckedRun, Refusal> {
    let games: Vec<_> = GAMES.iter().filter_map(|game| game.ranked).collect();
    check(&games, file, Day::at(noon()))
}

pub fn run_of<G: Game>(setup: Value, seed: Seed) -> Run<G> {
    let setup = setup.as_object().unwrap().clone();
    RunRequest { setup, seed, ..RunRequest::default() }.resolve(Occupant::Person).unwrap()
}

/// A bot's inputs are passed off as a person's for a while, and then the run is left to end.
pub fn played<G: Game>(run: Run<G>, bot: &str, bot_seed: u64, length: Ticks) -> Session<G> {
    let kind = G::BOTS.iter().find(|kind| kind.name == bot).unwrap();
    let mut bot = (kind.create)(Seed(bot_seed).stream("bot"));
    let mut session = Session::start(run);
    while !session.game().status().is_over() {
        assert!(session.ticks() < Ticks::seconds(3600), "{} never ends", G::ID);
        let is_played =
            session.ticks() < length || session.game().status() != quarters_rules::Status::Playing;
        session.tick(
            |game, _| if is_played { bot.input(game, Seat::FIRST) } else { G::Input::default() },
        );
    }
    session
}

fn runner(setup: Value, seed: u64, seconds: u32) -> Session<Runner> {
    played(run_of(setup, Seed(seed)), "exact", 0, Ticks::seconds(seconds))
}

fn takes_each_of_its_modes<G: Game>(best_bot: &str) {
    let ranked = game(G::ID).ranked.unwrap();
    let today = Day::at(noon());
    let modes = (ranked.modes)(RulesVersion::newest::<G>());
    assert!(modes.len() >= 2 && modes[0].seeding == Seeding::Daily);
    for mode in modes.into_iter().take(3) {
        let length = if mode.seeding == Seeding::Daily { 20 } else { 3600 };
        let on_seed = |seed| {
            let run = run_of::<G>((ranked.board_setup)(mode.name, today), seed);
            let session = played(run, best_bot, 1, Ticks::seconds(length));
            (checked(&session.replay().encode()).unwrap(), session.game().score())
        };
        let (run, score) = on_seed(today.seed());
        assert_eq!((run.mode, run.day), (mode, today));
        match mode.seeding {
            Seeding::Daily => assert_eq!(run.score, score),
            Seeding::Fixed => assert_eq!(run.fingerprint, on_seed(Seed(7)).0.fingerprint),
        }
    }
}

#[test]
fn each_game_takes_a_run_on_the_setup_that_its_board_lists() {
    takes_each_of_its_modes::<Topplers>("3");
    takes_each_of_its_modes::<BulletHell>("3");
    takes_each_of_its_modes::<Runner>("exact");
    takes_each_of_its_modes::<Snowball>("5");
}

#[test]
fn a_run_that_is_aided_or_on_other_terms_is_refused_for_its_own_reason() {
    let today = Day::at(noon()).seed().0;
    let aided = |aids| {
        let session = runner(json!({}), today, 5);
        session.recorder().note_aids(aids);
        session
    };
    let mut playback = Playback::new(runner(json!({}), today, 5).replay());
    playback.seek(playback.length()).unwrap();
    let by_bot =
        Run { occupants: vec![Occupant::bot(1)], ..run_of::<Runner>(json!({}), Seed(today)) };
    let course =
        json!({ "course": game("shape").ranked.map(|it| (it.modes)(RulesVersion(2))[1].name) });
    let mut overrun = runner(json!({}), today, 5);
    overrun.tick(|_, _| Default::default());
    for (session, refusal) in [
        (aided(Aids { is_slowed: true, ..Aids::default() }), Refusal::Slowed),
        (aided(Aids { is_assisted: true, ..Aids::default() }), Refusal::Assisted),
        (playback.branch(vec![Occupant::Person]), Refusal::TakenOver),
        (played(by_bot, "1", 0, Ticks::ZERO), Refusal::Bot),
        (runner(json!({"shield": true}), today, 5), Refusal::WrongSetup),
        (runner(json!({"worlds": 1}), today, 5), Refusal::WrongSetup),
        (runner(json!({}), 7, 5), Refusal::WrongSeed),
        (runner(json!({}), 20_261_215, 5), Refusal::WrongSeed),
        (runner(json!({}), today + 1, 5), Refusal::TooEarly),
        (runner(course, today, 5), Refusal::Unfinished),
        (Session::start(run_of(json!({}), Seed(today))), Refusal::Unfinished),
        (overrun, Refusal::BadReplay("it goes on after the run's end".into())),
    ] {
        assert_eq!(checked(&session.replay().encode()).err(), Some(refusal));
    }
    assert_eq!(
        checked(&runner(json!({}), 20_261_216, 5).replay().encode()).unwrap().day.to_string(),
        "2026-12-16"
    );
    assert_eq!(checked(include_bytes!("../samples/shape-1.replay")).err(), Some(Refusal::Unmarked));
}

#[test]
fn a_copy_is_known_in_other_clothes_or_with_another_ending() {
    let today = Day::at(noon()).seed().0;
    let run = |setup, seconds| checked(&runner(setup, today, seconds).replay().encode()).unwrap();
    let original = run(json!({}), 70);
    assert_eq!(run(json!({"time_of_day": 50}), 70).fingerprint, original.fingerprint);
    let longer = run(json!({}), 80);
    assert!(longer.fingerprint != original.fingerprint && longer.opening == original.opening);
    assert!(original.opening.is_some() && run(json!({}), 10).opening.is_none());
}

/// A changed file gets a new checksum, so that the change reaches the parser and the rules.
#[test]
fn a_mangled_replay_is_refused_or_gets_the_score_that_it_earns() {
    let file = runner(json!({}), Day::at(noon()).seed().0, 8).replay().encode();
    let contents = miniz_oxide::inflate::decompress_to_vec(&file[10..file.len() - 8]).unwrap();
    let mut rng = Seed(1).stream("mangling");
    let mut taken = 0;
    for _ in 0..3000 {
        let mut changed = contents.clone();
        let at = rng.below(changed.len() as u32) as usize;
        changed.splice(
            at..at + rng.below(2) as usize,
            (0..rng.below(3)).map(|_| rng.below(256) as u8),
        );
        let body = miniz_oxide::deflate::compress_to_vec(&changed, 0);
        let mut mangled = [&file[..6], &(body.len() as u32).to_le_bytes(), &body].concat();
        mangled.extend(xxhash_rust::xxh3::xxh3_64(&mangled).to_le_bytes());
        if let Ok(run) = checked(&mangled) {
            assert_eq!(run.score, (game("shape").verify)(&mangled).unwrap().score);
            taken += 1;
        }
    }
    assert!((1..1000).contains(&taken), "{taken}");
}

#[test]
fn a_replay_from_the_window_says_whether_it_was_slowed_or_assisted() {
    let cases = [
        (json!({}), vec![]),
        (json!({"game_speed": 70}), vec!["slowed"]),
        (json!({"assists": {"match": "ship"}}), vec!["assisted"]),
    ];
    for (settings, aids) in cases {
        let mut driver = Driver::at_launcher(MemoryStore::default(), noon).with_settings(settings);
        driver
            .arcade
            .open(game("match"), &quarters_shell::Opening::Run(&RunRequest::default()))
            .unwrap();
        let (sender, replays) = std::sync::mpsc::channel();
        driver.arcade.on_next_replay(move |file| sender.send(file.to_vec()).unwrap());
        quarters_host::App::close(&mut driver.wait(1.0).arcade);
        assert_eq!((game("match").verify)(&replays.recv().unwrap()).unwrap().aids, aids);
    }
}
