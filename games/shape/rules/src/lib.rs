//! The rules and bots of Uber Shape, a one-button runner.
//!
//! Lengths are in units, of which the view is 17.8 wide. `x` runs forward from the player's middle,
//! and `y` up from the ground.

mod body;
mod bot;
mod cell;
mod checkpoint;
mod collecting;
mod course;
pub mod dimensions;
mod event;
mod feats;
mod game;
pub mod guide;
mod input;
mod layout;
mod look;
mod obstacles;
mod pattern;
mod pickups;
mod platform;
mod ranking;
mod route;
pub mod rules;
mod running;
mod setup;
mod shape_state;
pub mod solver;
mod speed;
mod stored_input;
mod style;
mod terrain;
mod world;
mod zone;

pub use body::{AirState, Body, BodyKey, Footing, StepResult};
pub use bot::{Autopilot, Wishes};
pub use cell::{Cell, Column};
pub use course::{CourseError, CourseRun, Draft, Problem, RespawnPoint, SetCourse};
pub use event::Event;
pub use feats::{Feats, Streak};
pub use game::{Phase, RunStats, Runner};
pub use input::Input;
pub use layout::{Layout, PickupSpawn, SpawnKind};
pub use look::{Companion, Face, Hat, Look, Palette, Trail};
pub use obstacles::Obstacles;
pub use pickups::{Pickup, PickupKind};
pub use platform::{Mount, Platform, PlatformKind};
pub use route::{Fork, Route, Visit};
pub use rules::Rules;
pub use setup::{Magnet, OpenWorlds, Setup, StartPoint, TimeOfDay};
pub use shape_state::{Shape, ShapeMatch, ShapeState};
pub use speed::RunSpeed;
pub use style::{Style, StyleMove};
pub use world::{World, WorldSet};
pub use zone::{Zone, ZoneKind};

#[cfg(test)]
mod tests;
