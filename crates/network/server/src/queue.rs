//! Pairs the players who wait for a quick match, by game, rules and rating.

use std::time::{Duration, Instant};

use quarters_netplay::{QueueTicket, RoomCode};

/// How far apart two ratings may be at first, and how much further for each second of waiting.
const FIRST_GAP: u64 = 100;
const GAP_PER_SECOND: u64 = 20;
pub const PAIRING_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Clone, Debug)]
pub struct Waiting {
    /// The player's own room.
    pub code: RoomCode,
    pub ticket: QueueTicket,
    pub since: Instant,
}

/// Each pair's host, who is the one that has waited longer, and then its guest. The closest ratings
/// are paired first.
pub fn pairs(mut waiting: Vec<&Waiting>, now: Instant) -> Vec<[RoomCode; 2]> {
    waiting.sort_by_key(|it| (&it.ticket.game, it.ticket.rules, it.ticket.rating, it.since));
    let mut candidates = Vec::new();
    for (index, pair) in waiting.windows(2).enumerate() {
        let [one, other] = [&pair[0].ticket, &pair[1].ticket];
        let gap = u64::from(one.rating.abs_diff(other.rating));
        let waited = now - pair[0].since.min(pair[1].since);
        let is_same_game = one.game == other.game && one.rules == other.rules;
        if is_same_game && gap <= FIRST_GAP + GAP_PER_SECOND * waited.as_secs() {
            candidates.push((gap, index));
        }
    }
    candidates.sort();

    let mut is_paired = vec![false; waiting.len()];
    let mut pairs = Vec::new();
    for (_, index) in candidates {
        if !is_paired[index] && !is_paired[index + 1] {
            is_paired[index..=index + 1].fill(true);
            let mut pair = [waiting[index], waiting[index + 1]];
            pair.sort_by_key(|it| it.since);
            pairs.push(pair.map(|it| it.code));
        }
    }
    pairs
}

#[test]
fn the_closest_ratings_meet_first_and_the_rest_as_they_wait() {
    let start = Instant::now();
    let players = [
        ("tower", 2, 1000),
        ("tower", 2, 1090),
        ("tower", 2, 1100),
        ("tower", 1, 1000),
        ("match", 2, 1000),
    ];
    let mut waiting = Vec::new();
    for (index, (game, rules, rating)) in players.into_iter().enumerate() {
        waiting.push(Waiting {
            code: RoomCode::of_host((index as u128) << 100),
            ticket: QueueTicket {
                game: game.into(),
                rules: quarters_rules::RulesVersion(rules),
                rating,
            },
            since: start - Duration::from_millis(index as u64),
        });
    }
    assert_eq!(pairs(waiting.iter().collect(), start), [[waiting[2].code, waiting[1].code]]);

    waiting[1].ticket.rating = 1500;
    waiting.remove(2);
    let after = |seconds| pairs(waiting.iter().collect(), start + Duration::from_secs(seconds));
    assert!(after(19).is_empty());
    assert_eq!([after(20).len(), after(3600).len()], [1, 1]);
}
