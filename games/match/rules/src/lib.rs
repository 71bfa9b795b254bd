//! The rules and bots of Match Made in Bullet Hell. Start at `game.rs`, which ticks the match-3
//! `board` and the bullet hell `field`.

pub mod attacks;
pub mod board;
mod bot;
mod charge;
mod checkpoint;
mod colour;
pub mod dimensions;
mod director;
mod event;
pub mod field;
mod game;
mod input;
mod interactions;
mod reserved_vec;
pub mod rules;
mod score;
mod setup;
mod slow_motion;
pub mod solver;
mod stage_number;
mod stored_input;
mod tutorial;
pub mod waves;

pub use charge::{Charge, Power};
pub use colour::{BulletColour, Colour};
pub use director::{Director, PhaseEnd, Section};
pub use event::Event;
pub use game::{BulletHell, Ending, Question, QuestionKind};
pub use input::{Answer, Input, Selection, Steer};
pub use rules::Rules;
pub use score::{RunStats, Score};
pub use setup::{Difficulty, Mode, Players, Setup};
pub use slow_motion::{FieldClock, SlowGauge};
pub use stage_number::{Phase, Stage};
pub use tutorial::{Lesson, Tutorial};

#[cfg(test)]
mod tests;
