//! Which of a game's runs are compared on high-score boards, and by what.

use serde::{Deserialize, Serialize};

use crate::{Day, Game, Seed};

pub struct Ranking<G: Game> {
    /// The first is the game's daily course.
    pub modes: fn() -> Vec<RankedMode>,
    /// The name of the mode that a run is of, whatever its items and difficulty.
    pub mode_of: fn(&G::Setup) -> Option<&'static str>,
    /// The setup that a mode's board asks for on a day. What is left to the player, such as looks
    /// and character, is taken from the last argument.
    pub board_setup: fn(&str, Day, &G::Setup) -> G::Setup,
    /// The seed that a run is really played on, where a setup can replace it.
    pub played_seed: fn(&G::Setup, Seed) -> Seed,
    /// What a finished run has achieved, in its mode's measure. `None` if it fell short of the goal.
    pub result: fn(&G) -> Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankedMode {
    /// Its name in files, addresses and commands.
    pub name: &'static str,
    pub seeding: Seeding,
    pub measure: Measure,
}

impl RankedMode {
    /// A mode that is played on the day's seed, for the game's own score.
    pub const fn daily(name: &'static str) -> Self {
        Self { name, seeding: Seeding::Daily, measure: Measure::Score }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seeding {
    Daily,
    /// The course is the same on every seed.
    Fixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// [`Game::score`].
    Score,
    Points,
    /// In ticks. The least is the best.
    Time,
}

impl Measure {
    /// Results above this are all equal.
    pub const MAX_RESULT: u64 = (1 << 40) - 1;

    /// A number that is lower for a better result.
    pub fn sort_key(self, result: u64) -> u64 {
        let result = result.min(Self::MAX_RESULT);
        if self == Self::Time { result } else { Self::MAX_RESULT - result }
    }
}
