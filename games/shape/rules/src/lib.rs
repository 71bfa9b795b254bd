//! The rules and bots of Uber Shape, a one-button runner.
//!
//! Lengths are in units, of which the view is 17.8 wide. `x` runs forward from the player's middle,
//! and `y` up from the ground.

mod body;
mod bot;
mod collecting;
mod course;
mod event;
mod game;
mod pace;
mod pattern;
mod pickups;
mod platform;
mod power;
mod setup;
pub mod solver;
pub mod tuning;

pub use body::{Body, Flight};
pub use event::Event;
pub use game::{Input, Phase, Runner, Tally};
pub use pace::Pace;
pub use pickups::{Pickup, Prize};
pub use platform::Platform;
pub use power::{Power, Shape, Verdict};
pub use setup::{Face, Look, Magnet, Palette, Setup, TimeOfDay, Trail};

#[cfg(test)]
mod tests;
