//! The rules and bots of Snowball Effect, an endless downhill run.
//!
//! Distance down the slope is in segments, each of which counts as a metre. `x` runs across it,
//! from −1 at the left bank to 1 at the right. Heights are in world units, as is
//! [`dimensions::SEGMENT_LENGTH`].

mod abilities;
mod ball;
mod bot;
mod chase;
mod checkpoint;
mod collisions;
mod combo;
pub mod dimensions;
mod entity;
mod event;
mod game;
mod hazard;
mod input;
mod load;
mod mountain;
mod position;
mod ranking;
mod region;
mod rolling;
pub mod rules;
mod second_ball;
mod section;
mod setup;
mod slope;
pub mod solver;
mod spawner;
mod stored_input;
mod surface;

pub use abilities::{Energy, Jump, Throw};
pub use ball::Ball;
pub use chase::Chase;
pub use collisions::RAMP_HALF_WIDTH;
pub use combo::{Combo, Move};
pub use entity::{Entity, EntityId, EntityKind, EntityList};
pub use event::{Event, Refusal};
pub use game::{Phase, RunStats, Snowball};
pub use hazard::{Fire, Hazard, Thing};
pub use input::{Answer, Input, Steer};
pub use load::Load;
pub use mountain::{Leg, Mountain, Side};
pub use position::SlopePosition;
pub use region::Region;
pub use rules::Rules;
pub use second_ball::SecondBall;
pub use section::Segment;
pub use setup::{Item, Items, Mode, Setup, Skin, Upgrades};
pub use slope::Slope;
pub use surface::{Patch, Surface};

#[cfg(test)]
mod tests;
