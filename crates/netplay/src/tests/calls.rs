use std::time::Duration;

use quarters_rules::Seed;

use crate::packet::Packet;
use crate::simulated::{Conditions, Link};
use crate::*;

const STEP: Duration = Duration::from_millis(100);
const TOY: Edition = Edition { game: "toy", rules_version: 1 };

/// How each call ends, and after how many whole seconds.
fn outcomes<const N: usize>(
    link: &Link,
    mut calls: [Call; N],
) -> [(Result<&'static str, String>, u32); N] {
    let mut ends = [const { None }; N];
    for step in 0..10_000 {
        link.advance(STEP);
        for (call, end) in calls.iter_mut().zip(&mut ends).filter(|it| it.1.is_none()) {
            *end =
                call.poll(STEP).map_err(|it| it.to_string()).transpose().map(|it| (it, step / 10));
        }
    }
    ends.map(Option::unwrap)
}

fn link() -> Link {
    Link::new(Conditions::POOR, Seed(1))
}

#[test]
fn a_guest_learns_the_game_from_the_host() {
    let (link, other) = (link(), Edition { game: "other", rules_version: 9 });
    let calls = [Call::host(link.end(0), TOY), Call::join(link.end(1), vec![other, TOY])];
    assert_eq!(outcomes(&link, calls).map(|it| it.0), [Ok("toy"), Ok("toy")]);
}

#[test]
fn different_rules_are_refused_with_both_versions_named() {
    let (link, newer) = (link(), Edition { rules_version: 2, ..TOY });
    let calls = [Call::host(link.end(0), TOY), Call::join(link.end(1), vec![newer])];
    let [host, guest] = outcomes(&link, calls).map(|it| it.0.unwrap_err());
    assert!(host.starts_with("you have version 1 of the toy rules and your friend has version 2"));
    assert!(guest.starts_with("you have version 2 of the toy rules and your friend has version 1"));
}

#[test]
fn a_later_protocol_is_refused_by_its_greeting_which_never_changes() {
    let greeting = Packet::Hello { protocol: 7, games: vec![("toy".into(), 1)] }.encode();
    assert_eq!(greeting, b"\x00\x07\x01\x03toy\x01");
    let link = link();
    link.tamper(0, |packets| packets.push((Duration::ZERO, greeting)));
    let [(refusal, _)] = outcomes(&link, [Call::host(link.end(0), TOY)]);
    assert!(refusal.unwrap_err().contains("1 of online play and your friend has version 7"));
}

#[test]
fn no_stage_of_joining_waits_for_ever() {
    let admitted = LinkState::Admitted { code: RoomCode::of_host(0), has_missed_someone: false };
    for (state, cause, seconds) in [
        (
            LinkState::Dialling("https://a.org".into()),
            "cannot reach the server at https://a.org",
            6,
        ),
        (admitted, "no route to your friend", 20),
        (LinkState::Open, "stopped answering", 120),
        (LinkState::Doubtful, "has left", 0),
    ] {
        let link = link();
        link.set_state(state);
        let [(end, taken)] = outcomes(&link, [Call::join(link.end(1), vec![TOY])]);
        assert!(end.unwrap_err().contains(cause) && taken == seconds, "{cause}: {taken} s");
    }
}
