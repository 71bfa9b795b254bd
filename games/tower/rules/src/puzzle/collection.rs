//! The puzzles that come with the game.

use std::sync::LazyLock;

use super::Puzzle;

pub struct Entry {
    /// The name of its file, under which the profile keeps its record.
    pub id: &'static str,
    pub puzzle: Puzzle,
}

macro_rules! files {
    ($($id:literal)*) => { [$(($id, include_str!(concat!("../../puzzles/", $id, ".puzzle")))),*] };
}

/// From easy to hard.
pub static COLLECTION: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let files = files! {
        "one-good-turn" "keep-rolling" "leg-up" "two-of-a-kind" "corner-stone" "pothole" "hat-trick"
        "detour" "this-way-up" "short-fuse" "heavy-hitter" "snug" "well-well" "moving-house"
        "double-trouble" "wrecking-crew" "small-company" "long-run-up" "four-on-the-floor"
        "high-five" "fireworks" "deep-end" "keystone" "crescendo" "six-pack" "bomb-squad"
        "master-joiner" "landslide" "musical-chairs" "lucky-seven" "juggler" "perfect-ten"
    };
    let entry =
        |(id, text): (_, &str)| Entry { id, puzzle: text.parse().expect("a tested puzzle") };
    files.map(entry).into()
});
