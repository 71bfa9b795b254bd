//! The player's Elo rating, from rounds against the named rivals.

use serde::{Deserialize, Serialize};
use tower_rules::Rival;

const WEAKEST_RIVAL: i32 = 500;
/// Each rival beats the one below in about 70% of rounds, which is a gap of this many points.
const RIVAL_STEP: i32 = 150;
const LOWEST: i32 = 100;
const HIGHEST: i32 = 3000;
/// The most points that a round can move the rating: the first round, and once it has settled.
/// Early rounds count for more, so that a good player soon meets good rivals.
const FIRST_SWING: f32 = 300.0;
const SETTLED_SWING: f32 = 50.0;
const ROUNDS_TO_SETTLE: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rating {
    pub points: i32,
    /// How many rounds it rests on.
    pub rounds: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: WEAKEST_RIVAL, rounds: 0 }
    }
}

impl Rating {
    pub fn of_rival(rival: &Rival) -> i32 {
        WEAKEST_RIVAL + RIVAL_STEP * rival.rank() as i32
    }

    /// The rival whose rating is nearest.
    pub fn even_rival(self) -> &'static Rival {
        let nearest = Rival::ALL.iter().min_by_key(|it| Self::of_rival(it).abs_diff(self.points));
        nearest.expect("there are rivals")
    }

    pub fn record_round(&mut self, rival: &Rival, has_won: bool) {
        // An edited file can hold any number.
        let points = self.points.clamp(LOWEST, HIGHEST);
        let expected = 1.0 / (1.0 + 10f32.powf((Self::of_rival(rival) - points) as f32 / 400.0));
        let settled = self.rounds.min(ROUNDS_TO_SETTLE) as f32 / ROUNDS_TO_SETTLE as f32;
        let swing = FIRST_SWING + (SETTLED_SWING - FIRST_SWING) * settled;
        let change = swing * (f32::from(has_won) - expected);
        self.points = (points + change.round() as i32).clamp(LOWEST, HIGHEST);
        self.rounds = self.rounds.saturating_add(1);
    }
}
