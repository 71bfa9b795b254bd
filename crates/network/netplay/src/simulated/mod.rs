//! A simulated network and a match between bots over it, for tests and benchmarks. `rollback_of`
//! repeats one rollback, so that a benchmark can time it.

mod link;
mod simulated_match;

pub use link::{Conditions, Link};
use quarters_rules::{Game, Ticks};
pub use simulated_match::{MatchResult, Side, SimulatedMatch};

use crate::timeline::Timeline;

/// Returns a function that does the work of one rollback: it undoes these ticks, plays them again,
/// and removes their repeated effects.
pub fn rollback_of<G: Game>(
    game: G,
    inputs: Vec<[G::Input; 2]>,
) -> impl FnMut() -> crate::Progress<G> {
    let mut timeline = Timeline::new(game, Ticks(u32::MAX));
    move || timeline.play_again(&inputs)
}
