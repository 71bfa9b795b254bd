//! The rules and bots of Snowball Effect, an endless downhill run.
//!
//! Distance down the slope is in segments, each of which counts as a metre. `x` runs across it,
//! from −1 at the left bank to 1 at the right. Heights are in world units, as is
//! [`dimensions::SEGMENT_LENGTH`].

mod abilities;
mod ball;
mod bot;
mod checkpoint;
mod collisions;
pub mod dimensions;
mod entity;
mod event;
mod game;
mod input;
mod position;
mod region;
pub mod rules;
mod section;
mod setup;
mod slope;
pub mod solver;
mod spawner;
mod stored_input;

pub use abilities::{Energy, Jump, Throw};
pub use ball::Ball;
pub use entity::{Entity, EntityId, EntityKind, EntityList, Fire, Hazard};
pub use event::{Event, Refusal};
pub use game::{Phase, RunStats, Snowball};
pub use input::{Answer, Input, Steer};
pub use position::SlopePosition;
pub use region::Region;
pub use rules::Rules;
pub use section::Segment;
pub use setup::{Item, Items, Setup, Skin};
pub use slope::Slope;

#[cfg(test)]
mod tests;
