//! Tests how two players agree on a game and a version, and how a handshake fails.

use std::time::Duration;

use quarters_rules::toy::Toy;
use quarters_rules::{RulesVersion, Seed};

use crate::packet::Packet;
use crate::simulated::{Conditions, Link};
use crate::*;

const STEP: Duration = Duration::from_millis(100);
const TOY: GameVersion = GameVersion { game: "toy", rules: RulesVersion(1) };

fn toy(versions: &[u16]) -> Vec<GameVersion> {
    versions.iter().map(|&version| GameVersion { rules: RulesVersion(version), ..TOY }).collect()
}

/// How each handshake ends, and after how many whole seconds.
fn outcomes<const N: usize>(
    link: &Link,
    mut handshakes: [Handshake; N],
) -> [(Result<GameVersion, String>, u32); N] {
    let mut ends = [const { None }; N];
    for step in 0..10_000 {
        link.advance(STEP);
        for (handshake, end) in handshakes.iter_mut().zip(&mut ends) {
            if end.is_none()
                && let Some(result) = handshake.poll(STEP).transpose()
            {
                *end = Some((result.map_err(|error| error.to_string()), step / 10));
            }
        }
    }
    ends.map(Option::unwrap)
}

fn link() -> Link {
    Link::new(Conditions::POOR, Seed(1))
}

#[test]
fn a_guest_learns_the_game_from_the_host() {
    let link = link();
    let other = GameVersion { game: "other", rules: RulesVersion(9) };
    let handshakes =
        [Handshake::host(link.end(0), vec![TOY]), Handshake::join(link.end(1), vec![other, TOY])];
    assert_eq!(outcomes(&link, handshakes).map(|(result, _)| result), [Ok(TOY), Ok(TOY)]);
}

#[test]
fn both_players_take_the_newest_version_that_both_have() {
    let cases: [(&[u16], &[u16], u16); 4] =
        [(&[1, 2], &[1, 2], 2), (&[1, 2, 3], &[1, 2], 2), (&[1], &[1, 2], 1), (&[1, 2], &[1], 1)];
    for (hosts, guests, agreed) in cases {
        let link = link();
        let handshakes =
            [Handshake::host(link.end(0), toy(hosts)), Handshake::join(link.end(1), toy(guests))];
        let agreed = Ok(GameVersion { rules: RulesVersion(agreed), ..TOY });
        assert_eq!(outcomes(&link, handshakes).map(|(result, _)| result), [agreed.clone(), agreed]);
    }
}

#[test]
fn a_greeting_names_version_1_first_as_release_1_needs() {
    let link = link();
    Handshake::host(link.end(0), GameVersion::all_of::<Toy>()).poll(STEP).unwrap();
    link.advance(10 * STEP);
    let greeting = b"\x00\x01\x02\x03toy\x01\x03toy\x02".to_vec();
    assert!(link.end(1).receive().contains(&greeting));
}

#[test]
fn different_rules_are_refused_with_both_versions_named() {
    let link = link();
    let newer = GameVersion { rules: RulesVersion(2), ..TOY };
    let handshakes =
        [Handshake::host(link.end(0), vec![TOY]), Handshake::join(link.end(1), vec![newer])];
    let [host, guest] = outcomes(&link, handshakes).map(|(result, _)| result.unwrap_err());
    assert!(host.starts_with("you have version 1 of the toy rules and your friend has version 2"));
    assert!(guest.starts_with("you have version 2 of the toy rules and your friend has version 1"));
}

#[test]
fn a_later_protocol_is_refused_by_its_greeting_which_never_changes() {
    let greeting =
        Packet::Hello { protocol: 7, games: vec![("toy".into(), RulesVersion(1))] }.encode();
    assert_eq!(greeting, b"\x00\x07\x01\x03toy\x01");
    let link = link();
    link.tamper(0, |packets| packets.push((Duration::ZERO, greeting)));
    let [(refusal, _)] = outcomes(&link, [Handshake::host(link.end(0), vec![TOY])]);
    assert!(refusal.unwrap_err().contains("1 of online play and your friend has version 7"));
}

#[test]
fn no_step_of_joining_waits_for_ever() {
    let admitted = LinkState::Admitted { code: RoomCode::of_host(0), has_missed_guest: false };
    for (state, cause, seconds) in [
        (
            LinkState::Connecting("https://a.org".into()),
            "cannot reach the server at https://a.org",
            6,
        ),
        (admitted, "stopped answering", 120),
        (LinkState::FindingRoute, "no route to your friend", 20),
        (LinkState::Open, "stopped answering", 120),
        (LinkState::MaybeClosed, "has left", 0),
    ] {
        let link = link();
        link.set_state(state);
        let [(end, taken)] = outcomes(&link, [Handshake::join(link.end(1), vec![TOY])]);
        assert!(end.unwrap_err().contains(cause) && taken == seconds, "{cause}: {taken} s");
    }
}

#[test]
fn a_room_that_opened_before_the_first_poll_is_still_seen_to_open() {
    let link = link();
    let code = RoomCode::of_host(0);
    link.set_state(LinkState::Admitted { code, has_missed_guest: false });
    let mut host = Handshake::host(link.end(0), toy(&[1]));
    assert_eq!(host.step(), HandshakeStep::Connecting);
    host.poll(STEP).unwrap();
    assert_eq!(host.step(), HandshakeStep::Hosting { code, has_missed_guest: false });
}
