//! Tests that replays round-trip under each rules version, can be sought through and taken over,
//! survive a panic, and are refused with the right error when damaged.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quarters_rules::StateHash;
use quarters_rules::toy::{Toy, ToySetup};

use super::*;
use crate::{Playback, RunRequest, Session, simulate, verify};

fn bot_run(setup: ToySetup) -> Run<Toy> {
    Run { rules: RulesVersion(2), setup, seed: Seed(5), occupants: vec![Occupant::bot(1); 2] }
}

fn recorded() -> Replay<Toy> {
    simulate(bot_run(ToySetup::default()), Ticks(1234)).1
}

fn error_for(file: &[u8]) -> ReplayError {
    Replay::<Toy>::decode(file).and_then(verify).unwrap_err()
}

fn with_header(change: impl FnOnce(&mut Header)) -> Vec<u8> {
    let replay = recorded();
    let mut header = Header::of(replay.run());
    change(&mut header);
    replay.encode_with(&header)
}

#[test]
fn a_replay_gives_the_report_of_its_run() {
    let (report, replay) = simulate(bot_run(ToySetup::default()), Ticks(1234));
    assert_eq!(verify(Replay::<Toy>::decode(&replay.encode()).unwrap()), Ok(report));
}

#[test]
fn a_replay_needs_no_bot_because_its_inputs_are_stored() {
    let file = with_header(|header| header.occupants[1] = Occupant::bot("long retired"));
    assert_eq!(verify(Replay::<Toy>::decode(&file).unwrap()), verify(recorded()));
}

#[test]
fn a_replay_cut_anywhere_is_reported_as_truncated() {
    let file = recorded().encode();
    for length in 4..file.len() {
        assert!(matches!(error_for(&file[..length]), ReplayError::Truncated { .. }), "{length}");
    }
}

#[test]
fn any_changed_or_added_byte_fails_the_checksum() {
    let file = recorded().encode();
    for at in 10..file.len() {
        let mut altered = file.clone();
        altered[at] ^= 1;
        assert_eq!(error_for(&altered), ReplayError::BadChecksum);
    }
    assert_eq!(error_for(&[&file[..], b"!"].concat()), ReplayError::BadChecksum);
}

#[test]
fn a_claim_of_a_billion_ticks_is_refused_unplayed() {
    let mut replay = recorded();
    replay.recording.tracks[0] =
        vec![recording::InputSpan { input: false, ticks: Ticks(1_000_000_000) }];
    assert_eq!(error_for(&replay.encode()), ReplayError::TooLong(1_000_000_000));
}

#[test]
fn a_small_file_that_unpacks_past_the_limit_is_refused() {
    assert_eq!(error_for(&container::pack(&vec![0; MAX_REPLAY_BYTES + 1])), ReplayError::TooLarge);
}

#[test]
fn only_a_file_of_over_16_mb_is_refused_for_its_size() {
    let size = 16 * 1024 * 1024;
    assert_eq!(container::unpack(&vec![0; size]), Err(ReplayError::NotAReplay));
    assert_eq!(container::unpack(&vec![0; size + 1]), Err(ReplayError::TooLarge));
}

#[test]
fn a_truncated_file_says_how_long_it_should_be() {
    let file = recorded().encode();
    assert_eq!(error_for(&file[..5]), ReplayError::Truncated { found: 5, expected: 18 });
    assert_eq!(error_for(&file[..20]), ReplayError::Truncated { found: 20, expected: file.len() });
}

#[test]
fn changed_inputs_diverge_at_the_next_hash() {
    let mut replay = recorded();
    replay.recording.tracks[0] =
        vec![recording::InputSpan { input: false, ticks: replay.length() }];
    assert_eq!(error_for(&replay.encode()), ReplayError::Diverged(Ticks(60)));
}

#[test]
fn other_rules_games_and_formats_are_named() {
    let other_rules = with_header(|header| header.rules_version = RulesVersion(9));
    assert_eq!(
        error_for(&other_rules).to_string(),
        "recorded under other rules: toy has no rules version 9 in this Quarters; it has 1, 2"
    );
    let other_game = with_header(|header| header.game = "golf".into());
    assert_eq!(error_for(&other_game), ReplayError::UnknownGame("golf".into()));
    assert_eq!(error_for(b"QRTR\x07\0\0\0\0\0"), ReplayError::UnknownFormat(7));
    assert_eq!(error_for(b"hello"), ReplayError::NotAReplay);
}

#[test]
fn a_replay_and_a_run_taken_over_from_it_play_by_the_version_that_made_it() {
    let [old, new] = [1, 2].map(|version| {
        let run = Run { rules: RulesVersion(version), ..bot_run(ToySetup::default()) };
        let (report, replay) = simulate(run, Ticks(1234));
        let replay = Replay::<Toy>::decode(&replay.encode()).unwrap();
        assert_eq!(verify(replay.clone()).as_ref(), Ok(&report));

        let mut playback = Playback::new(replay);
        playback.seek(Ticks(600)).unwrap();
        let mut session = playback.branch(vec![Occupant::Person; 2]);
        session.tick(|_, _| true);
        let taken_over = Replay::<Toy>::decode(&session.replay().encode()).and_then(verify);
        assert_eq!(taken_over.unwrap().rules, RulesVersion(version));
        report
    });
    assert_eq!(old.rules, RulesVersion(1));
    assert_eq!(new.rules, RulesVersion(2));
    assert_eq!(old.score, 2 * new.score, "a press is worth two under the toy's first rules");
}

#[test]
fn each_version_stores_inputs_in_its_own_type() {
    for (version, stored) in [(1, 1), (2, b'D')] {
        let occupants = vec![Occupant::Person; 2];
        let run = Run { rules: RulesVersion(version), occupants, ..bot_run(ToySetup::default()) };
        let mut session = Session::start(run);
        session.tick(|_, _| true);
        let contents = container::unpack(&session.replay().encode()).unwrap();
        let (_, recording) = postcard::take_from_bytes::<Header>(&contents).unwrap();
        assert_eq!(recording[..7], [2, 1, stored, 1, 1, stored, 1]);
    }
}

#[test]
fn a_setup_that_a_version_lacks_is_refused_with_both_named() {
    let setup = serde_json::from_str(r#"{"head_start": 3}"#).unwrap();
    let newest = RunRequest { setup, ..RunRequest::default() };
    let replay = simulate(newest.resolve::<Toy>(Occupant::Idle).unwrap(), Ticks(5)).1;

    let first = RunRequest { rules: Some(RulesVersion(1)), ..newest };
    let error = first.resolve::<Toy>(Occupant::Idle).unwrap_err();
    assert_eq!(error.to_string(), "bad setup for toy under rules version 1: it has no head start");
    let file =
        replay.encode_with(&Header { rules_version: RulesVersion(1), ..Header::of(replay.run()) });
    assert!(error_for(&file).to_string().ends_with("rules version 1: it has no head start"));
}

#[test]
fn a_run_that_panicked_replays_up_to_its_last_whole_tick() {
    let setup = ToySetup { panics_at: Some(Ticks(100)), ..ToySetup::default() };
    let mut session = Session::start(bot_run(setup));
    let play = || {
        for _ in 0..200 {
            session.tick(|_, _| false);
        }
    };
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(play)).is_err());
    assert_eq!(verify(session.replay()).unwrap().ticks, Ticks(99));
}

#[test]
fn seeking_lands_on_the_state_that_playing_reaches() {
    let mut playback = Playback::new(recorded());
    for tick in [900, 10, 1234, 601, 0, 600].map(Ticks) {
        playback.seek(tick).unwrap();
        let (report, _) = simulate(bot_run(ToySetup::default()), tick);
        assert_eq!(playback.ticks(), tick);
        assert_eq!(StateHash::of(playback.game()), report.hash);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// The checksum is computed again, so the damage reaches the parser.
    #[test]
    fn damage_with_a_valid_checksum_is_refused_or_changes_nothing(at: prop::sample::Index, byte: u8) {
        let mut contents = container::unpack(&recorded().encode()).unwrap();
        *at.get_mut(&mut contents) = byte;
        if let Ok(report) = Replay::<Toy>::decode(&container::pack(&contents)).and_then(verify) {
            prop_assert_eq!(report.ticks, Ticks(1234));
        }
    }
}

#[test]
fn a_replay_says_what_aided_its_run_unless_it_is_from_release_1() {
    let reread = |replay: Replay<Toy>| Replay::<Toy>::decode(&replay.encode()).unwrap().aids();
    assert_eq!(reread(recorded()), Some(Aids::default()));
    let old = Replay { aids: None, ..recorded() };
    assert_eq!(reread(old.clone()), None);

    let session = Playback::new(old).branch(vec![Occupant::Person; 2]);
    session.recorder().note_aids(Aids { is_slowed: true, ..Aids::default() });
    session.recorder().note_aids(Aids::default());
    assert_eq!(verify(session.replay()).unwrap().aids, ["slowed", "taken_over"]);
    assert_eq!(reread(session.replay()).unwrap().names(), ["slowed", "taken_over"]);
}
