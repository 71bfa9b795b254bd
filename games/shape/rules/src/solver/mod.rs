//! Proves that a stretch of course can be run, and finds how exact the presses must be.
//!
//! [`Search`] moves every possible player forward a tick at a time, by the game's own step, and
//! builds a graph of the moments at which a press can be made. [`Windows`] and [`best_presses`]
//! then work backward through that graph.

mod proof;
mod rewards;
mod search;
mod windows;

pub use proof::{CourseSolver, Difficulty, PathPoint, Proof, Verdict};
pub use rewards::best_presses;
pub use search::{Graph, Moves, Search, Step};
pub use windows::{Holding, Press, Windows};
