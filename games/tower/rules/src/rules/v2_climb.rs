//! The fights of the Climb in rules version 2, six to an arena.

use quarters_rules::Ticks;

use crate::Twist::{self, *};
use crate::climb::StarGoal::{self, *};
use crate::climb::{Fight, FightNumber};

pub const FIGHTS: [Fight; FightNumber::COUNT] = [
    // Meadow
    fight("first-footing", "pip", &[], [Combo(2), Lines(5)]),
    fight("molehills", "pip", &[Ragged], [BigMatches(2), Within(Ticks::seconds(150))]),
    fight("sparks", "fizz", &[], [Defused(1), AtMostMisses(3)]),
    fight("primaries", "fizz", &[ThreeColours], [Combo(4), Within(Ticks::seconds(120))]),
    fight("rolling-hills", "skittle", &[Ragged], [BigMatches(4), Lines(5)]),
    fight("the-haystack", "skittle", &[Giant], [Combo(4), AtMostMisses(3)]),
    // Foundry
    fight("slag", "skittle", &[Stone], [BigMatches(4), Within(Ticks::seconds(150))]),
    fight("the-anvil", "bramble", &[], [Combo(5), Lines(6)]),
    fight("blasting-day", "bramble", &[BombStorm], [Defused(4), AtMostMisses(4)]),
    fight("crucible", "ochre", &[ThreeColours], [BigMatches(10), Within(Ticks::seconds(120))]),
    fight("scrap-heap", "ochre", &[Stone, Ragged], [Combo(4), Lines(5)]),
    fight("the-chimney", "ochre", &[Giant, Stone], [BigMatches(10), AtMostMisses(3)]),
    // Glacier
    fight("thin-ice", "flick", &[], [Combo(6), AtMostMisses(1)]),
    fight(
        "crevasses",
        "flick",
        &[Ragged, ThreeColours],
        [BigMatches(12), Within(Ticks::seconds(120))],
    ),
    fight("hail", "cinder", &[BombStorm], [Defused(8), Lines(5)]),
    fight("moraine", "cinder", &[Stone], [Defused(4), Within(Ticks::seconds(150))]),
    fight("black-ice", "tumble", &[ThreeColours], [Combo(7), Lines(7)]),
    fight("the-iceberg", "tumble", &[Giant, Ragged], [BigMatches(15), AtMostMisses(2)]),
    // Storm
    fight("first-thunder", "rook", &[BombStorm, Ragged], [Defused(8), Combo(6)]),
    fight("the-gatehouse", "rook", &[Stone], [BigMatches(18), Lines(6)]),
    fight("stone-rain", "vesper", &[Stone, BombStorm], [Defused(8), AtMostMisses(2)]),
    fight("the-eye", "vesper", &[ThreeColours], [Combo(8), Within(Ticks::seconds(150))]),
    fight("the-colossus", "granite", &[Giant], [BigMatches(25), Combo(7)]),
    fight("the-summit", "zenith", &[], [Combo(7), AtMostMisses(1)]),
];

const fn fight(
    name: &'static str,
    rival: &'static str,
    twists: &'static [Twist],
    goals: [StarGoal; 2],
) -> Fight {
    Fight { name, rival, twists, goals }
}
