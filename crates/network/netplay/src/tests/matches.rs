//! Tests whole matches over a poor link: results, older rules, repeated effects, desyncs, clock
//! drift, input delay, rematches, timeouts and damaged packets.

use std::time::Duration;

use quarters_rules::toy::{Pressed, Toy, ToySetup};
use quarters_rules::{Game, Rng, RulesVersion, Seat, Seed, StateHash, Ticks};

use crate::packet::{MatchMessage, MatchNumber, Packet};
use crate::simulated::{Conditions, SimulatedMatch};
use crate::*;

const NO_LIMIT: Ticks = Ticks(u32::MAX);

fn simulated_match(setup: ToySetup, seed: u64) -> SimulatedMatch<Toy> {
    SimulatedMatch::new(Conditions::POOR, &setup, ["1"; 2], Seed(seed), NO_LIMIT)
}

fn short() -> ToySetup {
    ToySetup { length: Ticks::seconds(10), ..ToySetup::default() }
}

/// Runs `count` frames in which only the `awake` sides take part.
fn run_frames(simulated_match: &mut SimulatedMatch<Toy>, count: u32, awake: &[usize]) {
    for _ in 0..count {
        simulated_match.frame(awake);
    }
}

fn under_way(seed: u64) -> SimulatedMatch<Toy> {
    let mut simulated_match = simulated_match(short(), seed);
    run_frames(&mut simulated_match, 240, &[0, 1]);
    assert!(!simulated_match.sides[0].inputs.is_empty());
    simulated_match
}

#[test]
fn both_end_as_one_machine_would_have_with_the_same_inputs() {
    let mut simulated_match = simulated_match(short(), 1);
    let results = simulated_match.finish();
    let mut game = Toy::start(&short(), Seed(1));
    for inputs in &simulated_match.sides[0].inputs {
        game.tick(inputs, &mut Vec::new());
    }
    assert_eq!(results, [Ok(StateHash::of(&game)), Ok(StateHash::of(&game))]);
    assert_eq!(simulated_match.sides[0].inputs, simulated_match.sides[1].inputs);
    let host_won = game.presses[0] >= game.presses[1];
    assert_eq!(simulated_match.sides[0].room.wins(), [host_won, !host_won].map(u32::from));
    assert_eq!(simulated_match.sides[1].room.wins(), [!host_won, host_won].map(u32::from));
}

#[test]
fn a_match_against_an_older_version_is_played_and_sent_by_that_version() {
    let first = RulesVersion::FIRST;
    let mut simulated_match = SimulatedMatch::<Toy>::against(
        first,
        Conditions::POOR,
        &short(),
        ["1"; 2],
        Seed(1),
        NO_LIMIT,
    );
    let results = simulated_match.finish();
    let mut game = Toy::start_under(first, &short(), Seed(1));
    for inputs in &simulated_match.sides[0].inputs {
        game.tick(inputs, &mut Vec::new());
    }
    assert_eq!(results, [Ok(StateHash::of(&game)), Ok(StateHash::of(&game))]);
    assert!(game.presses.iter().all(|&presses| presses > 40));
}

#[test]
fn a_match_does_not_start_with_a_setup_that_its_rules_lack() {
    let newer = ToySetup { head_start: 1, ..short() };
    let mut simulated_match = SimulatedMatch::<Toy>::against(
        RulesVersion::FIRST,
        Conditions::POOR,
        &newer,
        ["1"; 2],
        Seed(1),
        NO_LIMIT,
    );
    run_frames(&mut simulated_match, 240, &[0, 1]);
    assert!(simulated_match.sides.iter().all(|side| !side.room.is_playing()));
}

#[test]
fn each_press_is_shown_once_and_a_prediction_presses_nothing() {
    for seed in 0..20 {
        let mut simulated_match = simulated_match(short(), seed);
        assert!(simulated_match.finish().iter().all(Result::is_ok));
        for side in &simulated_match.sides {
            for seat in Seat::BOTH {
                let count =
                    |events: &[Pressed]| events.iter().filter(|press| press.0 == seat).count();
                assert_eq!(count(&side.effects), count(&side.events));
                assert!(count(&side.events) > 20);
            }
        }
    }
}

#[test]
fn a_game_broken_on_purpose_is_a_desync_and_never_a_result() {
    // The later leak comes after the last whole second, so only the final hash can reveal it.
    for (leak, found) in [(100, 120), (605, 610)] {
        let setup = ToySetup { length: Ticks(610), diverges_at: Some(Ticks(leak)), ..short() };
        let mut simulated_match = simulated_match(setup, 1);
        assert_eq!(simulated_match.finish(), [(); 2].map(|()| Err(NetError::Desync(Ticks(found)))));
        assert!(
            simulated_match
                .sides
                .iter()
                .all(|side| !side.has_shown_the_end && side.room.wins() == [0, 0])
        );
    }
}

#[test]
fn a_slow_clock_and_a_fast_one_keep_in_step() {
    let mut simulated_match = simulated_match(ToySetup::default(), 1);
    simulated_match.sides[0].drift = 1.02;
    simulated_match.sides[1].drift = 0.98;
    assert!(simulated_match.finish().iter().all(Result::is_ok));
    assert_eq!(simulated_match.sides.each_ref().map(|side| side.stalls), [0, 0]);
}

#[test]
fn the_delay_follows_the_ping() {
    let delays = [0, 60, 150, 900].map(|millis| {
        let conditions =
            Conditions { round_trip: Duration::from_millis(millis), ..Conditions::default() };
        let mut simulated_match =
            SimulatedMatch::<Toy>::new(conditions, &short(), ["1"; 2], Seed(1), NO_LIMIT);
        run_frames(&mut simulated_match, 200, &[0, 1]);
        simulated_match.sides[0].room.delay().unwrap().0
    });
    assert_eq!(delays, [1, 1, 3, 4]);
}

#[test]
fn a_limit_stops_both_at_the_same_tick_and_a_rematch_has_a_new_seed() {
    let mut simulated_match = simulated_match(short(), 1);
    simulated_match.sides[1].room.own.limit = Ticks(100);
    let [first, other] = simulated_match.finish();
    assert!(first.is_ok() && first == other);
    for side in &mut simulated_match.sides {
        assert_eq!(side.inputs.len(), 100);
        side.result = None;
        side.room.own.is_ready = true;
    }
    let [second, other] = simulated_match.finish();
    assert!(second.is_ok() && second == other && second != first);
}

#[test]
fn a_match_waits_for_a_hidden_tab_and_then_times_out() {
    let mut simulated_match = under_way(1);
    run_frames(&mut simulated_match, 15 * 60, &[0]);
    let [host, guest] = simulated_match.finish();
    assert!(host.is_ok() && host == guest);

    let mut simulated_match = under_way(1);
    run_frames(&mut simulated_match, 21 * 60, &[0]);
    let SimulatedMatch { sides: [host, mut guest], .. } = simulated_match;
    assert_eq!(host.result, Some(Err(NetError::Silent)));
    drop(host);
    let waking = [21, 1, 1].map(|seconds| guest.room.poll(Duration::from_secs(seconds)).err());
    assert_eq!(waking.into_iter().flatten().next(), Some(NetError::Absent));
}

#[test]
fn a_player_who_leaves_is_reported_within_two_seconds_but_not_one_whom_only_the_server_lost() {
    let mut simulated_match = under_way(1);
    simulated_match.link.set_state(LinkState::MaybeClosed);
    run_frames(&mut simulated_match, 120, &[0, 1]);
    assert_eq!(simulated_match.sides[0].result, None);
    run_frames(&mut simulated_match, 120, &[0]);
    assert_eq!(simulated_match.sides[0].result, Some(Err(NetError::Left)));
}

#[test]
fn undecodable_and_overreaching_packets_are_dropped() {
    let mut simulated_match = under_way(1);
    let mut genuine = Vec::new();
    simulated_match.link.tamper(0, |packets| genuine = packets.clone());
    let magic = genuine.iter().find_map(|(_, bytes)| match Packet::decode(bytes)? {
        Packet::Match(_, MatchMessage::Ggrs(message)) => postcard::from_bytes::<u16>(&message).ok(),
        _ => None,
    });
    let next_frame = simulated_match.sides[0].inputs.len() as i32;
    let inputs = |disconnects: bool, packed: &[u8]| {
        let body = (2u32, vec![(false, 0i32); 2], disconnects, next_frame, 0i32, packed);
        let message = postcard::to_stdvec(&(magic.unwrap(), body)).unwrap();
        Packet::Match(MatchNumber(0), MatchMessage::Ggrs(message)).encode()
    };
    let bad = [
        Vec::new(),
        vec![0xff; 100_000],
        inputs(true, &[]),
        // A run of 2⁶⁰ bytes, a length that is cut short, and more inputs than a queue holds.
        inputs(false, &[0x81, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x40]),
        inputs(false, &[0x80]),
        inputs(false, &[2, 1, 9].repeat(300)),
    ];
    simulated_match
        .link
        .tamper(0, |packets| packets.extend(bad.map(|bytes| (Duration::ZERO, bytes))));
    let [host, guest] = simulated_match.finish();
    assert!(host.is_ok() && host == guest);
}

fn mutate(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let at = rng.below(bytes.len() as u32 + 1) as usize;
    let any = rng.below(256) as u8;
    let byte = rng.pick(&[0, 1, 2, 0x7f, 0x80, 0xff, any]);
    match rng.below(4) {
        0 => bytes.insert(at, byte),
        1 => bytes.truncate(at),
        _ if at < bytes.len() => bytes[at] = byte,
        _ => {}
    }
}

/// An altered input is still an input, so such a match may end in a desync. It must not panic.
#[test]
fn altered_packets_never_panic_or_give_two_results() {
    let runs = std::env::var("QUARTERS_FUZZ_RUNS").map_or(300, |runs| runs.parse().unwrap());
    for seed in 0..runs {
        let mut simulated_match = simulated_match(short(), seed);
        let mut rng = Seed(seed).stream("damage");
        for _ in 0..900 {
            simulated_match.link.tamper(rng.below(2) as usize, |packets| {
                if rng.percent(20)
                    && let Some((_, bytes)) = packets.last_mut()
                {
                    mutate(bytes, &mut rng);
                }
            });
            simulated_match.frame(&[0, 1]);
        }
        if let [Some(Ok(host)), Some(Ok(guest))] = simulated_match.sides.map(|side| side.result) {
            assert_eq!(host, guest, "seed {seed}");
        }
    }
}
