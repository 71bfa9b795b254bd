//! The rules and bots of Uber Shape, a one-button runner.
//!
//! Lengths are in units, of which the view is 17.8 wide. `x` runs forward from the player's middle,
//! and `y` up from the ground.

mod body;
mod bot;
mod checkpoint;
mod collecting;
pub mod dimensions;
mod event;
mod game;
mod input;
mod pattern;
mod pickups;
mod platform;
pub mod rules;
mod setup;
mod shape_state;
pub mod solver;
mod speed;
mod stored_input;
mod terrain;

pub use body::{AirState, Body};
pub use event::Event;
pub use game::{Phase, RunStats, Runner};
pub use input::Input;
pub use pickups::{Pickup, PickupKind};
pub use platform::Platform;
pub use rules::Rules;
pub use setup::{Face, Look, Magnet, Palette, Setup, TimeOfDay, Trail};
pub use shape_state::{Shape, ShapeMatch, ShapeState};
pub use speed::RunSpeed;

#[cfg(test)]
mod tests;
