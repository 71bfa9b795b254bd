//! The rules and bots of Match Made in Bullet Hell. Start at `game.rs`, which ticks the match-3
//! `board` and the bullet hell `field`.

pub mod attacks;
pub mod board;
mod bot;
mod charge;
mod checkpoint;
mod colour;
mod counter;
pub mod dimensions;
mod director;
mod event;
pub mod expedition;
pub mod field;
mod game;
mod input;
mod interactions;
mod question;
mod ranking;
mod relics;
mod reserved_vec;
pub mod rules;
mod score;
mod setup;
mod slow_motion;
pub mod solver;
mod stage_number;
mod stats;
mod stored_input;
mod tutorial;
pub mod waves;

pub use charge::{Charge, Power};
pub use colour::{BulletColour, Colour};
pub use counter::{Counter, CounterProgress};
pub use director::{Director, PhaseEnd, Section};
pub use event::Event;
pub use game::{BulletHell, Ending};
pub use input::{Answer, Input, Selection, Steer};
pub use question::{Question, QuestionKind};
pub use relics::{Relic, RelicSet};
pub use rules::Rules;
pub use score::{HitRecord, RunStats, Score, ScoreSources};
pub use setup::{Difficulty, Mode, Players, Setup, ShipModel};
pub use slow_motion::{FieldClock, SlowGauge};
pub use stage_number::{Phase, Stage};
pub use stats::{Stat, Stats};
pub use tutorial::{Lesson, Tutorial};

#[cfg(test)]
mod tests;
