//! The rules of Tower Topplers: roll blocks round a ring-shaped tower, match their sides to
//! build it up, and knock a hole in the other player's.

mod abilities;
mod block;
mod board;
mod bot;
mod checkpoint;
mod class;
pub mod climb;
pub mod coach;
mod combo;
mod damage;
pub mod dimensions;
mod event;
mod explosives;
mod game;
mod input;
mod lesson;
mod line_timer;
mod matching;
mod player;
pub mod puzzle;
mod ranking;
mod reshaping;
mod ring;
mod rolling;
mod round;
pub mod rules;
mod setup;
mod stored_input;
mod talent;
mod tower;
mod tutorial;
mod twist;
mod walking;

pub use abilities::Modifiers;
pub use block::{Block, BlockId, BlockKind, Colour, Side};
pub use board::{Board, Tally};
pub use bot::{Rival, Style};
pub use class::{Ability, Class, Slot};
pub use combo::Combo;
pub use damage::{Damage, PendingDamage, Strength};
pub use event::{Cause, Event, SeatEvent};
pub use explosives::Explosive;
pub use game::{Phase, Topplers};
pub use input::Input;
pub use lesson::Lesson;
pub use line_timer::LineTimer;
pub use matching::{Contact, Contacts, Reward};
pub use player::{Motion, Player};
pub use ring::{Cell, ColumnId, Direction};
pub use rolling::{Hold, Landing, Roll, RollKind, RollMode};
pub use round::Round;
pub use rules::Rules;
pub use setup::{BestOf, Mode, Rung, Setup};
pub use talent::Talent;
pub use tower::{Column, Tower};
pub use tutorial::{LessonResult, Tutorial};
pub use twist::Twist;

#[cfg(test)]
mod tests;
