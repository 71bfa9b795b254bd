//! The puzzles that come with the game.

use std::sync::LazyLock;

use super::Puzzle;
use crate::Rules;

pub struct BundledPuzzle {
    /// The puzzle's number in a setup. It never changes, wherever the puzzle stands in a menu.
    pub number: usize,
    /// The name of its file, under which the profile keeps its record.
    pub id: &'static str,
    pub puzzle: Puzzle,
}

macro_rules! entries {
    ($($number:literal $id:literal)*) => {
        vec![$(BundledPuzzle {
            number: $number,
            id: $id,
            puzzle: include_str!(concat!("../../puzzles/", $id, ".puzzle")).parse().expect($id),
        }),*]
    };
}

/// The puzzles of every rules version. Each version's table names its own.
pub static BUNDLED_PUZZLES: LazyLock<Vec<BundledPuzzle>> = LazyLock::new(|| {
    entries! {
        1 "one-good-turn" 2 "keep-rolling" 3 "leg-up" 4 "two-of-a-kind" 5 "corner-stone"
        6 "pothole" 7 "hat-trick" 8 "detour" 9 "this-way-up" 10 "short-fuse" 11 "heavy-hitter"
        12 "snug" 13 "well-well" 14 "moving-house" 15 "double-trouble" 16 "wrecking-crew"
        17 "small-company" 18 "long-run-up" 19 "four-on-the-floor" 20 "high-five" 21 "fireworks"
        22 "deep-end" 23 "keystone" 24 "crescendo" 25 "six-pack" 26 "bomb-squad"
        27 "master-joiner" 28 "landslide" 29 "musical-chairs" 30 "lucky-seven" 31 "juggler"
        32 "perfect-ten"
        33 "there-and-back" 34 "third-time-lucky" 35 "three-quarters" 36 "full-circle"
        37 "twice-over" 38 "roundabout" 39 "tumbleweed" 40 "doorstep" 41 "up-and-over"
        42 "staircase" 43 "seesaw" 44 "somersault" 45 "switchback" 46 "snakes-and-ladders"
        47 "high-road" 48 "alpine-pass" 49 "make-room" 50 "after-you" 51 "stepping-stone"
        52 "buried-treasure" 53 "scaffolding" 54 "the-long-game" 55 "sleight-of-hand"
        56 "shunting-yard" 57 "both-ways" 58 "nook" 59 "bookend" 60 "elbow-room" 61 "dovetail"
        62 "mitre" 63 "two-birds" 64 "hinge" 65 "one-two" 66 "puddle" 67 "ditch" 68 "patchwork"
        69 "landfill" 70 "spirit-level" 71 "rising-tide" 72 "high-water" 73 "tick-tock"
        74 "steady-hands" 75 "red-wire" 76 "hot-potato" 77 "powder-keg" 78 "minefield"
        79 "last-second" 80 "lift-off" 81 "about-face" 82 "twin-engines" 83 "space-race"
        84 "launch-pad" 85 "countdown" 86 "escape-velocity" 87 "mission-control" 88 "light-tap"
        89 "best-for-last" 90 "wind-up" 91 "sledgehammer" 92 "earthquake" 93 "demolition-day"
        94 "slot-in" 95 "letterbox" 96 "three-walls" 97 "socket" 98 "jigsaw" 99 "tenon"
        100 "crown-jewel"
    }
});

impl BundledPuzzle {
    pub fn named(id: &str) -> Option<&'static Self> {
        BUNDLED_PUZZLES.iter().find(|entry| entry.id == id)
    }

    /// `None` for a player's own puzzle.
    pub fn find(puzzle: &Puzzle) -> Option<&'static Self> {
        BUNDLED_PUZZLES.iter().find(|entry| entry.puzzle == *puzzle)
    }

    /// A version's puzzles, in the order of its menu.
    pub fn all_of(rules: &Rules) -> Vec<&'static Self> {
        rules.puzzles.iter().map(|id| Self::named(id).expect(id)).collect()
    }
}
