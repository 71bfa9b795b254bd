//! A network in memory, for tests and benchmarks.

mod duel;
mod link;

pub use duel::{Duel, Side, Verdict};
pub use link::{Conditions, Link};
use quarters_rules::{Game, Ticks};

use crate::timeline::Timeline;

/// All that one rollback does: it undoes these ticks, plays them again, and sorts out their effects.
pub fn rollback_of<G: Game>(
    game: G,
    inputs: Vec<[G::Input; 2]>,
) -> impl FnMut() -> crate::Progress<G> {
    let mut timeline = Timeline::new(game, Ticks(u32::MAX));
    move || timeline.play_again(&inputs)
}
