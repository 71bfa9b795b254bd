//! The rules and bots of Snowball Effect, an endless downhill run.
//!
//! Distance down the slope is in segments, each of which counts as a metre. `x` runs across it, from
//! −1 at the left bank to 1 at the right. Heights are in the units of [`dimensions::SEGMENT_LENGTH`].

mod abilities;
mod ball;
mod bot;
mod checkpoint;
mod contact;
pub mod dimensions;
mod event;
mod field;
mod game;
mod input;
mod layout;
mod pace;
pub mod rules;
mod section;
mod setup;
mod slope;
pub mod solver;
mod stored_input;

pub use abilities::{Energy, Jump, Throw};
pub use ball::Ball;
pub use event::{Event, Refusal};
pub use field::{Field, Fire, Hazard, Kind, Thing, ThingId};
pub use game::{Phase, Snowball, Tally};
pub use input::{Answer, Input, Steer};
pub use pace::{Place, Region};
pub use rules::Rules;
pub use section::Segment;
pub use setup::{Item, Items, Setup, Skin};
pub use slope::Slope;

#[cfg(test)]
mod tests;
