//! The traits that every game's rules and bots implement, and the types that they share.
//!
//! Rules are pure: the same version, setup, seed and inputs give the same run on every
//! platform.

mod bot;
mod checkpoint;
#[cfg(feature = "testing")]
pub mod contract;
mod day;
mod game;
mod hash;
#[cfg(feature = "testing")]
pub mod looping;
mod random;
mod ranking;
mod setup;
mod stored_input;
mod time;
#[cfg(feature = "testing")]
pub mod toy;
mod version;

pub use bot::{Bot, BotKind, Occupant};
pub use checkpoint::{Checkpoint, Hashed};
pub use day::Day;
pub use game::{Game, GameEvent, Outcome, Seat, Status};
pub use hash::StateHash;
pub use random::{Rng, Seed};
pub use ranking::{Measure, RankedMode, Ranking, Seeding};
pub use setup::{Level, is_default};
pub use stored_input::{StoredInput, StoredInputTask, input_as_stored};
pub use time::{TICKS_PER_SECOND, Ticks, Tracked};
pub use version::{Content, RulesTable, RulesVersion};
