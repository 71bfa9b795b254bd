//! The rules and bots of Match Made in Bullet Hell.

pub mod attacks;
pub mod board;
mod bot;
mod checkpoint;
mod colour;
pub mod dimensions;
mod director;
mod event;
pub mod field;
mod game;
mod input;
mod links;
mod pace;
mod pool;
pub mod rules;
mod score;
mod setup;
pub mod solver;
mod stage_number;
pub mod stages;
mod stored_input;
mod tutorial;

pub use colour::{Colour, Ink};
pub use director::{Act, Director, PhaseEnd};
pub use event::Event;
pub use game::{BulletHell, Ending, Question, Topic};
pub use input::{Answer, Hand, Input, Steer};
pub use links::{Charge, Power};
pub use pace::{Pace, SlowGauge};
pub use rules::Rules;
pub use score::{Score, Tally};
pub use setup::{Difficulty, Mode, Players, Setup};
pub use stage_number::{Phase, Stage};
pub use tutorial::{Lesson, Tutorial};

#[cfg(test)]
mod tests;
