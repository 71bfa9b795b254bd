//! Tests of live runs: who fills each seat, what is recorded, and what is reported.

use quarters_rules::toy::{Pressed, Toy, ToySetup};
use quarters_rules::{Occupant, RulesVersion, Seat, Seed, Ticks};

use crate::*;

pub fn toy_run(occupants: [Occupant; 2]) -> Run<Toy> {
    Run {
        rules: RulesVersion(2),
        setup: ToySetup::default(),
        seed: Seed(5),
        occupants: occupants.into(),
    }
}

fn request_with_bots(names: &[&str]) -> Result<Run<Toy>, RunError> {
    let bots = names.iter().map(|name| name.to_string()).collect();
    RunRequest { bots, ..RunRequest::default() }.resolve(Occupant::Person)
}

#[test]
fn requested_bots_fill_the_last_seats() {
    assert_eq!(request_with_bots(&["1"]).unwrap().occupants, [Occupant::Person, Occupant::bot(1)]);
}

#[test]
fn a_request_for_an_unknown_bot_or_too_many_is_refused() {
    assert!(matches!(request_with_bots(&["9"]), Err(RunError::UnknownBot { .. })));
    assert!(matches!(
        request_with_bots(&["1"; 3]),
        Err(RunError::TooManyBots { bots: 3, seats: 2 })
    ));
}

#[test]
fn only_a_persons_seat_takes_the_persons_input() {
    let mut session = Session::start(toy_run([Occupant::Idle, Occupant::Person]));
    session.tick(|_, _| true);
    assert_eq!(session.events(), [Pressed(Seat::SECOND)]);
}

#[test]
fn a_simulation_stops_at_the_end_of_the_game_and_counts_every_event() {
    let run = toy_run([Occupant::bot(1), Occupant::Idle]);
    let (report, _) = simulate(run, Ticks::seconds(100));
    assert_eq!(report.ticks, ToySetup::default().length);
    assert_eq!(report.winner, Some(Seat::FIRST));
    assert!(report.score > 0);
    assert_eq!(report.events["pressed"], report.score);
}

#[test]
fn an_input_that_is_held_is_stored_once() {
    let (_, replay) = simulate(toy_run([Occupant::Idle, Occupant::Idle]), Ticks(100));
    assert_eq!(replay.recording.tracks[0].len(), 1);
}

#[test]
fn a_replay_ends_with_the_hash_of_its_last_state() {
    let (report, replay) = simulate(toy_run([Occupant::bot(1), Occupant::Idle]), Ticks(70));
    assert_eq!(replay.recording.last_hash, Some(report.hash));
}

#[test]
fn a_recorder_recovers_the_run_so_far_without_its_session() {
    let mut session = Session::start(toy_run([Occupant::Person, Occupant::bot(1)]));
    for _ in 0..70 {
        session.tick(|_, _| true);
    }
    let (game, file) = session.recorder().recover().unwrap();
    assert_eq!(game, "toy");
    assert_eq!(verify(Replay::<Toy>::decode(&file).unwrap()), verify(session.replay()));
}

#[test]
fn a_run_past_the_length_limit_leaves_a_replay_that_ends_at_the_limit() {
    let run = toy_run([Occupant::Idle, Occupant::Idle]);
    let game = run.start_game();
    let recorder = Recorder::new(run);
    for _ in 0..MAX_REPLAY_LENGTH.0 + 2 {
        recorder.record(&[false; 2], &game);
    }
    let replay = Replay::<Toy>::decode(&recorder.replay(Some(&game)).encode()).unwrap();
    assert_eq!(replay.length(), Ticks(12 * 60 * 60 * 60));
    assert_eq!(replay.recording.last_hash, None);
}
