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
