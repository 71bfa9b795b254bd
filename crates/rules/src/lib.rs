//! The contracts that every game's rules and bots keep.
//!
//! Rules are pure: the same setup, seed and inputs give the same run on every platform.

mod bot;
#[cfg(feature = "testing")]
pub mod contract;
mod game;
mod hash;
#[cfg(feature = "testing")]
pub mod looping;
mod random;
mod time;
#[cfg(feature = "testing")]
pub mod toy;

pub use bot::{Bot, BotKind, Occupant};
pub use game::{Game, GameEvent, Outcome, Seat, Status};
pub use hash::StateHash;
pub use random::{Rng, Seed};
pub use time::{TICKS_PER_SECOND, Ticks, Tracked};
