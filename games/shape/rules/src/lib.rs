//! The rules and bots of Uber Shape, a one-button runner.
//!
//! Lengths are in units, of which the view is 17.8 wide. `x` runs forward from the player's middle,
//! and `y` up from the ground.

mod body;
mod bot;
mod checkpoint;
mod collecting;
mod course;
pub mod dimensions;
mod event;
mod game;
mod input;
mod pace;
mod pattern;
mod pickups;
mod platform;
mod power;
pub mod rules;
mod setup;
pub mod solver;
mod stored_input;

pub use body::{Body, Flight};
pub use event::Event;
pub use game::{Phase, Runner, Tally};
pub use input::Input;
pub use pace::Pace;
pub use pickups::{Pickup, Prize};
pub use platform::Platform;
pub use power::{Power, Shape, Verdict};
pub use rules::Rules;
pub use setup::{Face, Look, Magnet, Palette, Setup, TimeOfDay, Trail};

#[cfg(test)]
mod tests;
